"""Errors whose message is one line that is fit to show to the user."""


class PromptslotError(Exception):
    """Base of every error that promptslot raises on purpose."""


class DataError(PromptslotError):
    """Training data, prompts or settings cannot be used."""


class ModelError(PromptslotError):
    """A model folder or a backbone cannot be read or written."""


class MessageError(PromptslotError):
    """A message cannot be parsed."""
