"""What the benchmarks compare: our presets and their peers."""
