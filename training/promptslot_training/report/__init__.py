"""Showing how one model, or two side by side, did on labelled examples."""
