"""Why a message gets no answer."""

from promptslot.errors import PromptslotError

NOT_STARTED = "Sorry, I can't take messages at the moment. Please try again shortly."
INTERRUPTED = (
    "Sorry, something went wrong on my side, and I can't tell whether that went through."
    " Please try again."
)


class Unreachable(PromptslotError):
    """Something that Rasa depends on has failed. The text is for the operator."""

    def __init__(self, what: str, cause: object) -> None:
        reason = str(cause).strip().partition("\n")[0] or type(cause).__name__
        super().__init__(f"cannot use {what}: {reason}")


class Refusal(Exception):
    """A request that is not served. The text is for the person or program that sent it."""

    def __init__(self, status: int, reason: str, retry_after: int | None = None) -> None:
        super().__init__(reason)
        self.status, self.retry_after = status, retry_after

    @property
    def headers(self) -> dict[str, str]:
        return {"Retry-After": str(self.retry_after)} if self.retry_after else {}


class TurnFailed(Refusal):
    def __init__(self, apology: str = INTERRUPTED) -> None:
        super().__init__(503, apology, retry_after=1)
