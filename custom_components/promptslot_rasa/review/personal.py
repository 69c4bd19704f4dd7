"""Email addresses and phone numbers, which should not slip into training data."""

import re
from dataclasses import replace
from itertools import cycle

from promptslot_training.data.corpus import Example

_STAND_IN_ADDRESS, _STAND_IN_DIGITS = "name@example.com", "5550100123"
_PERSONAL = re.compile(
    r"""(?P<email> [\w.+-]+ @ [\w-]+ (?:\.[\w-]+)+ )
      | (?<![\d+]) (?! (?:\d{4}-\d\d-\d\d | \d\d?[./-]\d\d?[./-]\d{4}) (?![./-]?\d) )  # no date
        \+? \(? \d (?: [ ().\-/–]{0,3} \d ){6,} (?!:\d)""",
    re.VERBOSE,
)


def personal_details(text: str) -> list[str]:
    return [match[0] for match in _PERSONAL.finditer(text)]


def with_stand_ins(example: Example) -> Example:
    """Made-up details take the place of the real ones, and the labels move with the text."""
    for match in reversed(list(_PERSONAL.finditer(example.text))):
        digits = cycle(_STAND_IN_DIGITS)
        number = "".join(next(digits) if own.isdigit() else own for own in match[0])
        example = _replaced(example, *match.span(), _STAND_IN_ADDRESS if match["email"] else number)
    return example


def _replaced(example: Example, start: int, end: int, new: str) -> Example:
    growth = len(new) - (end - start)

    def moved(offset: int, if_inside: int) -> int:
        if offset <= start or not growth:
            return offset
        return offset + growth if offset >= end else if_inside

    labels = tuple(
        replace(own, start=moved(own.start, start), end=moved(own.end, end + growth))
        for own in example.annotations
    )
    text = example.text[:start] + new + example.text[end:]
    return replace(example, text=text, annotations=labels)
