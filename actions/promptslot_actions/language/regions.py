"""Names and abbreviations of countries and their states."""

from functools import cache

import pycountry
import pytz

from promptslot_actions.language.text import bare

_EVERYDAY = {
    "GB": ("UK", "Britain", "Great Britain"),
    "US": ("America", "United States of America", "States"),
    "NL": ("Holland",),
    "RU": ("Russia",),
    "TR": ("Turkey",),
    "AE": ("UAE",),
}


@cache
def _countries() -> dict[str, str]:
    names = {bare(name): code for code, everyday in _EVERYDAY.items() for name in everyday}
    for country in pycountry.countries:
        for key in ("name", "common_name", "official_name"):
            names[bare(getattr(country, key, country.name))] = country.alpha_2
    return {**names, "us": "US", "usa": "US"}


@cache
def _states(country_code: str) -> dict[str, str]:
    """Map each state's name and code to its name."""
    found = pycountry.subdivisions.get(country_code=country_code) or []
    return {bare(key): state.name for state in found for key in (state.code[3:], state.name)}


def region_name(text: str) -> str | None:
    """Return the name to search for if the text is a country or a state of the US."""
    key = bare(text.replace(".", ""))
    if key in _states("US"):
        return _states("US")[key]
    if key not in _countries():
        return None
    country = pycountry.countries.get(alpha_2=_countries()[key])
    return getattr(country, "common_name", country.name) if country and len(key) <= 3 else text


def lies_in(text: str, region: str, country: str, country_code: str) -> bool:
    """Tell whether the text names the given region or country."""
    key = bare(text.replace(".", ""))
    state = bare(_states(country_code).get(key, key)) if country_code else key
    return (
        bool({key, state} & {bare(region), bare(region).removeprefix("county "), bare(country)})
        or _countries().get(key) == country_code
    )


def keeps_time_in(text: str, zone: str) -> bool:
    """Tell whether a region could have this time zone: Ohio cannot have Europe/Dublin."""
    key = bare(text)
    country = "US" if key in _states("US") else _countries().get(key)
    return country is None or zone in pytz.country_timezones.get(country, [zone])
