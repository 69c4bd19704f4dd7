"""The component inside Rasa's training and beside its other components, on a toy backbone."""

import asyncio
import http.server
import json
import re
import threading
from urllib.parse import parse_qs

import pytest
import yaml
from rasa.shared.exceptions import RasaException
from rasa.shared.nlu.training_data.message import Message

from promptslot.folder import ModelFolder
from promptslot_rasa.overlaps import OverlapResolvingMessage

OURS = "promptslot_rasa.PromptedExtractor"
REQUEST = "book a table for 4 in Lima"
FOUND = ["size=4", "city=Lima"]


@pytest.fixture
def ready(tiny_model):
    return {"name": OURS, "model": str(tiny_model)}


@pytest.fixture
def untrained(tiny_backbone):
    tiny = {"backbone": str(tiny_backbone), "fine_tuning_rate": 2e-3, "epochs": 12}
    return {"name": OURS, "preset": "quick", "sentence_encoder": "none", **tiny}


class Duckling(http.server.BaseHTTPRequestHandler):
    """Answers `POST /parse` as Duckling does, for single digits."""

    def do_POST(self):
        text = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())["text"][0]
        numbers = [
            {"body": c, "start": n, "end": n + 1, "dim": "number", "latent": False}
            | {"value": {"type": "value", "value": int(c)}}
            for n, c in enumerate(text)
            if c.isdigit()
        ]
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(numbers).encode())


@pytest.fixture
def duckling():
    with http.server.HTTPServer(("127.0.0.1", 0), Duckling) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield {"name": "DucklingEntityExtractor", "url": f"http://127.0.0.1:{server.server_port}"}
        server.shutdown()


def cached_models(bot):
    return {path: path.stat().st_mtime_ns for path in bot.folder.glob("cache/models/*/read.onnx")}


def test_only_a_change_to_examples_or_prompts_fine_tunes_again(tiny_bot, untrained):
    first = cached_models(tiny_bot.configure(untrained).train())
    assert len(first) == 1

    rules = yaml.safe_load((tiny_bot.folder / "data/rules.yml").read_text())
    rules["rules"].append(
        {"rule": "new", "steps": [{"intent": "weather"}, {"action": "utter_rain"}]}
    )
    (tiny_bot.folder / "data/rules.yml").write_text(yaml.safe_dump(rules))
    assert cached_models(tiny_bot.configure(untrained | {"threshold": 0.2}).train()) == first
    assert tiny_bot.talk("weather in Oslo").latest_bot_utterance.text == "Rain"

    (tiny_bot.folder / "prompts.yml").write_text("prompts: {book: {city: {question: 'Where?'}}}")
    assert len(cached_models(tiny_bot.train())) == 2


def test_finetune_goes_on_from_the_earlier_model(tiny_bot, untrained):
    earlier = tiny_bot.configure(untrained).train().archive
    before = cached_models(tiny_bot)
    with (tiny_bot.folder / "data/nlu.yml").open("a") as file:
        file.write("    - [Cork](city) then\n")
    tiny_bot.train(model_to_finetune=earlier, finetuning_epoch_fraction=0.05)
    [graph] = cached_models(tiny_bot).keys() - before
    assert ModelFolder(graph.parent).config["settings"]["epochs"] == 1  # too few to learn afresh
    assert tiny_bot.found(REQUEST) == FOUND


def test_options_left_over_from_diet_do_no_harm_and_are_named(tiny_bot, untrained, caplog):
    diet = {"epochs": 100, "learning_rate": 0.001, "batch_size": [64, 256], "random_seed": 1}
    [graph] = cached_models(tiny_bot.configure(untrained | diet).train())
    settings = ModelFolder(graph.parent).config["settings"]
    assert (settings["learning_rate"], settings["batch_size"]) == (2e-3, 16)
    assert settings["epochs"] <= 30
    assert "ignores these options: batch_size, learning_rate, random_seed." in caplog.text
    assert "`epochs` is ignored" in caplog.text


def test_a_model_from_the_environment_is_announced(tiny_bot, tiny_model, caplog):
    import rasa

    with tiny_bot.configure(OURS).entered(), pytest.MonkeyPatch.context() as patch:
        patch.setenv("PROMPTSLOT_MODEL", str(tiny_model))
        rasa.train("domain.yml", "config.yml", "data")
    assert f"PROMPTSLOT_MODEL is set, so the model in {tiny_model}" in caplog.text
    assert "ignores" not in caplog.text and not cached_models(tiny_bot)


def test_an_archive_that_asks_for_a_gpu_serves_without_one(tiny_bot, ready, caplog, monkeypatch):
    monkeypatch.setattr("promptslot.runtimes._has_cuda", lambda: False)
    assert tiny_bot.configure(ready | {"device": "cuda"}).train().found(REQUEST) == FOUND
    assert "runs on the CPU" in caplog.text


def test_single_messages_stay_on_the_cpu_unless_the_gpu_is_named(tiny_bot, ready, monkeypatch):
    monkeypatch.setattr("promptslot.runtimes._has_cuda", lambda: True)
    monkeypatch.setattr("promptslot.runtimes.pytorch.load_network", pytest.fail)
    assert tiny_bot.configure(ready).train().found(REQUEST) == FOUND


def test_the_projects_language_reaches_training_unless_it_is_rasas_default(tiny_bot, untrained):
    def language_trained(of_project, **own):
        before = cached_models(tiny_bot)
        tiny_bot.configure(untrained | {"epochs": 1} | own, language=of_project).train()
        [graph] = cached_models(tiny_bot).keys() - before
        return ModelFolder(graph.parent).config["settings"]["language"]

    german = ["ich möchte bitte einen Tisch in [Bonn](city)", "wie ist das Wetter in [Ulm](city)"]
    nlu = [
        {"intent": i, "examples": f"- {t}"} for i, t in zip(("book", "greet"), german, strict=True)
    ]
    (tiny_bot.folder / "data/nlu.yml").write_text(yaml.safe_dump({"nlu": nlu}))
    assert language_trained("en") == "de"
    assert language_trained("nl") == "nl"
    assert language_trained("nl", language="en") == "en"


def test_cross_validation_scores_the_entities(tiny_bot, untrained):
    from rasa.nlu.test import cross_validate
    from rasa.shared.nlu.training_data.loading import load_data

    with tiny_bot.configure(untrained | {"epochs": 30}).entered():
        scores = cross_validate(load_data("data/nlu.yml"), 2, "config.yml", disable_plotting=True)
        _, entities, _ = asyncio.run(scores)
    assert min(entities.test["PromptedExtractor"]["F1-score"]) > 0.5


@pytest.mark.parametrize("duckling_first", [True, False])
def test_beside_duckling_each_slot_gets_one_value(tiny_bot, ready, duckling, duckling_first):
    def with_slots(**entities):
        domain = yaml.safe_load((tiny_bot.folder / "domain.yml").read_text())
        domain["entities"] = ["city", "size", "number"]
        domain["slots"] = {
            slot: {"type": "list", "mappings": [{"type": "from_entity", "entity": e} for e in own]}
            for slot, own in entities.items()
        }
        (tiny_bot.folder / "domain.yml").write_text(yaml.safe_dump(domain))
        tracker = tiny_bot.configure(*pipeline).train().talk(REQUEST)
        return {slot: tracker.get_slot(slot) for slot in entities}

    rule = {"rule": "book", "steps": [{"intent": "book"}, {"action": "utter_hi"}]}
    (tiny_bot.folder / "data/rules.yml").write_text(yaml.safe_dump({"rules": [rule]}))
    pipeline = [duckling, ready] if duckling_first else [ready, "EntitySynonymMapper", duckling]
    assert with_slots(party=["size"], count=["number"]) == {"party": ["4"], "count": [4]}
    assert with_slots(party=["size", "number"], town=["city"]) == {"party": [4], "town": ["Lima"]}
    assert json.loads(json.dumps(tiny_bot.parse(REQUEST)))["entities"]


@pytest.mark.parametrize(
    ("text", "ours", "expected"),
    [
        ("4 at Studio 54", {"size": "4", "venue": "Studio 54"}, ["4", "Studio 54", 4]),
        ("for 4 people", {"size": "4 people"}, ["4 people", 4]),
        ("for 4", {"number": "4"}, [4]),
    ],
)
def test_a_number_in_a_name_is_not_the_one_that_was_meant(text, ours, expected):
    def entity(kind, start, end, value, extractor):
        return {"entity": kind, "start": start, "end": end, "value": value, "extractor": extractor}

    entities = [
        entity(kind, text.index(typed), text.index(typed) + len(typed), typed, "PromptedExtractor")
        for kind, typed in ours.items()
    ] + [
        entity("number", *digits.span(), int(digits[0]), "DucklingEntityExtractor")
        for digits in re.finditer(r"\d+", text)
    ]
    message = OverlapResolvingMessage(Message({"text": text}), ours, [])
    message.set("entities", entities)
    assert [own["value"] for own in message.get("entities")] == expected


def test_other_extractors_double_nothing(tiny_bot, ready):
    with (tiny_bot.folder / "data/nlu.yml").open("a") as file:
        file.write("- lookup: city\n  examples: |\n    - Lima\n")
    pipeline = ("WhitespaceTokenizer", "RegexEntityExtractor", ready, "CRFEntityExtractor")
    entities = tiny_bot.configure(*pipeline).train().parse(REQUEST)["entities"]
    assert [(e["value"], e["extractor"]) for e in entities] == [
        ("4", "PromptedExtractor"),
        ("Lima", "PromptedExtractor"),
    ]


def test_it_can_leave_the_intent_to_diet(tiny_bot, ready):
    diet = {"name": "DIETClassifier", "epochs": 12, "number_of_transformer_layers": 0}
    tiny_bot.configure(
        "WhitespaceTokenizer",
        "CountVectorsFeaturizer",
        diet | {"learning_rate": 0.02, "random_seed": 1, "run_eagerly": True},
        ready | {"intent_classification": False},
    ).train()
    assert tiny_bot.parse(REQUEST)["intent"]["name"] == "book"
    assert tiny_bot.found(REQUEST) == FOUND


def test_an_earlier_classifier_decides_the_intent_and_its_prompts(tiny_bot, ready):
    (tiny_bot.folder / "data/rules.yml").unlink()
    keywords = [
        {"intent": "greet", "examples": "- hello"},
        {"intent": "book", "examples": "- seat"},
    ]
    (tiny_bot.folder / "data/nlu.yml").write_text(yaml.safe_dump({"nlu": keywords}))
    tiny_bot.configure("KeywordIntentClassifier", ready | {"intent_classification": False}).train()
    parse = tiny_bot.parse(f"hello {REQUEST}")
    assert (parse["intent"]["name"], len(parse["entities"])) == ("greet", len(FOUND))
    assert [len(tiny_bot.parse(text)["prompts"]) for text in ("hello", "seat")] == [0, 2]


def test_odd_messages_cost_no_turn(tiny_bot, ready):
    tiny_bot.configure(ready, "FallbackClassifier").train()
    for text in ("", "word " * 20_000):
        assert tiny_bot.parse(text)["intent"]["name"] == "nlu_fallback"
    assert tiny_bot.found('/book{"city": "Rome"}') == ["city=Rome"]
    assert tiny_bot.talk("x" * 100_000, "🙂", "hello").latest_bot_utterance.text == "Hi"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"treshold": 0.5}, "no option 'treshold'; did you mean 'threshold'"),
        ({"thresholds": {"town": 0.5}}, "no entity 'town' among city, size"),
        ({"model": "gone"}, "cannot read the model in gone"),
        ({"model": None, "prompts": "gone.yml"}, r"gone\.yml: No such file"),
    ],
)
def test_a_bad_option_stops_training_in_one_line(tiny_bot, ready, options, message):
    with pytest.raises(RasaException, match=message):
        tiny_bot.configure(ready | options).train()


@pytest.mark.parametrize("preset", ["reader", "gpt2"])
def test_a_new_prompt_adds_a_slot_and_trains_nothing(
    tiny_bot, untrained, tiny_gpt2, preset, monkeypatch
):
    monkeypatch.setenv("PROMPTSLOT_PRESET", preset)
    backbone = {"backbone": str(tiny_gpt2)} if preset == "gpt2" else {}
    tiny_bot.configure(untrained | backbone | {"epochs": 40}).train()
    assert tiny_bot.found(REQUEST) == FOUND
    cached = sorted(tiny_bot.folder.glob("cache/models/*"))
    assert preset in [ModelFolder(path).preset for path in cached]

    (tiny_bot.folder / "prompts.yml").write_text("prompts: {greet: {name: {question: Who is it}}}")
    [prompt] = tiny_bot.train().parse("hello")["prompts"]
    assert prompt.startswith("Who is it")
    assert sorted(tiny_bot.folder.glob("cache/models/*")) == cached


def test_requests_and_fallbacks_reach_rasas_parse_data(tiny_bot, tiny_classified):
    ours = {"name": "promptslot_rasa.PromptedExtractor", "model": str(tiny_classified)}
    tiny_bot.configure(ours, {"name": "FallbackClassifier", "threshold": 0.4}).train()
    text = "will it rain in Oslo and book a table for six in Lima"
    requests = tiny_bot.parse(text)["requests"]
    assert [(one["text"], one["intent"]["name"]) for one in requests] == [
        ("will it rain in Oslo", "weather"),
        ("book a table for six in Lima", "book"),
    ]
    assert [entity["value"] for entity in requests[1]["entities"]] == ["six", "Lima"]
    assert tiny_bot.found(text) == ["city=Oslo"]
    assert tiny_bot.parse("who wrote Hamlet")["intent"]["name"] == "nlu_fallback"


def test_free_text_in_a_form_changes_no_other_slot(tiny_bot, ready):
    asked = [{"active_loop": "note_form", "requested_slot": "note"}]
    domain = yaml.safe_load((tiny_bot.folder / "domain.yml").read_text())
    domain["slots"] = {
        "city": {"type": "any", "mappings": [{"type": "from_entity", "entity": "city"}]},
        "note": {"type": "any", "mappings": [{"type": "from_text", "conditions": asked}]},
    }
    domain["forms"] = {"note_form": {"required_slots": ["note"], "ignored_intents": ["weather"]}}
    domain["responses"]["utter_ask_note"] = [{"text": "Anything to add?"}]
    steps = [{"intent": "book"}, {"action": "note_form"}, {"active_loop": "note_form"}]
    ending = [{"action": "note_form"}, {"active_loop": None}, {"action": "utter_hi"}]
    done = {"rule": "done", "condition": [{"active_loop": "note_form"}], "steps": ending}
    rules = {"version": "3.1", "rules": [{"rule": "note", "steps": steps}, done]}
    (tiny_bot.folder / "domain.yml").write_text(yaml.safe_dump(domain))
    (tiny_bot.folder / "data/rules.yml").write_text(yaml.safe_dump(rules))
    tiny_bot.configure(ready).train()

    tracker = tiny_bot.talk(REQUEST, note := "a table for six in Oslo")
    assert (tracker.get_slot("city"), tracker.get_slot("note")) == ("Lima", note)
    aside = tiny_bot.last_parse(REQUEST, "will it rain in Oslo")
    assert [entity["value"] for entity in aside["entities"]] == ["Oslo"]
