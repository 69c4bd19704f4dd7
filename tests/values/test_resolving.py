import json
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from promptslot import Context
from promptslot.errors import DataError
from promptslot.values.date_order import is_day_first
from promptslot.values.resolver import TYPES, resolver_of
from promptslot.values.times import read_time

# A Wednesday. The clocks change on the 14th.
NOW = datetime(2027, 3, 10, 12, tzinfo=ZoneInfo("America/Chicago"))
HERE = Context(NOW, "America/Chicago", "en_GB")
QUICK = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def resolve(type_name, text, context=HERE):
    return resolver_of(type_name)(text, context)


def test_each_type_has_ducklings_shape():
    assert json.dumps(resolve("number", "four")) == '{"type": "value", "value": 4}'
    assert resolve("amount-of-money", "€20") == {"type": "value", "value": 20, "unit": "EUR"}
    assert resolve("amount-of-money", "10 to 20 dollars") == {
        "type": "interval",
        "from": {"value": 10, "unit": "$"},
        "to": {"value": 20, "unit": "$"},
    }
    assert resolve("duration", "an hour and a half") == {
        "type": "value",
        "value": 90,
        "unit": "minute",
        "minute": 90,
        "normalized": {"value": 5400, "unit": "second"},
    }
    evening, morning = (
        {"type": "value", "value": f"2027-03-11T{hour}:00:00.000-06:00", "grain": "hour"}
        for hour in ("19", "07")
    )
    assert resolve("time", "tomorrow at 7") == evening | {"values": [evening, morning]}
    later = {
        "type": "interval",
        "from": {"value": "2027-03-14T18:00:00.000-05:00", "grain": "hour"},
    }
    assert resolve("time", "after 6pm on Sunday") == later | {"values": [later]}


@pytest.mark.parametrize(
    ("type_name", "text", "value", "unit"),
    [
        ("number", "two of us", 2, None),
        ("number", "about 1,200.50", 1200.5, None),
        ("number", "2½", 2.5, None),
        ("number", "12345678901234567890", 12345678901234567890, None),
        ("duration", "1h30", 90, "minute"),
        ("duration", "two and a half days", 60, "hour"),
        ("duration", "for half a year", 6, "month"),
        ("duration", "3 nights", 3, "day"),
        ("amount-of-money", "5 pounds 50", 5.5, "£"),
        ("amount-of-money", "$1.5m", 1_500_000, "$"),
        ("amount-of-money", "$20 USD", 20, "USD"),
        ("amount-of-money", "twenty Swiss francs", 20, "CHF"),
        ("amount-of-money", "61.21", 61.21, "unknown"),
    ],
)
def test_quantities(type_name, text, value, unit):
    found = resolve(type_name, text)
    assert (found["value"], found.get("unit")) == (value, unit)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("twenty-five past six in the morning", "03-11T06:25 minute"),
        ("a quarter to midnight on Friday", "03-12T23:45 minute"),
        ("quarter to 12 pm", "03-11T11:45 minute"),
        ("1 in the morning", "03-11T01:00 hour"),
        ("tonight at 1", "03-11T01:00 hour"),
        ("2 hours and 5 minutes ago", "03-10T09:55 second"),
        ("Sunday 2:30am", "03-14T03:30 minute"),
        ("Wednesday", "03-17T00:00 day"),
        ("this Wednesday", "03-10T00:00 day"),
        ("last Monday", "03-08T00:00 day"),
        ("Monday 8 March", "03-08T00:00 day"),
        ("Friday the 13th", "08-13T00:00 day"),
        ("Friday in two weeks", "03-26T00:00 day"),
        ("a week from tomorrow", "03-18T00:00 day"),
        ("2 days before Easter", "03-26T00:00 day"),
        ("next week", "03-15T00:00 week"),
        ("June", "06-01T00:00 month"),
        ("from 9 to 5", "03-10T09:00 to 03-10T17:00"),
        ("Friday 10pm to 2am", "03-12T22:00 to 03-13T02:00"),
        ("tonight", "03-10T18:00 to 03-11T00:00"),
        ("10 to 15 July", "07-10T00:00 to 07-16T00:00"),
        ("1/6-3/6", "06-01T00:00 to 06-04T00:00"),
        ("from Monday to Friday", "03-15T00:00 to 03-20T00:00"),
        ("from Friday to Monday", "03-12T00:00 to 03-16T00:00"),
        ("since Monday", "03-08T00:00 to "),
        ("before 5pm", " to 03-10T17:00"),
    ],
)
def test_times(text, expected):
    found = resolve("time", text)
    ends = " to ".join(found.get(side, {}).get("value", "")[5:16] for side in ("from", "to"))
    assert (f"{found['value'][5:16]} {found['grain']}" if "grain" in found else ends) == expected


@pytest.mark.parametrize(
    ("type_name", "texts"),
    [
        ("number", ["2 or 3", "more than 5", "me and 3 friends", "two pairs", "lots", "9" * 101]),
        ("duration", ["2-3 days", "a few days", "less than 2 hours", "5"]),
        ("amount-of-money", ["20 apples", "€1.500", "$5 €", "5 to 10 thousand dollars", "$"]),
        ("time", ["Monday 12 March", "4pm CET", "7pm and 9pm", "next week at 7", "31/2", "soon"]),
        ("time", ["an hour later", "in 99999999999 years", "6/1-8", ""]),
    ],
)
def test_what_is_unsure_gets_no_value(type_name, texts):
    assert {text: resolve(type_name, text) for text in texts} == dict.fromkeys(texts)


def test_the_country_says_which_number_is_the_month():
    def day(text, locale):
        found = resolve("time", text, Context(NOW, "UTC", locale))
        return found and found["value"][:10]

    locales = ["en_US", "en-IE", "en_CA", "en", None]
    assert [day("6/7/27", one) for one in locales] == ["2027-06-07", "2027-07-06", None, None, None]
    assert {day("25.12.99", one) for one in locales} == {"1999-12-25"}
    assert list(map(is_day_first, ["BR", "PH", "JP", "XX", ""])) == [True, False, None, None, None]


def test_today_is_that_of_the_time_zone():
    fields = {"reference_time": NOW.timestamp() * 1000, "timezone": "Pacific/Auckland"}
    today = resolve("time", "today", Context.from_dict(fields))
    assert today["value"] == "2027-03-11T00:00:00.000+13:00"


@pytest.mark.parametrize(
    ("key", "values"),
    [
        ("timezone", ["Mars/Olympus", "../zone", "Europe", "", 1, []]),
        ("locale", ["British", 44]),
        ("reference_time", ["noon", "2027-03-10T12:00", NOW.timestamp(), 1e300, True, {}]),
    ],
)
def test_a_bad_context_is_named(key, values):
    for value in values:
        with pytest.raises(DataError, match=f"^{key} must be"):
            Context.from_dict({key: value})


@QUICK
@given(st.integers(0, 23), st.sampled_from([5, 10, 15, 20, 25]), st.booleans(), st.booleans())
def test_minutes_past_and_to_any_hour(hour, minutes, is_past, has_half):
    named = f"{hour % 12 or 12} {'pm' if hour > 11 else 'am'}" if has_half else hour
    when = read_time(f"{minutes} {'past' if is_past else 'to'} {named}", NOW)
    gap = timedelta(minutes=minutes if is_past else -minutes)
    assert (datetime.combine(NOW, time(hour)) + gap).time() in when.clocks
    assert len(when.clocks) == (1 if has_half or not 1 <= hour <= 12 else 2)


@QUICK
@given(st.dates(date(1990, 1, 1), date(2040, 1, 1)), st.sampled_from("/.-"), st.booleans())
def test_any_date_in_digits(day, mark, day_first):
    parts = (day.day, day.month) if day_first else (day.month, day.day)
    text = mark.join(map(str, (*parts, day.year)))
    assert read_time(text, NOW, day_first).days == (day, day)


WORDS = (
    "in at from to past since before between and a half 0 5 20 31 1e999 99999999999 2:30 6/1 - pm"
    " night friday last 3rd may hours years ago $ pounds cents k ½ ٣"
)


@settings(QUICK, max_examples=150)
@given(st.text(max_size=20) | st.lists(st.sampled_from(WORDS.split()), max_size=5).map(" ".join))
def test_any_text_gets_json_or_nothing(text):
    for found in filter(None, (resolve(name, text) for name in TYPES)):
        assert json.loads(json.dumps(found, allow_nan=False)) == found
        assert ("value" in found) != ("from" in found or "to" in found)
        if "from" in found and "to" in found:
            assert found["from"]["value"] <= found["to"]["value"]
