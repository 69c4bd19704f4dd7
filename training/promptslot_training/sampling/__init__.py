"""Turning a corpus into training samples: augmented examples, answers and distractors."""
