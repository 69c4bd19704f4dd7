"""`reader`: the message is read once after each prompt, as in extractive question answering."""
