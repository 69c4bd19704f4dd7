import sys

from promptslot_training.benchmarks.__main__ import main

main(["paper", *sys.argv[1:]])
