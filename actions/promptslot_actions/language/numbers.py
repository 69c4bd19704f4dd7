"""Ratings, positions in a list and party sizes. Skills also take `number` from here."""

import re

from promptslot.values.numbers import in_digits, number, numbers
from promptslot_actions.language.text import fold

_SPEAKER = {"i", "me", "myself"}
_GROUP = re.compile(
    r"\b(?:family|crew|team|group|party|gang|class|club|folks|people|children|everyone|everybody"
    r"|us|we|some|few|several|others|bunch|staff|company|squad|band|\w*(?:kids|friends|mates)"
    r"|colleagues|co ?workers|guests|guys|girls|boys|lads|relatives|laws)\b"
)
_PAIR = re.compile(r"\b(?:(?:grand)?parents|couple|pair|twins|both)\b")


def score_and_scale(text: str) -> tuple[float | None, float | None]:
    """Read "4", "four and a half", "9/10" or "3 out of 5"."""
    text = re.sub(r"(?<=\d) 1/2\b", ".5", text.lower())
    score, *scale = re.split(r"/|\bout of\b|\bof\b", text, maxsplit=1)
    return number(score), number(scale[0]) if scale else None


def position(text: str) -> int | None:
    """Return the list index meant by "second", "2nd", "number 2" or "last"."""
    words = in_digits(fold(text))
    if found := re.search(r"\b([1-9]\d?)(?:st|nd|rd|th)\b|(?:^|\bnumber )([1-9]\d?)$", words):
        return int(found[1] or found[2]) - 1
    if re.search(r"\b(?:last|final|bottom|latter)\b", words):
        return -1
    return 0 if re.search(r"\b(?:top|former)\b", words) else None


def party_size(text: str) -> int | None:
    """Count "four", "me and my wife" or "two adults and a child"; None if it is vague."""
    text = re.sub(r"(?<=[a-z])-(?=in-|law|work)", " ", text.lower())
    if re.search(r"\bor\b|\d\s*(?:-|to)\s*\d", text):
        return None
    parts = [part for part in re.split(r",|&|\+|\b(?:and|plus|with)\b", text) if part.strip()]
    sizes = [_heads(part, alone=len(parts) == 1) for part in parts]
    return None if None in sizes or not sizes else sum(size or 0 for size in sizes)


def _heads(part: str, alone: bool) -> int | None:
    if found := numbers(re.sub(r"\bhalf(?! a)", "", part)):  # a half sister is one person
        return int(found[0]) if len(found) == 1 and found[0].is_integer() else None
    words = fold(part)
    if _PAIR.search(words) and not re.search(r"couple of", words):
        return 2
    if _GROUP.search(words) or re.search(r"^(?:my|our|his|her|their|the) .*[^s]s$", words):
        return None
    if alone and not (_SPEAKER | {"alone", "solo"}) & set(words.split()):
        return None  # one name or one stray word does not say how many are coming
    return 1
