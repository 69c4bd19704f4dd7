import json
import re
import shutil
from datetime import datetime, timezone
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from promptslot.errors import DataError
from promptslot_actions.commands import import_listings
from promptslot_actions.commands.import_listings import read_listings
from promptslot_actions.dining.venues import read_venues
from promptslot_actions.listings.screening import Defaults

PROJECT = Path(__file__).parents[2] / "rasa_project"
VENUES = (PROJECT / "venues.example.yml").read_text()
DUBLIN = Defaults(ZoneInfo("UTC"), ZoneInfo("Europe/Dublin"))
EVENT = {
    "@type": "ScreeningEvent",
    "startDate": "2027-04-02T19:30:00+01:00",
    "workPresented": {"@type": "Movie", "name": "Amélie", "genre": ["Comedy"]},
    "location": {"@id": "#c"},
}
CINEMA = {
    "@id": "#c",
    "name": "Pálás",
    "address": {"addressLocality": "Galway"},
    "geo": {"latitude": 53.27, "longitude": -9.05},
}
GRAPH = json.dumps({"@context": "https://schema.org", "@graph": [CINEMA, EVENT]})
LISTINGS = {
    "plain.csv": "title,cinema,town,start\nAmélie,Pálás,Galway,2027-04-02 19:30\n",
    "excel.csv": "\ufeffApril;;\r\n\r\nFilm;Venue;City;Date;Time;Lat;Lon\r\nAmélie;Pálás;Galway;2"
    " Apr 2027;7.30 pm;53,27;-9,05\r\n;;\r\n",
    "a.ics": "BEGIN:VCALENDAR\nBEGIN:VEVENT\nSUMMARY:Amélie\n"
    "DTSTART;TZID=Europe/Dublin:20270402T193000\n"
    "LOCATION:Pálás\\, Galway\nGEO:53.27;-9.05\nEND:VEVENT\nEND:VCALENDAR\n",
    "a.jsonld": GRAPH,
    "a.html": f'<html><script>x</script><script type="application/ld+json">{GRAPH}</script>',
}


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return Path(name)


@pytest.mark.parametrize("name", LISTINGS)
def test_each_format_is_imported_once_and_answers_with_no_network(name, you, command, stand_ins):
    for _ in range(2):
        command(import_listings, write(name, LISTINGS[name]), "--timezone", "Europe/Dublin")
    assert you.say("SearchScreeningEvent", movie_name="amelie").splitlines() == [
        "• “Amélie” at Pálás on Friday 2 April: 7:30 pm",
        "My listings cover Galway (1 cinema).",
    ]
    assert not stand_ins.calls


def test_the_example_listings_answer_by_genre_and_distance(either_database, you, command):
    command(import_listings, PROJECT / "listings.example.csv")
    you.say("set_home", city="Galway")
    reply = you.say(
        "SearchScreeningEvent",
        movie_type="comedies",
        spatial_relation="nearby",
        timeRange="march 2030",
    )
    assert re.findall("“(.*)”.*\\((.*) km", reply) == [("Amélie", "0.2")]


def test_a_bad_file_leaves_the_earlier_listings(you, command):
    command(import_listings, write("a.csv", LISTINGS["plain.csv"]))
    with pytest.raises(DataError, match=r"a.csv:3: 'soon'"):
        command(
            import_listings,
            write("a.csv", "title,cinema,start\nUp,Eye,2027-04-02 19:00\nIt,Eye,soon"),
        )
    assert "Amélie" in you.say("SearchScreeningEvent", location_name="palas")


def test_london_is_still_covered_beside_imported_listings(you, command):
    command(import_listings, write("a.csv", LISTINGS["plain.csv"]))
    for values in ({"location_name": "London"}, {"city": "london"}, {"location_name": "Lantern"}):
        assert "at Lantern Cinema" in you.say("SearchScreeningEvent", **values)


def test_clusterflick_can_be_imported_whole(you, command, stand_ins):
    command(import_listings, "--clusterflick")
    stand_ins.calls.clear()
    reply = you.say("SearchScreeningEvent", movie_name="Alien", timeRange="friday")
    assert "Regent Acton on Friday 12 March: 10 pm (sold out)" in reply and "CC BY 4.0" in reply
    assert not stand_ins.calls


@pytest.mark.parametrize(
    ("start", "problem"),
    [
        ("02/04/2027 19:30", "--day-first or --month-first"),
        ("2027-04-02", "not a date with a time"),
        ("2 April 19:30", "not a date with a time"),
        ("2027-04-02 19:30 XYZ", "not a date with a time"),
        ("2027-04-02 19:30,extra", "more cells"),
    ],
)
def test_a_doubtful_row_is_named(stand_ins, start, problem):
    with pytest.raises(DataError, match=f"a.csv:2: .*{problem}"):
        read_listings(write("a.csv", f"title,cinema,start\nUp,Eye,{start}"), DUBLIN)


def test_the_order_of_day_and_month_can_be_given(stand_ins):
    path = write("a.csv", "title,cinema,start\nUp,Eye,02/04/2027 19:30")
    [found] = read_listings(path, Defaults(ZoneInfo("UTC"), day_first=True))
    assert found.starts == datetime(2027, 4, 2, 19, 30, tzinfo=timezone.utc)


def test_a_new_venues_file_is_used_without_a_restart(you, monkeypatch):
    monkeypatch.delenv("PROMPTSLOT_VENUES")
    request = {"restaurant_name": "Copper Kettle", "party_size_number": 2}
    assert "only a request" in you.say("BookRestaurant", **request, timeRange="friday 7pm")
    shutil.copy(PROJECT / "venues.example.yml", "venues.yml")
    assert "Confirmed" in you.say("BookRestaurant", **request, timeRange="saturday 7pm")


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("tables:", "tabels:", ":8: unknown key 'tabels'; did you mean 'tables'"),
        ("[2, 2,", "[2, two,", ":8: tables: 'two' is not a whole number"),
        ("Europe/Dublin", "Dublin", ":6: 'Dublin' is not a time zone"),
        ("Tu-Su 12:00-22:00", "evenings", ":7: hours: expected opening hours"),
        ("    town: Dublin\n", "", ":4: this venue has no 'town'"),
        ("53.34", "534", ":16: expected a latitude"),
    ],
)
def test_a_mistake_in_venues_is_named_with_its_line(stand_ins, old, new, problem):
    with pytest.raises(DataError, match=re.escape(f"venues.yml{problem}")):
        read_venues(write("venues.yml", VENUES.replace(old, new)))


@pytest.mark.parametrize("name", [*LISTINGS, "venues.yml"])
@settings(
    max_examples=120,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(data=st.data())
def test_a_damaged_file_is_read_or_refused_in_one_line(stand_ins, name, data):
    text = LISTINGS.get(name, VENUES)
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(text)))
        insert = data.draw(st.text(max_size=3) | st.text('\n",;:[]{}-09\0<&*', max_size=3))
        text = text[:start] + insert + text[start + data.draw(st.integers(0, 8)) :]
    path = write(f"{hash(text)}-{name}", text)
    try:
        found = read_venues(path) if name == "venues.yml" else read_listings(path, DUBLIN)
    except DataError as error:
        assert str(error).startswith(str(path)) and "\n" not in str(error)
    else:
        assert len(found) <= 2


def test_renaming_a_booked_venue_cannot_free_its_tables(new_person, monkeypatch, caplog):
    monkeypatch.delenv("PROMPTSLOT_VENUES")
    request = {"restaurant_name": "Kettle", "party_size_number": 6, "timeRange": "friday 7pm"}
    write("venues.yml", VENUES)
    assert "Confirmed" in new_person().say("BookRestaurant", **request)
    renamed = VENUES.replace("Copper", "Brass")
    write("venues.yml", renamed)
    assert "mistake in my settings" in new_person().say("BookRestaurant", **request)
    write("venues.yml", f"{renamed}    {re.search('id: [a-z ]+', caplog.text)[0]}")
    assert "no table for 6" in new_person().say("BookRestaurant", **request)
