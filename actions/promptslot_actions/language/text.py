"""Cleaning, comparing and joining short pieces of text."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from rapidfuzz import fuzz

T = TypeVar("T")

MAX_VALUE_CHARS = 200
CLOSE_ENOUGH = 84  # out of 100: a slip or two in a name, but not another name

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def one_line(text: str) -> str:
    """Return the text without line breaks, control characters or extra spaces."""
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def fold(text: str) -> str:
    """Return the words of a name, without case, accents or punctuation."""
    plain = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", text.casefold()))
    return " ".join(re.findall(r"[^\W_]+", plain.replace("&", " and "))) or text.strip()


def has_words(text: str, words: str) -> bool:
    """Tell whether the words stand whole, and in a row, in the text."""
    return f" {fold(words)} " in f" {fold(text)} "


@lru_cache(maxsize=2**14)  # the names of venues and films are compared again and again
def bare(name: str) -> str:
    """Return a folded name without its leading article."""
    return re.sub("^(?:the|an?) ", "", fold(name))


def likeness(wanted: str, name: str) -> float:
    """Score two `bare` names from 0 to 100. Part of a name scores just enough to match."""
    score = fuzz.ratio(wanted.replace(" ", ""), name.replace(" ", ""), score_cutoff=70)
    if score and re.findall(r"\d+", wanted) != re.findall(r"\d+", name):
        score = 0  # a sequel is not a misspelling
    return max(score, CLOSE_ENOUGH) if f" {wanted} " in f" {name} " else score


def closest(
    wanted: str, items: Iterable[T], name: Callable[[T], str] = str, least: float = CLOSE_ENOUGH
) -> list[T]:
    """Return the items whose name is most like the wanted one, if any is close."""
    named = [(name(item), item) for item in items]
    target = bare(wanted)
    scores = {text: likeness(target, bare(text)) for text in {text for text, _ in named}}
    best = max([least, *scores.values()])
    return [item for text, item in named if scores[text] == best]


def series(items: Iterable[str], word: str = "and") -> str:
    """Join items as in "a, b and c"."""
    *rest, last = items
    return f"{', '.join(rest)} {word} {last}" if rest else last


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def numbered(lines: Iterable[str], most: int = 30) -> str:
    """Return a numbered list that says how much was left off."""
    rows = [f"{number}. {line}" for number, line in enumerate(lines, 1)]
    rest = [f"…and {len(rows) - most:,} more."] if len(rows) > most else []
    return "\n".join(rows[:most] + rest)
