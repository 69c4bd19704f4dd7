"""Reading and writing training data."""
