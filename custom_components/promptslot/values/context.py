"""When and where a message was written, which "tomorrow" and "6/1" depend on."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timezone
from typing import Any
from zoneinfo import ZoneInfo

from promptslot.options import Rule, check, check_options

_LOCALE = re.compile(r"[a-z]{2,3}(?:[_-]([a-z]{2}))?", re.IGNORECASE)
_YEARS = range(1971, 2900)  # seconds that are taken for milliseconds fall in 1970


def _is_zone(name: Any) -> bool:
    try:
        return bool(ZoneInfo(name))
    except (KeyError, OSError, TypeError, ValueError):
        return False


def _is_moment(moment: Any) -> bool:
    return isinstance(moment, datetime) and bool(moment.tzinfo) and moment.year in _YEARS


def _is_locale(name: Any) -> bool:
    return isinstance(name, str) and bool(_LOCALE.fullmatch(name))


_RULES = {
    "reference_time": Rule("a datetime with a time zone, from 1971 to 2899", _is_moment).or_none(),
    "timezone": Rule("a name such as Europe/Dublin", _is_zone).or_none(),
    "locale": Rule("a name such as en_GB", _is_locale).or_none(),
}


@dataclass(frozen=True)
class Context:
    """What is left out is the model's own setting, or else this host's clock and time zone."""

    reference_time: datetime | None = None
    timezone: str | None = None
    locale: str | None = None

    def __post_init__(self) -> None:
        check_options(vars(self), _RULES)

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> "Context":
        """Take these three keys from JSON, and ignore any others."""
        moment = fields.get("reference_time")
        expected = "milliseconds since 1970, or a time such as 2027-03-10T12:00:00+01:00"
        check("reference_time", moment, Rule(expected, lambda v: _is_moment(_moment(v))).or_none())
        return cls(_moment(moment), fields.get("timezone"), fields.get("locale"))

    def as_dict(self) -> dict[str, str]:
        """What is set, as JSON."""
        moment = self.reference_time and self.reference_time.isoformat()
        return {key: own for key, own in (vars(self) | {"reference_time": moment}).items() if own}

    def over(self, defaults: "Context") -> "Context":
        return Context(**{key: own or getattr(defaults, key) for key, own in vars(self).items()})

    @property
    def country(self) -> str | None:
        found = _LOCALE.fullmatch(self.locale or "")
        return found[1].upper() if found and found[1] else None


def _moment(given: Any) -> datetime | None:
    try:
        if isinstance(given, str):
            return datetime.fromisoformat(given.replace("Z", "+00:00"))
        return datetime.fromtimestamp(given / 1000, timezone.utc)
    except (OSError, OverflowError, TypeError, ValueError):
        return None
