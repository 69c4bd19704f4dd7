"""Turning a corpus into what the network is taught: varied copies, answers, distractors."""
