"""Resolving English numbers, times, durations and amounts of money.

Only `context` and `resolver` can be imported without the `types` extra, and at no cost.
"""

MAX_PHRASE_CHARS = 100
