"""An index of a log's turns by their wording. It holds digests, and neither texts nor senders."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from promptslot.decoding import Array
from promptslot_rasa.review.logs.turns import TROUBLES, Sign, Source, Turn
from promptslot_rasa.review.storage import load_arrays, save_arrays
from promptslot_rasa.review.wording import digest, is_reviewable, key_of

_VERSION = 1  # of what a row means
_ROW = np.dtype(
    [("conversation", "i8"), ("position", "i8"), ("key", "i8"), ("doubt", "f4"), ("signs", "u1")]
)
_NO_KEY = -1  # of the row that stands for a conversation with nothing to review
_TROUBLE = sum(TROUBLES)


class Wordings(NamedTuple):
    """Distinct wordings, with a mean over the turns of each."""

    keys: Array
    counts: Array
    logged_doubt: Array  # one less the confidence that the bot had then
    troubled: Array  # the share of turns with a sign of trouble
    answered: Array  # the share that a form took as its answer

    def at(self, rows: Array) -> "Wordings":
        return Wordings(*(column[rows] for column in self))


class Occurrence(NamedTuple):
    turn: Turn
    before: list[Turn]
    after: list[Turn]


class Index:
    """It reads only the conversations that changed, and drops those that are gone."""

    def __init__(self, source: Source, path: Path) -> None:
        self.source = source
        # A conversation that has changed gets another digest, so its old rows find no sender.
        self._senders = {
            digest(f"{_VERSION} {stamp} {sender}"): sender
            for sender, stamp in source.stamps().items()
        }
        stored = load_arrays(path).get("rows", np.empty(0, _ROW))
        rows = stored[np.isin(stored["conversation"], list(self._senders))]
        known = set(rows["conversation"].tolist())
        new = {sender: own for own, sender in self._senders.items() if own not in known}
        if new or len(rows) < len(stored):
            rows = np.concatenate([rows, np.array(list(self._read(new)), _ROW)])
            rows = rows[np.lexsort((rows["signs"] & _TROUBLE == 0, rows["key"]))]
            save_arrays(path, rows=rows)
        self._rows = rows[rows["key"] != _NO_KEY]
        self._keys = self._rows["key"].copy()
        self._is_there = np.ones(len(self._rows), dtype=bool)

    def __len__(self) -> int:
        return len(self._rows)

    def wordings(self) -> Wordings:
        keys, owners, counts = np.unique(self._keys, return_inverse=True, return_counts=True)
        signs = self._rows["signs"]
        columns = (self._rows["doubt"], signs & _TROUBLE > 0, signs & Sign.ANSWERED > 0)
        return Wordings(keys, counts, *(np.bincount(owners, own) / counts for own in columns))

    def signs(self, key: int) -> list[int]:
        """Of each turn with this wording."""
        span = self._span(key)
        return self._rows["signs"][span][self._is_there[span]].tolist()

    def occurrences(self, key: int) -> Iterator[Occurrence]:
        """As the source has them now, those that went wrong first."""
        span = self._span(key)
        for n in np.flatnonzero(self._is_there[span]) + span.start:
            conversation, position, *_ = self._rows[n].tolist()
            turns = self.source.around(self._senders[conversation], position)
            for k, turn in enumerate(turns):
                if turn.position == position and key_of(turn.text) == key:
                    yield Occurrence(turn, turns[max(k - 1, 0) : k], turns[k + 1 : k + 2])
                    break
            else:
                self._is_there[n] = False

    def texts(self, keys: Collection[int]) -> dict[int, str]:
        """A text for each key that the source still has."""
        firsts = self._rows["conversation"][np.searchsorted(self._keys, list(keys))]
        wanted, texts = set(keys), {}
        for _, turns in self.source.read({self._senders[own] for own in firsts.tolist()}):
            for turn in turns:
                if is_reviewable(turn.text) and (key := key_of(turn.text)) in wanted:
                    texts[key] = turn.text
        return texts

    def _span(self, key: int) -> slice:
        return slice(*(int(self._keys.searchsorted(key, side)) for side in ("left", "right")))

    def _read(self, conversations: dict[str, int]) -> Iterator[tuple]:
        yield from ((own, 0, _NO_KEY, 0, 0) for own in conversations.values())
        for sender, turns in self.source.read(conversations):
            for turn in turns:
                if is_reviewable(turn.text):
                    doubt = 0.5 if turn.confidence is None else 1 - turn.confidence
                    yield conversations[sender], turn.position, key_of(turn.text), doubt, turn.signs
