"""`parse` and `evaluate` on a Rasa archive or a project, and `parse --explain`."""

import json
import re
import shutil
import tarfile
from pathlib import Path

import numpy as np
import pytest

from promptslot.archive import open_model
from promptslot.results import Intent, Parse, ParsedRequest, Slot, Span
from promptslot_training.data.corpus import Example
from promptslot_training.data.reader import read_corpus
from promptslot_training.nearest import NearestExamples, model_encoder
from promptslot_training.report import explanation
from promptslot_training.report.terminal import print_parse


@pytest.fixture
def pack(write, tiny_model):
    """Write an archive of the tiny model, laid out as Rasa's are."""

    def write_archive(name, **options):
        ours = {"uses": "a.PromptedExtractor", "config": options, "resource": {"name": "ours"}}
        fallback = {"uses": "a.FallbackClassifier", "config": {"threshold": 1}}
        nodes = {"predict_schema": {"nodes": {"ours": ours, "fallback": fallback}}}
        with tarfile.open(write(name, b""), "w:gz", compresslevel=1) as archive:
            archive.add(tiny_model, "components/ours")
            archive.add(write("metadata.json", json.dumps(nodes)), "metadata.json")
        return Path(name)

    return write_archive


@pytest.fixture
def project(pack, write, tiny_data):
    write("bot/config.yml", "language: en")
    write("bot/data/nlu.yml", tiny_data.read_bytes())
    pack("bot/models/first.tar.gz")
    return Path("bot")


def values(promptslot, *arguments):
    _, printed = promptslot("parse", *arguments, "--json")
    return [entity["value"] for entity in json.loads(printed)["entities"]]


def test_an_archive_keeps_its_thresholds_unless_one_is_given(promptslot, pack):
    archive, text = pack("a.tar.gz", threshold=1, thresholds={"size": 0.1}), "a table for 4 in Oslo"
    assert values(promptslot, archive, text) == ["4"]
    assert values(promptslot, archive, text, "--threshold", 0.1) == ["4", "Oslo"]
    assert "under the fallback threshold of 1" in promptslot("parse", archive, text)[1]


def test_a_project_stands_for_its_newest_archive(promptslot, project, pack, write_nlu):
    data = write_nlu(weather=["weather in [Oslo](city)"])
    assert json.loads(promptslot("evaluate", project, data, "--json")[1])["f1"] == 1
    newest = pack("bot/models/a.tar.gz", threshold=1)
    assert json.loads(promptslot("evaluate", project, data, "--json")[1])["f1"] == 0
    assert "is the model" in promptslot("evaluate", project, data, "--errors", newest)[0]


def test_a_project_with_no_usable_archive_is_told_so(promptslot, project):
    archive = project / "models/first.tar.gz"
    archive.write_bytes(archive.read_bytes()[:5000])
    assert f"{archive} is damaged" in promptslot("parse", project, "hi")[0]
    shutil.rmtree(project / "models")
    assert "run `rasa train` first" in promptslot("parse", project, "hi")[0]


@pytest.mark.parametrize("model", ["bot", "bot/models", "bot/models/first.tar.gz"])
def test_explain_names_the_nearest_examples_by_file_and_line(promptslot, project, model):
    printed = promptslot("parse", model, "will it rain in Lima?", "--explain")[1]
    nearest = re.findall(r"like +[\d.]+ +bot/data/nlu.yml:(\d+) +weather: (.*)", printed)
    assert (len(nearest), nearest[0][1]) == (3, "will it rain in Lima")
    lines = (project / "data/nlu.yml").read_text().splitlines()
    assert lines[int(nearest[0][0]) - 1] == "    - will it rain in [Lima](city)"


def test_explain_needs_the_data_of_a_model_folder(promptslot, tiny_model, write_nlu):
    assert "needs --data" in promptslot("parse", tiny_model, "hey", "--explain")[0]
    data = write_nlu(greet=["hey"])
    _, printed = promptslot("parse", tiny_model, "hey", "--explain", "--data", data, "--json")
    nearest = {"place": "nlu.yml:4", "text": "hey", "intent": "greet", "similarity": 1}
    assert json.loads(printed)["requests"][0]["nearest"] == [nearest]


def test_a_classifier_finds_examples_by_meaning_and_through_typos(tiny_classified, tiny_data):
    with open_model(tiny_classified) as model:
        index = NearestExamples(read_corpus([tiny_data]).examples, model_encoder(model.folder))
    by_meaning, mended = index.find(["snowy or sunny tomorrow?", "wether in Oslo"], count=1)
    assert by_meaning[0].example.intent == "weather"
    assert (mended[0].example.text, round(mended[0].similarity, 1)) == ("weather in Oslo", 1)


def test_of_many_examples_the_model_reads_a_shortlist_once():
    read = []

    def encode(texts):
        read.extend(texts)
        return np.array([[1.0, 0] if "7" in text else [0, 1.0] for text in texts])

    examples = [Example(f"filler {'x' * n}", "a") for n in range(2, 40)] * 40
    explainer = explanation.Explainer([*examples, Example("room 7", "b")], encode)
    request = ParsedRequest("is room 7 free", 0, 14, Intent("b", 1.0))
    for _ in range(2):
        (nearest,) = explainer.explain(Parse(request.text, request.intent, requests=(request,)))
        assert (nearest[0].example.text, nearest[0].similarity) == ("room 7", 1)
    assert len(read) < len(examples) / 4
    assert read.count("room 7") == 1


def test_a_typed_slot_is_shown_with_its_value(promptslot, tiny_model, write):
    prompts = write("prompts.yml", "prompts: {book: {size: {type: number}, city: {type: number}}}")
    printed = promptslot("parse", tiny_model, "a table for six in Oslo", "--prompts", prompts)[1]
    assert re.search(r"size +\S+ +six = 6\n +unresolved city +\S+ +Oslo\n", printed)


def test_negated_values_are_shown_apart(capsys):
    text, intent = "Oslo, not Cork", Intent("go", 0.9)
    oslo, cork = (Span(Slot("city"), n, n + 4, *[text[n : n + 4]] * 2, 0.8) for n in (0, 10))
    request = ParsedRequest(text, 0, 14, intent, (oslo,), (cork,))
    print_parse(Parse(text, intent, requests=(request,)))
    lines = capsys.readouterr().out.splitlines()
    assert lines[2:] == ["  city      0.80  Oslo", "  not city  0.80  Cork"]
