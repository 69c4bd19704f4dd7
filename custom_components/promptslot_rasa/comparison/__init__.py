"""Comparing promptslot with a project's present pipeline, by cross-validation."""
