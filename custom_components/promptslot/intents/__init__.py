"""Choosing intents with a sentence encoder, and knowing when none of them fits."""
