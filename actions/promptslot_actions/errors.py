"""Faults that a person can be told about."""

from promptslot.errors import PromptslotError

# What code raises when it reads data of the wrong shape.
MALFORMED = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)


class Unavailable(PromptslotError):
    """A service or the database failed."""

    def __init__(self, plain: str, cause: str = "") -> None:
        super().__init__(f"{plain}: {cause}" if cause else plain)
        self.plain = plain  # for the chat; the cause is for the operator


class Interrupted(PromptslotError):
    """The first try of a message began to act, and never said how it ended."""


class Refused(PromptslotError):
    """A request cannot be carried out. The message is the reply."""


class Declined(Refused):
    """The person said no to a correction, so the request stands as it was before it."""
