"""What a conversation remembers between turns. It lives in one slot that no message can set."""

from dataclasses import asdict, dataclass, field
from typing import Any

VERSION = 1


@dataclass(frozen=True)
class Work:
    """A book, song or other work that a later request may point at."""

    kind: str
    title: str
    creator: str = ""
    year: str = ""
    url: str = ""

    def __str__(self) -> str:
        return f"“{self.title}”" + (f" by {self.creator}" if self.creator else "")


@dataclass
class Question:
    text: str
    slot: str
    choices: list[str] = field(default_factory=list)
    key: str = ""  # where the pick is kept; without one, a pick is a value for the slot


@dataclass
class Request:
    """One thing that the person asked for, with all that they have said about it."""

    intent: str
    id: str
    text: str
    values: dict[str, list[str]] = field(default_factory=dict)
    times: list[tuple[str, float]] = field(default_factory=list)  # each phrase, and when said
    picks: dict[str, str] = field(default_factory=dict)
    notes: dict[str, Any] = field(default_factory=dict)  # the skill's own
    previous: dict[str, Any] = field(default_factory=dict)  # the notes of the request before
    question: Question | None = None
    done: bool = False  # it was carried out once, so further words are corrections
    failed: bool = False
    withdrawn: bool = False
    ran_at: float = 0

    @classmethod
    def restore(cls, saved: dict[str, Any] | None) -> "Request | None":
        if not saved:
            return None
        question = saved["question"] and Question(**saved["question"])
        return cls(**{**saved, "question": question})


@dataclass
class State:
    current: Request | None = None  # waiting for an answer
    last: Request | None = None  # just finished, and open to correction
    paused: list[Request] = field(default_factory=list)
    mentions: list[Work] = field(default_factory=list)  # the last list of works
    focus: Work | None = None  # the one of them that was picked out

    def save(self) -> dict[str, Any]:
        return {"version": VERSION, **asdict(self)}

    @classmethod
    def restore(cls, saved: Any) -> "State":
        if not isinstance(saved, dict) or saved.get("version") != VERSION:
            return cls()
        return cls(
            current=Request.restore(saved["current"]),
            last=Request.restore(saved["last"]),
            paused=[request for item in saved["paused"] if (request := Request.restore(item))],
            mentions=[Work(**work) for work in saved["mentions"]],
            focus=saved["focus"] and Work(**saved["focus"]),
        )
