import json
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rapidfuzz.distance import OSA

from promptslot import Intent, Parse, Request, Slot
from promptslot_training.benchmarks.__main__ import main
from promptslot_training.benchmarks.figures import Figures
from promptslot_training.benchmarks.public.measures import intent_measures
from promptslot_training.benchmarks.public.sets import JOINERS, joined_pairs, read_set, with_typo
from promptslot_training.benchmarks.tasks import cases_of
from promptslot_training.data.corpus import Example
from promptslot_training.data.writer import write_examples

ROOT = Path(__file__).parents[2]
INTENTS = {
    "book": ["book a table", "a table for six", "book a table for three", "a table in Cork"],
    "weather": ["will it rain", "what is the forecast", "weather in Oslo", "will it rain in Lima"],
    "greet": ["hello", "hi there", "good morning", "hey"],
}
EXAMPLES = [Example(text, intent) for intent, texts in INTENTS.items() for text in texts]


def write_lines(path, lines):
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(json.dumps({"slots": [], **line}) + "\n" for line in lines))


@pytest.fixture
def sets(tmp_path, tiny_data):
    """`chat` has intents alone, and `cities` has slots and no dev split."""
    folder = tmp_path / "sets"
    folder.mkdir()
    lines = [{"text": example.text, "intent": example.intent} for example in EXAMPLES]
    write_lines(folder / "chat/dev.jsonl", lines)
    write_lines(folder / "chat/test.jsonl", [*lines, {"text": "zq 77", "intent": "out_of_scope"}])
    write_examples(folder / "chat/train.yml", EXAMPLES)
    city = {"slot": "city", "start": 0, "end": 4, "value": "Cork"}
    answer = {"text": "Cork", "intent": "inform", "slots": [city], "requested_slot": ["city", "x"]}
    write_lines(folder / "cities/test.jsonl", [answer, lines[-1]])
    shutil.copy(tiny_data, folder / "cities/train.yml")
    return folder


@pytest.fixture
def options(tmp_path, sets, tiny_backbone):
    (tmp_path / "docs").mkdir()
    shutil.copy(ROOT / "docs/public-sets.md", tmp_path / "docs")
    places = {"docs": tmp_path / "docs", "work": tmp_path / "work", "backbone": tiny_backbone}
    return ["public", str(sets), "--device=cpu", *(f"--{k}={v}" for k, v in places.items())]


def kept(tmp_path, system):
    return Figures(tmp_path / f"docs/figures/public/{system}.json").read()


@settings(derandomize=True, max_examples=200)
@given(st.text("abqQé1 ?", max_size=20), st.integers(0, 9))
def test_a_typo_is_one_edit_of_a_message_that_has_a_long_word(text, seed):
    has_long_word = any(len(text[n : n + 4]) == 4 and text[n : n + 4].isalpha() for n in range(20))
    assert OSA.distance(text, with_typo(text, seed)) == has_long_word
    assert with_typo(text, seed) == with_typo(text, seed)


def test_typos_are_of_five_kinds_and_spare_short_words():
    typos = {with_typo("to play it", seed) for seed in range(300)}
    assert {"to lpay it", "to pay it", "to pllay it", "to olay it", "to playit"} <= typos
    assert all(typo.startswith("to") and typo.endswith("it") for typo in typos)


def test_pairs_join_two_intents_in_order_in_every_way():
    examples = [Example("rain?", "weather"), Example("jazz", "play")] * 100
    pairs = joined_pairs(examples, 0)
    assert pairs == joined_pairs(examples, 0) != joined_pairs(examples, 1)
    assert {(text, *intents) for text, intents in pairs} <= {
        *((f"rain{joiner}jazz", "weather", "play") for joiner in JOINERS),
        *((f"jazz{joiner}rain?", "play", "weather") for joiner in JOINERS),
    }
    assert {text[4:].removesuffix("jazz").removesuffix("rain?") for text, _ in pairs} == {*JOINERS}


@dataclass
class Split:
    """A parse with several requests."""

    intent: Intent
    names: list[str]

    def as_dict(self):
        return {"requests": [{"intent": {"name": name}} for name in self.names]}


def test_the_measures_of_known_answers():
    answers = {
        ("rain", "weather"): Intent("weather", 0.95),
        ("snow", "weather"): Intent("weather", 0.35),
        ("sun", "weather"): Intent("weather", 0.4),
        ("jazz", "play"): Intent("weather", 0.75),
        ("tax", "out_of_scope"): Intent("play", 0.15),
        ("law", "out_of_scope"): Intent("play", 0.55),
    }
    cases = cases_of([Example(*key) for key in answers])
    known = {text: Parse(text, intent) for (text, _), intent in answers.items()}

    def parser(request):
        return known.get(request.text, Parse(request.text, Intent("other", 1.0)))

    assert intent_measures(cases, list(known.values()), parser, 0, True) == pytest.approx(
        {
            "accuracy": 3 / 4,
            "kept": 2 / 4,
            "refused": 1 / 2,
            "auroc": 6 / 8,
            "calibration_error": (0.05 + 0.65 + 0.6 + 0.75 + 0.15 + 0.55) / 6,
            "typo_loss": 2 / 4,  # "sun" is too short for one
            "both_right": 0,
            "split_wrongly": 0,
        }
    )


def test_a_pair_is_right_only_in_order():
    cases = cases_of([Example("sun", "weather"), Example("pop", "play")])

    def parser(request):
        return Split(Intent("weather", 1.0), ["weather", "play"][: 1 + (request.text != "sun")])

    figure = intent_measures(cases, [parser(case.request) for case in cases], parser, 0, True)
    assert (figure["both_right"], figure["split_wrongly"]) == (0.5, 0.5)


def test_the_first_slot_that_was_asked_for_is_passed_on(sets):
    asked, unasked = read_set(sets / "cities", "test").tests["test"]
    assert (asked.request, unasked.request) == (Request("Cork", Slot("city")), Request("hey"))


def test_ready_models_are_scored_once_and_the_docs_show_the_test_split(
    options, tmp_path, tiny_model, capsys
):
    for name in ("chat", "cities"):
        shutil.copytree(tiny_model, tmp_path / "ready" / name)
    (tmp_path / "ready/cities.seconds").write_text("1234\n")
    page, command = tmp_path / "docs/public-sets.md", [*options, f"--systems=old={tmp_path}/ready"]
    main([*command, "--split=dev"])
    assert "`old`" in capsys.readouterr().out and "`old`" not in page.read_text()
    main([*command, "--split=test"])
    figures, printed = kept(tmp_path, "old"), capsys.readouterr().out
    assert list(figures) == ["chat/dev", "chat/test", "cities/test"]
    assert figures["chat/test"]["accuracy"] == figures["chat/dev"]["accuracy"] > 0.6
    assert "auroc" in figures["chat/test"] and "auroc" not in figures["chat/dev"]
    assert "| `cities` | `old` | 100.0% | 100.0% | 1,234 s |" in page.read_text()
    for name in ("chat", "cities"):
        shutil.rmtree(tmp_path / "ready" / name)
    main([*command, "--split=test"])
    assert capsys.readouterr().out == printed


@pytest.mark.slow
@pytest.mark.parametrize("system", ["frozen", "diet", "default"])
def test_each_system_learns_its_training_data(options, tmp_path, system):
    sets = ["chat", "cities"] if system == "frozen" else ["chat"]  # it leaves out those with slots
    settings = ["--epochs=30", "--learning-rate=2e-3"]
    main([*options, *settings, "--split=test", f"--systems={system}", "--sets", *sets])
    ((key, figure),) = kept(tmp_path, system).items()
    assert key == "chat/test" and figure["accuracy"] > 0.8 and "training_s" in figure
    assert ("both_right" in figure) == (system == "default")
    if system == "frozen":  # an example is nearest to itself
        assert figure["auroc"] == 1


@pytest.mark.install
def test_setfit_installs_beside_the_locked_packages_and_learns(options, tmp_path, monkeypatch):
    uv, lock = Path(sys.executable).with_name("uv"), ROOT / "requirements.lock"
    resolve = [uv, "pip", "compile", "-", "-c", lock, "--no-annotate", "--no-header"]
    pins = subprocess.check_output([*resolve, "--python", sys.executable], input=b"setfit").split()
    added = sorted(set(pins) - set(lock.read_bytes().split()))
    install = [uv, "pip", "install", "--python", sys.executable, "--no-deps"]
    # In a folder of another name, dill would pickle these modules by value, and fail.
    subprocess.check_call([*install, "--target", tmp_path / "site-packages", *added])
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site-packages"))
    command = [sys.executable, "-m", "promptslot_training.benchmarks", *options]
    subprocess.check_call([*command, "--split=test", "--systems=setfit"], cwd=tmp_path)
    assert kept(tmp_path, "setfit")["chat/test"]["accuracy"] > 0.8


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--split=dev --sets cities", "no set 'cities' has dev.jsonl; these do: chat"),
        ("--split=dev --systems quick dieet", "there is no system 'dieet'"),
        ("--split=dev --systems old=nowhere", "there is no folder nowhere"),
        ("--split=test", r"cities/test.jsonl:2: expected JSON with text, intent and slots"),
    ],
)
def test_a_mistake_is_refused_before_any_training(options, sets, tmp_path, words, message):
    write_lines(sets / "cities/test.jsonl", [{"text": "a", "intent": "b"}, {"text": "a"}])
    with pytest.raises(SystemExit, match=message):
        main([*options, *words.split()])
    assert not (tmp_path / "work").exists()
