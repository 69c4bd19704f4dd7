"""Data readers, fine-tuning, evaluation and the `promptslot` command."""
