"""`promptslot-assistant compare`."""

import re
from collections import Counter
from pathlib import Path
from unittest import mock

import pytest
import yaml

from promptslot.errors import DataError
from promptslot_training.data.corpus import Corpus, Example
from promptslot_training.data.reader import read_corpus

pytest.importorskip("rasa")

from promptslot_rasa.cli import main
from promptslot_rasa.comparison.cross_validation import make_folds
from promptslot_rasa.comparison.pipelines import choose_pipelines

TRAVEL = Path(__file__).parents[1] / "data/projects/travel"

# A component of the project's own, which fails on a sentence that it was trained on.
OWN_COMPONENT = """
import json
from typing import List
from rasa.engine.graph import GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe as Recipe
from rasa.shared.nlu.training_data.training_data import TrainingData
from rasa.shared.nlu.training_data.message import Message
from rasa.engine.storage.resource import Resource

@Recipe.register([Recipe.ComponentType.ENTITY_EXTRACTOR], is_trainable=True)
class Witness(GraphComponent):
    def __init__(self, storage, resource):
        self.storage, self.resource = storage, resource

    @classmethod
    def create(cls, config, model_storage, resource, execution_context):
        return cls(model_storage, resource)

    @classmethod
    def load(cls, config, model_storage, resource, execution_context, **kwargs):
        witness = cls(model_storage, resource)
        with model_storage.read_from(resource) as folder:
            witness.seen = json.loads((folder / "seen").read_text())
        return witness

    def train(self, training_data: TrainingData) -> Resource:
        with self.storage.write_to(self.resource) as folder:
            texts = [message.get("text") for message in training_data.nlu_examples]
            (folder / "seen").write_text(json.dumps(texts))
        return self.resource

    def process(self, messages: List[Message]) -> List[Message]:
        for message in messages:
            assert message.get("text") not in self.seen, "a held-out sentence was trained on"
        return messages
"""


def compare(*arguments):
    with mock.patch("sys.argv", ["promptslot-assistant", "compare", *map(str, arguments)]):
        main()


def kinds(pipeline):
    return [component["name"].rpartition(".")[2] for component in pipeline.config["pipeline"]]


def write_config(write, name, *components):
    return write(name, yaml.safe_dump({"language": "en", "pipeline": list(components)}))


def test_folds_share_out_each_intent_and_keep_the_word_lists():
    corpus = read_corpus([TRAVEL])
    folds = make_folds(corpus, 3, seed=0)
    assert Counter(e for fold in folds for e in fold.held_out) == Counter(corpus.examples)
    for training, held_out in folds:
        assert set(training.examples) == set(corpus.examples) - set(held_out)
        assert {e.intent for e in held_out} == {e.intent for e in corpus.examples}
        assert (training.lookups, training.regexes) == (corpus.lookups, corpus.regexes)
        assert training.synonyms == corpus.synonyms
    assert folds == make_folds(corpus, 3, seed=0) != make_folds(corpus, 3, seed=1)


def test_near_copies_stay_in_one_fold():
    corpus = Corpus([Example(text, "greet") for text in ("hi", "Hi!", "HI", "good day")])
    assert sorted(len(fold.held_out) for fold in make_folds(corpus, 2, seed=0)) == [1, 3]
    for n_folds in (1, 3):
        with pytest.raises(DataError, match="cannot make"):
            make_folds(corpus, n_folds, seed=0)


def test_our_pipeline_takes_the_projects_fallback_and_language():
    present, ours = choose_pipelines(TRAVEL.with_name("pizzeria_de") / "config.yml", None)
    assert kinds(ours) == ["PromptedExtractor", "FallbackClassifier"]
    assert ours.components("FallbackClassifier") == present.components("FallbackClassifier")
    assert ours.config["language"] == "de"


def test_an_empty_pipeline_is_rasas_default(write):
    present, _ = choose_pipelines(write("config.yml", "pipeline:\n# filled in by Rasa"), None)
    assert "DIETClassifier" in kinds(present)
    assert present.left_out == ["ResponseSelector"]


def test_a_project_that_has_switched_is_trained_afresh_against_the_default(write):
    component = {"name": "promptslot_rasa.PromptedExtractor", "seed": 3}
    default, ours = choose_pipelines(write_config(write, "c.yml", component | {"model": "m"}), None)
    assert "DIETClassifier" in kinds(default)
    assert ours.config["pipeline"] == [component]


@pytest.mark.parametrize("config", ["pipeline: [", "pipeline: spacy", "recipe: graph.v1", "- 1"])
def test_a_bad_config_is_named(write, config):
    with pytest.raises(DataError, match=r"^config\.yml"):
        choose_pipelines(write("config.yml", config), None)


def test_a_pipeline_that_cannot_train_stops_with_its_cause(write, tiny_data):
    write_config(write, "config.yml", {"name": "NoSuchComponent"})
    with pytest.raises(SystemExit, match=r"the present pipeline failed: .*NoSuchComponent"):
        compare("--data", tiny_data)


def test_a_real_comparison_leaves_only_its_report(write, tiny_data, tiny_backbone, monkeypatch):
    monkeypatch.setenv("PROMPTSLOT_MODEL", "a model that must not be used")
    write("bot/data/nlu.yml", tiny_data.read_text())
    write("bot/data/cities.yml", "nlu:\n- lookup: city\n  examples: |\n    - Oslo")
    write("bot/witness.py", OWN_COMPONENT)
    names = ["WhitespaceTokenizer", "RegexEntityExtractor", "witness.Witness"]
    write_config(write, "bot/config.yml", *({"name": name} for name in names))
    tiny = {"backbone": str(tiny_backbone), "fine_tuning_rate": 2e-3, "epochs": 40}
    candidate = write_config(
        write,
        "candidate.yml",
        {"name": "promptslot_rasa.PromptedExtractor", "preset": "quick", **tiny},
        {"name": "FallbackClassifier", "threshold": 1.0},
    )
    off_topic = write("off-topic.txt", "who wrote Hamlet\nmy cat is asleep\nsell my shares\n")
    before = set(Path().rglob("*"))

    compare("bot", "--folds", "2", "--candidate", candidate, "--off-topic", off_topic)

    assert set(Path().rglob("*")) - before == {Path("promptslot-compare.html")}
    page = Path("promptslot-compare.html").read_text(encoding="utf-8")
    rows = re.findall(r'<th scope="row">(.*?)</th>(.*)', page)
    figures = {name: re.findall(r">([^<]+)</td>", cells) for name, cells in rows}
    assert figures["city"][:2] == ["44", "30.8"]  # the lookup table finds Oslo: 8 of 44 cities
    assert float(figures["city"][2]) > 80
    assert float(figures["Intent accuracy"][1]) > 80  # although nearly everything falls back
    assert figures["Fallback rate"][0] == "-"
    assert float(figures["Fallback rate"][1]) > 80
    assert figures["0.4"][:3] == ["0.0", "0.0", "100.0"]  # the present one names no intents
    assert float(figures["0.4"][3]) < 20
    assert "candidate is better" in page
