"""`quick` and `distilled`: one pass over the message, then one token for each blank."""
