import json
import subprocess
import sys
from dataclasses import replace

import pytest

from promptslot import Context, Intent, Parse, ParsedRequest, Request, Slot, SlotFiller, Span
from promptslot.errors import DataError, MessageError, ModelError
from promptslot.prompts import read_prompts
from promptslot.server.protocol import Call, ServedParse
from promptslot.values.resolver import MAX_VALUES, Resolver, resolver_of
from promptslot_training.data.reader import read_corpus
from promptslot_training.plan import make_plan
from promptslot_training.trainer import train

HERE = Context.from_dict({"reference_time": "2027-03-10T12:00:00Z", "timezone": "Europe/Oslo"})


@pytest.fixture
def typed(tmp_path):
    def prompts(**types):
        entries = "".join(f"    {slot}: {{type: {name}}}\n" for slot, name in types.items())
        (tmp_path / "prompts.yml").write_text(f"prompts:\n  book:\n{entries}")
        return read_prompts(tmp_path / "prompts.yml")

    return prompts


def parse_with(text, *parts, slot="when"):
    """A parse in which these parts of the text fill the slot."""
    spans = tuple(
        Span(Slot.from_name(slot), text.index(part), text.index(part) + len(part), part, part, 1.0)
        for part in parts
    )
    intent = Intent("book", 1.0)
    return Parse(text, intent, spans, requests=(ParsedRequest(text, 0, len(text), intent, spans),))


def test_a_value_is_resolved_under_any_intent_or_else_set_apart(tiny_model, typed):
    filler = SlotFiller.load(tiny_model, prompts=typed(size="number", city="time"))
    parse = filler.parse("book a table for three in Oslo").as_dict()
    [size], [city] = parse["entities"], parse["unresolved"]
    assert (size["entity"], size["text"], size["value"]) == ("size", "three", 3)
    assert size["additional_info"] == {"type": "value", "value": 3}
    assert (city["entity"], city["value"]) == ("city", "Oslo")
    assert parse["requests"][0]["entities"] == [size]
    assert filler.parse("six", "size").as_dict()["entities"][0]["value"] == 6


def test_values_and_their_context_pass_through_the_servers_json(tiny_model, typed):
    filler = SlotFiller.load(tiny_model, prompts=typed(size="time", city="number"))
    call = Call(Request("book a table for 4 in Oslo", context=HERE))
    assert Call.from_json(json.dumps(call.as_dict()).encode()) == call
    reply = json.loads(json.dumps(filler.parse_many([call.request])[0].as_dict()))
    assert reply["entities"][0]["value"] == "2027-03-10T16:00:00.000+01:00"
    assert ServedParse.from_dict(reply).as_dict() == reply
    with pytest.raises(MessageError, match="timezone must be a name such as"):
        Call.from_json(b'{"text": "hi", "timezone": "Oslo"}')


def test_a_role_has_its_entitys_type_and_a_range_is_seen_from_the_word_before():
    resolver = Resolver({"types": {"when": "time"}})

    def value(text):
        parse = resolver.resolved(parse_with(text, "5 to 8", slot="when:open"), HERE)
        return parse.entities[0].as_dict()["value"]

    at = "2027-03-10T{}:00.000+01:00".format
    assert value("at 5 to 8") == at("19:55")
    assert value("from 5 to 8") == {"from": at("17:00"), "to": at("20:00")}


def test_only_so_many_values_of_a_message_are_resolved():
    parse = parse_with("4", *["4"] * (MAX_VALUES + 2))
    parse = Resolver({"types": {"when": "number"}}).resolved(parse, None)
    assert (len(parse.entities), len(parse.unresolved)) == (MAX_VALUES, 2)


def test_a_type_is_stored_and_changes_neither_prompts_nor_the_cache_key(
    tmp_path, tiny_data, tiny_settings, typed
):
    corpus, prompts = read_corpus([tiny_data]), typed(size="number")
    assert make_plan(corpus, tiny_settings, prompts).key == make_plan(corpus, tiny_settings).key
    train(corpus, tmp_path / "model", replace(tiny_settings, epochs=1), prompts)
    assert SlotFiller.load(tmp_path / "model").types == {"size": "number"}


@pytest.mark.parametrize(
    ("slot", "language", "message"),
    [
        ("sise", "en", r"prompts.yml:3: there is no slot 'sise' .*did you mean 'size'"),
        ("size", "de", r"prompts.yml:3: types are for English, .* is 'de'"),
    ],
)
def test_a_type_that_cannot_work_stops_training(
    tmp_path, tiny_data, tiny_settings, typed, slot, language, message
):
    settings = replace(tiny_settings, language=language)
    with pytest.raises(DataError, match=message):
        train(read_corpus([tiny_data]), tmp_path / "model", settings, typed(**{slot: "number"}))


def test_a_missing_library_names_the_extra(monkeypatch):
    resolver_of.cache_clear()
    monkeypatch.delitem(sys.modules, "promptslot.values.money", raising=False)
    monkeypatch.setitem(sys.modules, "babel.numbers", None)
    with pytest.raises(ModelError, match=r"needs babel.*install promptslot\[types\]"):
        Resolver({"types": {"sum": "amount-of-money"}})


def test_only_what_is_used_is_loaded(tiny_model):
    script = f"""
import sys
from promptslot.values.resolver import resolver_of
assert not {{"onnxruntime", "torch", "rasa"}} & set(sys.modules)
from promptslot import SlotFiller
assert "unresolved" not in SlotFiller.load({str(tiny_model)!r}, "cpu").parse("for 4").as_dict()
assert not {{"babel", "holidays", "recognizers_text"}} & set(sys.modules)
resolver_of("number")
assert not {{"babel", "holidays", "recognizers_date_time"}} & set(sys.modules)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
