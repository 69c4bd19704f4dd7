import json
import os
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from promptslot.values.times import read_time
from promptslot.values.when import When
from promptslot_actions.language.numbers import party_size, position, score_and_scale
from promptslot_actions.language.text import closest, fold, one_line
from promptslot_actions.language.when import say_clock, say_moment
from promptslot_actions.music.library import years

NOW = datetime(2027, 3, 10, 12, tzinfo=ZoneInfo("America/Chicago"))  # the clocks change on the 14th
QUICK = settings(max_examples=120, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize(
    ("phrases", "expected"),
    [
        (["tomorrow at 7"], "03-11 19:00"),
        (["at 11"], "03-10 23:00"),
        (["9am"], "03-11 09:00"),
        (["tomorrow 07:30"], "03-11 07:30"),
        (["half seven"], "03-10 19:30"),
        (["fourteen o'clock"], "03-10 14:00"),
        (["sat 19.45"], "03-13 19:45"),
        (["tomorrow at midnight"], "03-12 00:00"),
        (["16 hours ten minutes and one second from now"], "03-11 04:10"),
        (["in 96 hours"], "03-14 13:00"),
        (["apr. the twenty-second, 2027", "8"], "04-22 20:00"),
        (["the 5th at 6"], "04-05 18:00"),
        (["easter", "1pm"], "03-28 13:00"),
        (["breakfast tomorrow", "9"], "03-11 09:00"),
        (["friday at 9am", "10"], "03-12 10:00"),
        (["friday at 7", "saturday"], "03-13 19:00"),
        (["friday at 7", "half an hour earlier"], "03-12 18:30"),
        (["friday at 11pm", "2 hours later"], "03-13 01:00"),
    ],
)
def test_times_add_up(phrases, expected):
    when = When()
    for phrase in phrases:
        when = when.updated(read_time(phrase, NOW))
    assert f"{when.moment(NOW):%m-%d %H:%M}" == expected


@pytest.mark.parametrize("phrase", ["february 30", "orthodox good friday", "2 people", "25:00", ""])
def test_a_half_understood_time_is_not_guessed(phrase):
    assert read_time(phrase, NOW) is None


def test_after_an_hour_on_a_day():
    [(start, end)] = read_time("tomorrow after 6", NOW).periods(NOW)
    assert (f"{start:%d %H:%M}", f"{end:%d %H:%M}") == ("11 18:00", "11 23:59")


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("twelve", 12),
        ("me and my mother-in-law", 2),
        ("Rita, James and I", 3),
        ("two adults and a child", 3),
        ("my parents and I", 3),
        ("me and my kids", None),
        ("my daughters and I", None),
        ("4 or 5", None),
        ("2.5", None),
        ("lots", None),
    ],
)
def test_party_sizes(text, size):
    assert party_size(text) == size


def test_scores_positions_and_years():
    scores = ["four and a half", "9/10", "3,5 out of five", "4 1/2"]
    assert list(map(score_and_scale, scores)) == [(4.5, None), (9, 10), (3.5, 5), (4.5, None)]
    assert list(map(position, ["second", "3rd", "number 1", "last", "this"])) == [1, 2, 0, -1, None]
    assert [years(text)[0] for text in ("eighties", "90's", "2010s", "1997")] == [
        1980,
        1990,
        2010,
        1997,
    ]


def test_a_slip_matches_and_a_sequel_does_not():
    names = ["Björk", "Toy Story 2", "The Beatles", "Beat Happening"]
    assert [closest(name, names) for name in ("bjork", "beatels", "Toy Story 3")] == [
        ["Björk"],
        ["The Beatles"],
        [],
    ]


@QUICK
@given(st.datetimes(datetime(2027, 3, 11), datetime(2027, 12, 31)))
def test_what_it_says_it_can_read(moment):
    moment = moment.replace(second=0, microsecond=0, fold=0, tzinfo=NOW.tzinfo)
    assert read_time(say_moment(moment, NOW.date()), NOW).moment(NOW) == moment
    assert read_time(say_clock(moment), NOW).clocks == (moment.time(),)


WORDS = (
    "in at on the next last from now after before later and a half of 0 7 31 99999"
    " 1e9 2:30 12/13/14 - / : . am pm second week years may friday night easter o'clock between ½ ٣"
)


@QUICK
@given(st.text(max_size=30) | st.lists(st.sampled_from(WORDS.split()), max_size=6).map(" ".join))
def test_any_text_is_read_or_refused(text):
    if when := read_time(text, NOW):
        assert all(start <= end for start, end in When().updated(when).periods(NOW))
    assert isinstance(party_size(text), int | None)
    assert isinstance(position(text), int | None)
    assert len(score_and_scale(text)) == 2
    assert len(years(text) or [0]) in (1, 10)
    assert len(one_line(text).splitlines()) <= 1
    assert bool(fold(text)) == bool(text.strip())


@pytest.mark.skipif(not os.environ.get("SNIPS_DIR"), reason="needs SNIPS_DIR")
@pytest.mark.parametrize(
    ("slot", "read"), [("timeRange", lambda text: read_time(text, NOW)), ("party_size", party_size)]
)
def test_share_of_snips_phrases_resolved(slot, read):
    folder = Path(os.environ["SNIPS_DIR"])
    phrases = [
        piece["text"].strip()
        for path in [*folder.glob("*/train_*_full.json"), *folder.glob("*/validate_*.json")]
        for sentences in json.loads(path.read_bytes()).values()
        for sentence in sentences
        for piece in sentence["data"]
        if piece.get("entity", "").startswith(slot)
    ]
    readable = {phrase for phrase in set(phrases) if read(phrase)}
    resolved = sum(phrase in readable for phrase in phrases)
    print(f"{slot}: {resolved} of {len(phrases)}")
    assert resolved / len(phrases) >= 0.95
