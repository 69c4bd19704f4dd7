"""Slot filling with prompts."""
