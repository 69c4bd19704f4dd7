"""Amounts of money. The names and signs of currencies are the Unicode CLDR's."""

import re
from typing import Any

from babel.core import get_global
from babel.numbers import get_currency_name, get_currency_symbol, get_territory_currencies

from promptslot.values.context import Context
from promptslot.values.numbers import LEAD_IN, only_number, tidy

_UNKNOWN, _CENT = "unknown", "cent"
# As in Duckling, a name that many currencies share does not become one of them.
_EVERYDAY = {
    "$": ("$", "dollar", "dollars"),
    "£": ("£", "pound", "pounds", "quid"),
    _CENT: ("¢", "c", "cent", "cents", "p", "penny", "pence", "pennies"),
    _UNKNOWN: ("buck", "bucks"),
    "GBP": ("sterling", "pounds sterling"),
    "USD": ("us$",),
    "JPY": ("yen",),
    "CNY": ("yuan", "rmb"),
    "INR": ("rs", "rs.", "rupee", "rupees"),
}
_ALSO_WORDS = ("all", "top", "try")  # "try 20" is not in Turkish lira
_MULTIPLES = {"grand": "thousand", "m": "million", "bn": "billion"}
_BOUNDS = {
    "from": r"(?:over|above|more than|at least|no less than) (.+)|(.+) or more",
    "to": r"(?:under|below|less than|at most|up to|no more than) (.+)|(.+) or less",
}
_RANGE = re.compile(r"between (.+?) and (.+)|(?:from )?(.+?)(?: to |(?<=\d) ?[-–] ?)(.+)")


def _units_by_name() -> dict[str, str]:
    countries = get_global("territory_currencies")
    names: dict[str, str] = {}
    for code in sorted({code for one in countries for code in get_territory_currencies(one)}):
        spelt = [get_currency_name(code, count, "en") for count in (1, 2)]
        names |= {name.lower(): code for name in (code, get_currency_symbol(code, "en"), *spelt)}
    names |= {name: unit for unit, own in _EVERYDAY.items() for name in own}
    return {name: unit for name, unit in names.items() if name not in _ALSO_WORDS}


_UNITS = _units_by_name()
_NAMES = "|".join(map(re.escape, sorted(_UNITS, key=len, reverse=True)))
_CURRENCY = re.compile(rf"(?<![a-z])({_NAMES})(?![a-z])")


def resolve(text: str, _: Context) -> dict[str, Any] | None:
    """Duckling's `amount-of-money`: an amount, a limit or a range."""
    text = re.sub(rf"^{LEAD_IN}", "", text.lower())
    if amount := _amount(text):
        return {"type": "value", **amount}
    for side, pattern in _BOUNDS.items():
        if (found := re.fullmatch(pattern, text)) and (amount := _amount(found[1] or found[2])):
            return {"type": "interval", side: amount}
    found = _RANGE.fullmatch(text)
    return _range(found[1] or found[3], found[2] or found[4]) if found else None


def _range(first: str, last: str) -> dict[str, Any] | None:
    low, high = _amount(first), _amount(last)
    if not (low and high and low["value"] < high["value"]):
        return None
    units = {low["unit"], high["unit"]} - {_UNKNOWN} or {_UNKNOWN}
    multiple = r"(?:\dk|\dm|bn|grand|hundred|thousand|illion)\b"
    if len(units) > 1 or (re.search(multiple, last) and low["value"] < 100):
        return None  # "5 to 10 thousand" hardly starts at five
    unit = {"unit": units.pop()}
    return {"type": "interval", "from": low | unit, "to": high | unit}


def _amount(text: str) -> dict[str, Any] | None:
    """Read "$20", "20 euros", "5 pounds 50", "$20 USD" or a number alone."""
    pieces = [piece.strip() for piece in _CURRENCY.split(text)]
    units = [_UNITS[name] for name in pieces[1::2]]
    counts = [_count(piece) for piece in pieces[::2] if piece]
    if not counts or None in counts or len(units) > 2:
        return None
    whole, *cents = (count or 0 for count in counts)
    if cents:
        is_part = len(cents) == 1 and isinstance(cents[0], int) and 0 <= cents[0] < 100
        if not is_part or whole < 0 or units[0] == _CENT or units[1:] not in ([], [_CENT]):
            return None
        return {"value": tidy(whole + cents[0] / 100), "unit": units[0]}
    if len(set(units)) == 2:
        is_spelt_out = (
            units[0] in ("$", "£")
            and pieces[3][0].isalpha()
            and units[1].isupper()
            and not pieces[0]
        )
        return {"value": whole, "unit": units[1]} if is_spelt_out else None
    return {"value": whole, "unit": units[0] if units else _UNKNOWN}


def _count(text: str) -> int | float | None:
    text = re.sub(r"(?<![a-z])(?:grand|m|bn)$", lambda found: f" {_MULTIPLES[found[0]]}", text)
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", text):
        return None  # 1.500 is a thousand times as much in much of Europe
    return 1 if text in ("a", "an") else only_number(text.removeprefix("and "))
