"""Faults that a person can be told about."""

from promptslot.errors import PromptslotError


class Unavailable(PromptslotError):
    """A service or the database failed."""

    def __init__(self, plain: str, cause: str = "") -> None:
        super().__init__(f"{plain}: {cause}" if cause else plain)
        self.plain = plain  # for the chat; the cause is for the operator


class Refused(PromptslotError):
    """A request is past one of our limits. The message is fit for the chat."""
