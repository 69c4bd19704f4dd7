"""Pools of values that are drawn from patterns: numbers, dates, sums and measures."""

import calendar
import random
import re
from collections.abc import Callable

POOL_SIZE = 2_000
_UNITS = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
_TEENS = ["thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"]
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_ORDINALS = [
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "twentieth",
]
_NAMED = re.compile(r"<(\w+)>")

# A pool's patterns, parted by bars. <name> is a value of another pool, or of `_generators`.
_PATTERNS = {
    "small_number": "<digit>|<digit>|<unit>|<hour>",
    "number": "<digit>|<two_digits>|<two_digits>|<hundreds>|<hundreds>|<spelt>|<digit>,<digit>00"
    "|<unit> hundred|<two_digits>00|<digit>k|<unit> thousand",
    "decimal": "<digit>.<digit>|<two_digits>.<digit>|0.<two_digits>|<digit>.5|<unit> and a half",
    "percent": "<two_digits>%|<decimal>%|<two_digits> percent|<spelt> per cent|<digit> %",
    "money": "$<number>|£<number>|€<number>|$<two_digits>.<minute>|<number> dollars|<number> pounds"
    "|<number> euros|<number> quid|<number> bucks|<hundreds> USD|<hundreds>€|Rs <hundreds>"
    "|<spelt> dollars|<hundreds> gbp|<unit> hundred and <spelt> pounds",
    "age": "<digit>|<two_digits>|<two_digits>|<spelt>",
    "weekday": "<day_name>|<day_name>|<day_name>|<day_abbr>",
    "month": "<month_name>|<month_name>|<month_abbr>",
    "calendar_date": "<month> <nth>|<nth> of <month>|<day> <month>|<month> <day>|the <nth>"
    "|<nth> <month>|<day>/<hour>|<hour>/<day>/<year>|<day>.<hour>.<year>|<year>-0<digit>-1<digit>"
    "|<month> <nth>, <year>|<nth> of this month|<ordinal> of <month>|<weekday> the <nth>",
    "date": "today|tomorrow|tomorrow|tmrw|day after tomorrow|<weekday>|<weekday>|next <weekday>"
    "|this <weekday>|<weekday> next week|this weekend|next week|next month|<calendar_date>"
    "|<calendar_date>|<calendar_date>|<calendar_date>|in <small_number> days|tonight"
    "|<small_number> weeks from now|a week on <weekday>|<weekday> <part>",
    "past_date": "yesterday|yesterday|last night|last <weekday>|last week|last month|<weekday>"
    "|<small_number> days ago|<small_number> weeks ago|<calendar_date>|<calendar_date>|today"
    "|last <month>|day before yesterday",
    "birth_date": "<day>/<hour>/<year>|<nth> <month> <year>|<month> <day>, <year>"
    "|<hour>-<day>-<year>",
    "time": "<hour>pm|<hour>am|<hour> pm|<hour> am|<hour>:<minute>|<hour>:<minute> pm|<unit> pm"
    "|<hour>.<minute>am|<hour24>:<minute>|<hour24>:<minute>|<small_number> o'clock|<hour> p.m."
    "|half past <small_number>|quarter to <small_number>|quarter past <small_number>|noon|midnight"
    "|<small_number> in the <part>|<hour>|<unit> thirty|20 past <hour>|ten to <unit>|<hour>ish",
    "date_and_time": "<date> at <time>|<date> at <time>|<date> <time>|<time> <date>"
    "|<time> on <weekday>",
    "part": "morning|afternoon|evening",
    "part_of_day": "<part>|<part>|this <part>|tonight|tonight|tomorrow <part>|night|lunchtime"
    "|early <part>|late <part>|after work|first thing|now|right now|overnight",
    "duration": "<small_number> <period>s|<small_number> <period>s|<two_digits> minutes|an hour"
    "|half an hour|<two_digits> mins|<digit>h|a week|a fortnight|one <period>|<decimal> hours"
    "|a couple of <period>s|<two_digits> seconds|<digit> hours and <minute> minutes",
    "period": "hour|day|day|night|week|month|year",
    "frequency": "daily|weekly|monthly|yearly|hourly|fortnightly|quarterly|every <period>|weekdays"
    "|every other <period>|every <weekday>|twice a <period>|once a <period>|every <part>"
    "|every <small_number> <period>s|<small_number> times a <period>",
    "weight": "<number>kg|<decimal> kg|<small_number> kilos|<hundreds>g|<number> grams|<number> lbs"
    "|<small_number> pounds|<digit> oz|<decimal> tonnes|half a kilo",
    "length": "<number>cm|<decimal> m|<number> metres|<number> miles|<number>km|<two_digits> mm"
    "|<small_number> feet|<two_digits> inches|<digit>ft|<decimal> km",
    "volume": "<hundreds>ml|<decimal> litres|<small_number> liters|<digit>l|<small_number> pints"
    "|<number> gallons|<small_number> cups|half a litre",
    "temperature": "<two_digits> degrees|<two_digits>°C|<two_digits>F|<decimal> C|minus <digit>"
    "|<spelt> degrees|<hundreds> degrees celsius|-<digit>°",
    "data_size": "<two_digits>GB|<hundreds> MB|<digit> TB|<small_number> gigs|<hundreds>gb",
}


def generated_values(rng: random.Random) -> dict[str, list[str]]:
    pools = {name: [draw() for _ in range(POOL_SIZE)] for name, draw in _generators(rng).items()}

    def expand(name: str) -> str:
        if name in pools:
            return rng.choice(pools[name])
        return _NAMED.sub(lambda match: expand(match[1]), rng.choice(_PATTERNS[name].split("|")))

    return pools | {name: [expand(name) for _ in range(POOL_SIZE)] for name in _PATTERNS}


def _generators(rng: random.Random) -> dict[str, Callable[[], str]]:
    def between(least: int, most: int, step: int = 1) -> Callable[[], str]:
        return lambda: f"{rng.randrange(least, most + 1, step):0{1 + (least == 0)}}"

    def one_of(*values: str) -> Callable[[], str]:
        return lambda: rng.choice(values)

    endings = {1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd", 31: "st"}
    nths = [f"{day}{endings.get(day, 'th')}" for day in range(1, 32)]
    compounds = (f"{ten} {rng.choice(_UNITS[:9])}" for ten in _TENS)
    return {
        "digit": between(1, 9),
        "two_digits": between(10, 99),
        "hundreds": between(100, 995, 5),
        "hour": between(1, 12),
        "hour24": between(0, 23),
        "minute": between(0, 55, 5),
        "day": between(1, 31),
        "year": between(1950, 2035),
        "unit": one_of(*_UNITS),
        "spelt": one_of(*_UNITS, *_TEENS, *_TENS, *compounds),
        "nth": one_of(*nths),
        "ordinal": one_of(*_ORDINALS, *nths[:12]),
        "day_name": one_of(*calendar.day_name),
        "day_abbr": one_of(*calendar.day_abbr),
        "month_name": one_of(*calendar.month_name[1:]),
        "month_abbr": one_of(*calendar.month_abbr[1:]),
    }
