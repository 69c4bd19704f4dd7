"""`gpt2`: the message is encoded once, and each answer is then generated token by token."""
