"""What the page shows of a logged message. Its text is fetched from the log each time."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from promptslot_rasa.review.logs.index import Index, Occurrence
from promptslot_rasa.review.logs.turns import TROUBLES
from promptslot_rasa.review.reading import Reader

_MOST_CONTEXTS = 3
_MOST_VARIANTS = 4
_DOUBTFUL = 0.7  # a confidence


def card_of(keys: Sequence[int], index: Index, reader: Reader) -> dict[str, Any] | None:
    """For a wording and its near-duplicates, or None if the log no longer has the first."""
    occurrences = list(islice(index.occurrences(keys[0]), _MOST_CONTEXTS))
    if not occurrences:
        return None
    turn = occurrences[0].turn
    reading = reader.read(turn.text, asked=turn.asked)
    variants = list(texts_of(keys[1:], index, _MOST_VARIANTS).values())
    signs = [own for key in keys for own in index.signs(key)]
    troubles = {str(sign.name).lower(): sum(bool(own & sign) for own in signs) for sign in TROUBLES}
    return {
        "key": str(keys[0]),  # too large for a number in JavaScript
        "count": len(signs),
        "troubles": {name: count for name, count in troubles.items() if count},
        "doubtful": not reading["ranking"] or reading["ranking"][0]["confidence"] < _DOUBTFUL,
        "variants": variants,
        "contexts": [lines for own in occurrences if len(lines := _lines(own)) > 1],
        "reading": reading,
    }


def texts_of(keys: Iterable[int], index: Index, most: int) -> dict[int, str]:
    """Of the first wordings that the log still has."""
    found = ((key, own.turn.text) for key in keys for own in islice(index.occurrences(key), 1))
    return dict(islice(found, most))


def _lines(occurrence: Occurrence) -> list[tuple[str, str]]:
    """Who said what."""
    lines = []
    for turn in (*occurrence.before, occurrence.turn, *occurrence.after):
        lines.append(("this" if turn is occurrence.turn else "person", turn.text))
        lines += [("bot", reply) for reply in turn.replies]
    return lines
