from importlib import resources
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from promptslot import Slot
from promptslot.errors import DataError
from promptslot.prompts import Prompt, made_prompt, read_prompts, write_prompts

SNIPS_PROMPTS = resources.files("promptslot_training.data") / "snips_prompts.yml"


def test_the_assistant_has_a_written_prompt_for_each_of_the_53_snips_pairs():
    snips = read_prompts(SNIPS_PROMPTS)
    assert len(snips) == 53
    assert (
        snips.keys() <= read_prompts(Path(__file__).parents[2] / "rasa_project/prompts.yml").keys()
    )
    for pair, prompt in snips.items():
        made = made_prompt(*pair)
        assert prompt.question != made.question
        assert prompt.continuation != made.continuation


def test_a_prompt_is_made_from_names():
    assert made_prompt("BookFlight", Slot("city_name", "origin")) == Prompt(
        "Book flight: which origin city name?", "Book flight: the origin city name is ___"
    )


def test_prompts_survive_being_written(tmp_path):
    prompts = {("no", "city:to#1"): Prompt("Wohin: né?", "'Nach' ___ # bitte")}
    write_prompts(tmp_path / "prompts.yml", prompts)
    assert read_prompts(tmp_path / "prompts.yml") == prompts


def test_a_type_is_no_prompt_and_survives_being_written(tmp_path):
    path = tmp_path / "prompts.yml"
    path.write_text(
        "prompts:\n  pay:\n    sum: {type: amount of money}\n"
        "    day: {type: time, question: 'When?'}\n"
    )
    for _ in range(2):
        prompts = read_prompts(path)
        assert {key: one.only for key, one in prompts.items()} == {("pay", "day"): "question"}
        types = {slot: given.name for slot, given in prompts.types.items()}
        assert types == {"sum": "amount-of-money", "day": "time"}
        write_prompts(path, prompts)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("continuation: no blank here", r"yml:4: a continuation has one blank"),
        (
            "questoin: Where?",
            r"yml:4: expected 'question', 'continuation' or 'type', not 'questoin'",
        ),
        ("type: date", r"yml:4: a type is one of number, time, .*, not 'date'"),
        ("type: [time]", r"yml:4: a type is one of"),
        ("type: time\n  move:\n    city: {type: number}", r"yml:6: 'city' has the type 'time' at"),
        ("question: [a, b]", r"yml:4: expected a sentence"),
        ("question: a: b", r"yml:4: not valid YAML"),
        ("question: A\n      question: B", r"yml:5: 'question' is given twice"),
        ("question: " + "[" * 60 + "]" * 60, r"yml:4: more than 50 levels"),
        ("question: &a [*a]", r"yml:4: more than 50 levels or 2,000,000 items"),
    ],
    ids=range(10),
)
def test_a_fault_is_named_with_its_line(tmp_path, entry, message):
    path = tmp_path / "prompts.yml"
    path.write_text(f"prompts:\n  book:\n    city:\n      {entry}\n")
    with pytest.raises(DataError, match=message):
        read_prompts(path)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(place=st.integers(0, 400), length=st.integers(0, 9), junk=st.binary(max_size=6))
def test_a_mangled_file_is_read_or_refused_in_one_line(tmp_path_factory, place, length, junk):
    content = SNIPS_PROMPTS.read_bytes()[:400].rpartition(b"\n")[0]
    path = tmp_path_factory.getbasetemp() / "mangled.yml"
    path.write_bytes(content[:place] + junk + content[place + length :])
    try:
        prompts = read_prompts(path)
    except DataError as error:
        assert str(error).startswith(str(path))
    else:
        assert all(prompt.continuation.count("___") == 1 for prompt in prompts.values())
