"""What happened in one turn, and how that compares with a conversation file's checks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Turn:
    replies: list[str]
    buttons: list[dict[str, Any]]
    intent: str | None
    confidence: float
    entities: dict[str, list[Any]]
    slots: dict[str, Any]
    actions: list[str]
    form: str | None
    errors: list[str]

    @property
    def titles(self) -> list[str]:
        return [str(button.get("title", "")) for button in self.buttons]

    def payloads(self, title: str) -> list[str]:
        """Those of the buttons with this title or, failing that, with it in their title."""
        pairs = list(zip(map(_plain, self.titles), self.buttons, strict=True))
        whole = [button for name, button in pairs if name == _plain(title)]
        pressed = whole or [button for name, button in pairs if _plain(title) in name]
        return [button.get("payload", title) for button in pressed]

    def problems(self, checks: dict[str, Any]) -> list[str]:
        return [
            *(f"error: {error}" for error in self.errors),
            *(f"{key}: {p}" for key, wanted in checks.items() for p in self._check(key, wanted)),
        ]

    def _check(self, key: str, wanted: Any) -> Iterator[str]:
        said = "\n".join(self.replies)
        match key:
            case "reply":
                yield from (f"no reply has {t!r}" for t in wanted if not _has([said], t))
            case "not_reply":
                yield from (f"a reply has {t!r}" for t in wanted if _has([said], t))
            case "reply_matches":
                yield from (f"no reply matches {p.pattern!r}" for p in wanted if not p.search(said))
            case "buttons":
                if self.buttons and not wanted:
                    yield "expected none"
                yield from (f"no button has {t!r}" for t in wanted if not _has(self.titles, t))
            case "not_buttons":
                yield from (f"a button has {t!r}" for t in wanted if _has(self.titles, t))
            case "intent" | "form":
                if getattr(self, key) != wanted:
                    yield f"expected {wanted}, got {getattr(self, key)}"
            case "entities":
                for name, value in wanted.items():
                    values = [] if value is None else value if isinstance(value, list) else [value]
                    if not _equal(values, self.entities.get(name, [])):
                        yield f"expected {name} to be {value!r}, got {self.entities.get(name)!r}"
            case "slots":
                for name, value in wanted.items():
                    if not _equal(value, self.slots[name]):
                        yield f"expected {name} to be {value!r}, got {self.slots[name]!r}"
            case "actions":
                remaining = iter(self.actions)
                if not all(name in remaining for name in wanted):
                    yield f"expected {', then '.join(wanted)}"
            case "not_actions":
                yield from (f"{name} ran" for name in wanted if name in self.actions)
            case _:
                raise KeyError(key)


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


def _has(texts: list[str], part: str) -> bool:
    return any(_plain(part) in _plain(text) for text in texts)


def _equal(written: Any, actual: Any) -> bool:
    """Compare a value from a file, in which every scalar is text, with one from the tracker."""
    match written, actual:
        case list(), list():
            return len(written) == len(actual) and all(map(_equal, written, actual))
        case dict(), dict():
            return written.keys() == actual.keys() and all(
                _equal(written[key], actual[key]) for key in written
            )
        case str(), bool():
            return written.lower() == str(actual).lower()
        case str(), int() | float():
            try:
                return float(written) == actual
            except ValueError:
                return False
    return written == actual
