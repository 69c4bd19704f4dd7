"""Times given as a distance, of which Recognizers-Text would keep only one part."""

import re
from datetime import datetime, time, timedelta, timezone

from dateutil.relativedelta import relativedelta

from promptslot_actions.language.numbers import number
from promptslot_actions.language.when import When

_UNIT = re.compile(r"(.*?)(?<![a-z])(sec|min|h(?:ou)?r|day|week|month|year)(?:ond|ute)?s?\b")
_SECONDS = {"sec": 1, "min": 60, "hr": 3600, "hour": 3600, "day": 86400, "week": 604800}
_MONTHS = {"month": 1, "year": 12}


def read_offset(text: str, now: datetime) -> When | None:
    """Read "in 2 hours and 5 minutes", "a week from now" or "half an hour later"."""
    found = re.fullmatch(r"(?:in )?(.+) from now|in (.+?)(?: time)?|(.+) (later|earlier)", text)
    amounts = _amounts(found[1] or found[2] or found[3]) if found else None
    if not found or not amounts:
        return None
    length = timedelta(seconds=sum(amount * _SECONDS.get(unit, 0) for amount, unit in amounts))
    months = sum(amount * _MONTHS.get(unit, 0) for amount, unit in amounts)
    if found[4]:
        usable = not months and abs(length) <= timedelta(days=366)
        return When(shift=length if found[4] == "later" else -length) if usable else None
    then = now + relativedelta(months=int(months), days=round(months % 1 * 30))
    if all(_SECONDS.get(unit, 86400) >= 86400 for _, unit in amounts):
        return When(((then + length).date(),) * 2)
    then = (then.astimezone(timezone.utc) + length).astimezone(now.tzinfo)
    return When((then.date(), then.date()), (time(then.hour, then.minute),))


def _amounts(length: str) -> list[tuple[float, str]] | None:
    length = re.sub(r"\bhalf an? ", "0.5 ", length)
    length = re.sub(r"(?<=\d) and a half", ".5", length)
    length = re.sub(r"\ba couple(?: of)?\b", "2", length)
    length = re.sub(r"\b(hour|day|week|month|year)(s?) and a half", r"\1\2 0.5 \1", length)
    amounts = []
    for words, unit in _UNIT.findall(length):
        words = re.sub(r"^(?:and|about|around) ", "", words.strip())
        amount = 1 if words in ("a", "an") else number(words)
        if amount is None:
            return None
        amounts.append((amount, unit))
    return None if _UNIT.sub("", length).strip() else amounts
