"""Another name for `python -m promptslot_training.benchmarks`."""

from promptslot_training.benchmarks.__main__ import main

if __name__ == "__main__":
    main()
