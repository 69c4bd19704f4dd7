"""Telling which values a message refuses, from the words that lead up to them."""

from collections.abc import Iterator, Sequence

import regex

_CUES = (
    r"except(?:ing)?|excluding|without|w/o|avoid(?:ing)?|neither|(?:other|rather) than|hold the",
    r"(?:apart|aside) from|instead of|leave (?:out|off)|(?<!\b(?:why|if|or) )not",
    r"(?:any|every)\w*(?: \w+){0,2} but|all but",
    r"(?:do ?n'?t|do not) (?:want|like|need)|(?:can'?t|cannot) (?:do|make)",
    r"ohne|außer|nicht|kein\w*|(?:an)?statt|sans|sauf|pas de|sin|excepto|senza|tranne",
)
_LINK = r"(?: (?:for|in|on|at|to|from|with|by))?(?: (?:the|an?|any|my|this|that|next))? $"
# Both are matched backwards, from where the value starts.
_REFUSAL = regex.compile(rf"(?r)\b(?:{'|'.join(_CUES)}){_LINK}")
# "I have no heating" is a complaint, and "no 8" or "no Dublin" a correction with no comma.
_BARE_REFUSAL = regex.compile(r"(?r)(?<!(?:\b(?:have|has|got|is|are|was)|'s) )\b(?:no|minus) $")
_CORRECTED = regex.compile(r"[^\p{Ll}]|\w*day\b|to(?:morrow|night)")
_LAST_JOINER = regex.compile(r",? ?(?:or|nor|and|&|/|oder|und|ou|ni|et|o|y|e) ?")
_REACH = 60  # characters


def find_negated(text: str, places: Sequence[tuple[int, int]]) -> list[bool]:
    """For each value's start and end, from left to right, whether the text refuses it."""
    negated: list[bool] = []
    for run in _lists(text, places):
        start, end = run[0]
        before = regex.sub(r"\s+", " ", text[max(start - _REACH, 0) : start])
        before = before.lower().replace("’", "'")
        is_refused = _REFUSAL.search(before) or (
            _BARE_REFUSAL.search(before) and not _CORRECTED.match(text[start:end])
        )
        negated += [bool(is_refused)] * len(run)
    return negated


def _lists(text: str, places: Sequence[tuple[int, int]]) -> Iterator[Sequence[tuple[int, int]]]:
    """Runs such as "ham, egg or olives". In "not Cork, Dublin" each value stands alone."""
    first = 0
    while first < len(places):
        last = first
        for n in range(first + 1, len(places)):
            gap = text[places[n - 1][1] : places[n][0]].lower()
            if _LAST_JOINER.fullmatch(gap):
                last = n
            elif last > first or gap.strip() not in (",", ""):
                break
        yield places[first : last + 1]
        first = last + 1
