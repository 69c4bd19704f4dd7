"""The benchmarks. They run in a clone, whose docs they write, and are not in the wheel."""
