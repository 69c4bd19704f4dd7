import shutil
import subprocess
import sys

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from promptslot import Request, SlotFiller
from promptslot.errors import DataError, MessageError, ModelError
from promptslot.folder import ModelFolder
from promptslot.runtimes.pytorch import CompiledRuntime, TorchRuntime, load_network

PARTS = ["a table for 4", "in Oslo", "will it rain", "hello", "six", "San Juan"]


@pytest.fixture(scope="module", params=["quick", "reader", "gpt2"])
def model(request, tiny_models):
    return tiny_models(request.param)


@pytest.fixture(scope="module")
def filler(model):
    return SlotFiller.load(model, "cpu")


def found(parse):
    return [(span.slot.name, span.text) for span in parse.entities]


def test_a_request_gets_its_intent_and_slots(filler):
    parse = filler.parse("book a table for three in New York")
    assert parse.intent.name == "book"
    assert found(parse) == [("size", "three"), ("city", "New York")]
    assert sum(intent.confidence for intent in parse.intent_ranking) == pytest.approx(1, abs=1e-4)
    filled = {"Book: the city is [New York]", "Book: which city? [New York]"}
    assert filled & set(filler.filled_prompts(parse))


def test_a_bare_answer_takes_the_answer_intent(filler):
    parse = filler.parse("Cork", requested_slot="city")
    assert (parse.intent.name, found(parse)) == ("inform", [("city", "Cork")])


def test_a_form_gets_the_role_that_it_asked_for(filler):
    assert found(filler.parse("Cork", requested_slot="city:home")) == [("city:home", "Cork")]


def test_an_unknown_requested_slot_changes_nothing(filler):
    assert filler.parse("weather in Oslo", "comment") == filler.parse("weather in Oslo")


def test_an_entity_is_found_under_an_intent_that_never_labels_it(filler):
    parse = filler.parse("a table for six in Lima", intent="greet")
    assert found(parse) == [("size", "six"), ("city", "Lima")]
    assert found(filler.parse("good morning")) == []


@pytest.mark.parametrize("text", ["", "  \n", "\u200b"])
def test_a_message_without_words_has_no_intent(filler, text):
    parse = filler.parse(text)
    assert (parse.intent.name, parse.entities) == (None, ())


@pytest.mark.parametrize("text", ["a" * 100_000, "!" * 5_000], ids=["characters", "words"])
def test_a_huge_message_is_refused_and_the_next_one_works(filler, text):
    with pytest.raises(MessageError, match="the limit is"):
        filler.parse(text)
    assert filler.parse("hello").intent.name == "greet"


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    parts=st.lists(
        st.text(max_size=6) | st.sampled_from([" Oslo ", "for 4 in ", ". "]), max_size=60
    ),
    asked=st.sampled_from([None, "city"]),
)
def test_spans_are_exact_and_apart_in_any_text(filler, parts, asked):
    text, done = "".join(parts), 0
    for span in filler.parse(text, asked).entities:
        assert done <= span.start < span.end
        assert text[span.start : span.end] == span.text
        done = span.end


@settings(max_examples=15, derandomize=True, deadline=None)
@given(
    st.lists(
        st.builds(
            Request,
            st.lists(st.sampled_from(PARTS), max_size=3).map(" ".join),
            st.sampled_from([None, None, "size"]),
        ),
        max_size=20,
    )
)
def test_messages_parse_together_as_they_do_alone(filler, requests):
    for request, together in zip(requests, filler.parse_many(requests), strict=True):
        alone = filler.parse(request.text, request.requested_slot)
        assert (together.intent.name, found(together)) == (alone.intent.name, found(alone))
        assert together.intent.confidence == pytest.approx(alone.intent.confidence, abs=0.02)


def test_each_entity_can_have_its_own_threshold(tiny_model):
    strict = SlotFiller.load(tiny_model, thresholds={"city": 1.0})
    assert found(strict.parse("a table for six in Lima")) == [("size", "six")]
    with pytest.raises(DataError, match="no entity 'town' among city, size"):
        SlotFiller.load(tiny_model, thresholds={"town": 0.5})


def test_the_half_precision_runtime_agrees_with_int8(filler, model):
    folder = ModelFolder(model)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    half = SlotFiller(folder, lambda own: TorchRuntime(load_network(own).to(device)))
    for text, asked in (("a table for 2 in San Juan", None), ("Oslo", "city"), ("hey", None)):
        ours, theirs = filler.parse(text, asked), half.parse(text, asked)
        assert (ours.intent.name, found(ours)) == (theirs.intent.name, found(theirs))
        assert np.isclose(ours.intent.confidence, theirs.intent.confidence, atol=0.02)


@pytest.mark.parametrize("head", ["intent", "word"])
def test_scores_that_overflow_are_an_error_and_not_an_empty_parse(tiny_model, head):
    def overflowing(folder):
        network = load_network(folder)
        network.heads[head].weight.fill_(torch.inf)
        return TorchRuntime(network)

    with pytest.raises(ModelError, match="overflowed"):
        SlotFiller(ModelFolder(tiny_model), overflowing).parse("a table for 2 in Oslo")


def test_the_compiled_runtime_takes_each_part_as_one_graph(tiny_model):
    def compiled(folder):
        return CompiledRuntime(load_network(folder), backend="eager", fullgraph=True)

    filler = SlotFiller(ModelFolder(tiny_model), compiled)
    assert found(filler.parse("a table for 2 in Oslo")) == [("size", "2"), ("city", "Oslo")]


def test_a_loaded_model_no_longer_needs_its_folder(tiny_model, tmp_path):
    loaded = SlotFiller.load(shutil.copytree(tiny_model, tmp_path / "model"))
    shutil.rmtree(tmp_path / "model")
    assert found(loaded.parse("weather in Oslo")) == [("city", "Oslo")]


def test_serving_on_a_cpu_needs_no_torch_rasa_or_hub(model):
    script = (
        "import sys, promptslot;"
        f"promptslot.SlotFiller.load({str(model)!r}, 'cpu').parse('hello');"
        "print(*{'torch', 'rasa', 'transformers', 'huggingface_hub'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
