"""Putting forecasts into words, and answering "will it rain?" from them."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from promptslot_actions.services.forecast import Reading

_SKIES = {  # the first WMO code of each
    0: "clear",
    1: "mostly clear",
    2: "partly cloudy",
    3: "overcast",
    45: "fog",
    51: "drizzle",
    61: "rain",
    71: "snow",
    80: "showers",
    85: "snow showers",
    95: "thunderstorms",
}


@dataclass(frozen=True)
class Condition:
    words: str  # a pattern for the start of a word
    yes: str
    no: str
    holds: Callable[[Reading], bool]
    mostly: bool = False  # must hold for half the hours, not just one
    detail: str = ""  # the measure to quote with the answer


def _snows(reading: Reading) -> bool:
    return 71 <= reading.code <= 77 or reading.code in (85, 86)


def _rains(reading: Reading) -> bool:
    return reading.code >= 51 and not _snows(reading)


def _expect(words: str, noun: str, holds: Callable[[Reading], bool], detail: str = "") -> Condition:
    return Condition(words, f"{noun} is forecast", f"{noun} isn't forecast", holds, detail=detail)


def _looks(
    words: str,
    adjective: str,
    holds: Callable[[Reading], bool],
    mostly: bool = False,
    detail: str = "",
) -> Condition:
    return Condition(
        words, f"it looks {adjective}", f"it doesn't look {adjective}", holds, mostly, detail
    )


CONDITIONS = (
    _expect(
        "blizzard|snow ?storm",
        "snow with high wind",
        lambda r: _snows(r) and r.wind_kmh >= 50,
        "wind",
    ),
    _expect("snow|sleet|ski", "snow", _snows),
    _expect("hail", "hail or thunder", lambda r: r.code >= 95),
    _expect(
        "storm|thunder|lightning",
        "stormy weather",
        lambda r: r.code >= 95 or r.wind_kmh >= 75,
        "wind",
    ),
    _expect("rain|shower|drizzl|wet|umbrella|pour|precip|brolly", "rain", _rains),
    _expect("fog|mist", "fog", lambda r: r.code in (45, 48)),
    _expect("depression|low pressure", "low pressure", lambda r: r.pressure < 1000, "pressure"),
    _looks("wind|breez|gust|gale", "windy", lambda r: r.wind_kmh >= 30, detail="wind"),
    _looks("humid|muggy|damp", "humid", lambda r: r.humidity >= 70, True, "humidity"),
    _looks("overcast|gr[ae]y", "overcast", lambda r: r.code >= 3, True),
    _looks("cloud", "cloudy", lambda r: r.code >= 2, True),
    _looks("sun|bright", "sunny", lambda r: r.code <= 1, True),
    _looks("clear", "clear", lambda r: r.code <= 1, True),
    _looks("dry", "dry", lambda r: r.code < 51, True),
    _looks("freez|frost|ic[ey]", "freezing", lambda r: r.celsius <= 0),
    _looks("cold|coat|jacket", "cold", lambda r: r.celsius < 10, True),
    _looks("chill|cool", "chilly", lambda r: r.celsius < 14, True),
    _looks("temperate|mild", "mild", lambda r: 10 <= r.celsius < 24, True),
    _looks("warm", "warm", lambda r: r.celsius >= 20),
    _looks("hot|boiling|scorch", "hot", lambda r: r.celsius >= 28),
)


def condition_named(text: str) -> Condition | None:
    return next((c for c in CONDITIONS if re.search(rf"\b(?:{c.words})", text.lower())), None)


def is_met(condition: Condition, readings: list[Reading]) -> bool:
    hits = sum(map(condition.holds, readings))
    return hits * 2 >= len(readings) if condition.mostly else hits > 0


def say_degrees(celsius: float, imperial: bool) -> str:
    return f"{round(celsius * 1.8 + 32)}°F" if imperial else f"{round(celsius)}°C"


def summary(readings: list[Reading], imperial: bool, details: set[str]) -> str:
    """Describe some hours: the usual sky, the worst of it, the temperatures and any details."""
    skies = [_SKIES[max(code for code in _SKIES if code <= max(r.code, 0))] for r in readings]
    usual = Counter(skies).most_common(1)[0][0]
    code, worst = max(zip((reading.code for reading in readings), skies, strict=True))
    low, high = (say_degrees(pick(r.celsius for r in readings), imperial) for pick in (min, max))
    wind = max(reading.wind_kmh for reading in readings)
    measures = {
        "wind": f"wind up to {wind / 1.609:.0f} mph" if imperial else f"wind up to {wind:.0f} km/h",
        "humidity": f"humidity {sum(r.humidity for r in readings) / len(readings):.0f}%",
        "pressure": f"pressure down to {min(r.pressure for r in readings):.0f} hPa",
    }
    return ", ".join(
        [
            f"{usual}, with {worst} at times" if code >= 45 and worst != usual else usual,
            low if low == high else f"{low} to {high}",
            *(
                text
                for name, text in measures.items()
                if name in details or (name == "wind" and wind >= 30)
            ),
        ]
    )
