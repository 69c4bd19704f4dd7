"""The accuracy benchmark, on Snips and the development sets."""
