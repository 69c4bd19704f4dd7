from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from promptslot import Slot
from promptslot.errors import DataError
from promptslot_training.benchmarks.tasks import Sources, read_bio, read_cases, runs_of

DATA = Path(__file__).parents[1] / "data"


def values(example):
    return [(one.slot.name, example.text[one.start : one.end]) for one in example.annotations]


def write_bio(folder, words, tags, intents):
    for name, text in (("seq.in", words), ("seq.out", tags), ("label", intents)):
        (folder / name).write_text(text)


def test_bio_files_become_spans(tmp_path):
    write_bio(tmp_path, "play  r&b by la india  \r\n", "O B-genre O B-artist I-artist \n", "Play\n")
    (example,) = read_bio(tmp_path)
    assert (example.intent, values(example)) == ("Play", [("genre", "r&b"), ("artist", "la india")])


def test_a_missing_tag_is_refused_with_its_line(tmp_path):
    write_bio(tmp_path, "hi\nplay jazz\n", "O\nO\n", "Greet\nPlay\n")
    with pytest.raises(DataError, match=r"seq\.out:2: expected 2 tags"):
        read_bio(tmp_path)


@settings(derandomize=True, max_examples=100)
@given(st.lists(st.sampled_from(["O", "B-a", "I-a", "B-b", "I-b"])))
def test_runs_cover_each_tagged_word_once_and_break_at_every_b(tags):
    runs = runs_of(tags)
    covered = [(n, slot.name) for slot, first, last in runs for n in range(first, last + 1)]
    assert covered == [(n, tag[2:]) for n, tag in enumerate(tags) if tag != "O"]
    firsts = {first for _, first, _ in runs}
    assert all(n in firsts for n, tag in enumerate(tags) if tag[0] == "B")
    assert all(tags[n][0] == "B" or n == 0 or tags[n - 1][2:] != tags[n][2:] for n in firsts)


def test_form_answers_get_the_question_of_their_block_or_their_own(tmp_path):
    (tmp_path / "test.yml").write_text(
        "nlu:\n"
        "- intent: inform\n  metadata: {requested_slot: 'city:to', topic: fly}\n"
        "  examples: |\n    - Oslo\n"
        "- intent: inform\n  examples:\n"
        "  - text: four\n    metadata: {requested_slot: size}\n  - text: maybe\n"
        "- intent: greet\n  examples: |\n    - hi"
    )
    requests = [case.request for case in read_cases(tmp_path / "test.yml")]
    assert [(one.text, one.requested_slot, one.topic) for one in requests] == [
        ("Oslo", Slot("city", "to"), "fly"),
        ("four", Slot("size"), None),
        ("maybe", None, None),
        ("hi", None, None),
    ]


def test_a_projects_form_slots_are_mapped_to_entities():
    cases = Sources(data=DATA).task("project-travel", 0).tests["test"]
    asked = {case.request.text: case.request.requested_slot for case in cases}
    assert (asked["Tallinn"], asked["biz please"]) == (Slot("city", "from"), Slot("cabin"))


def test_every_development_domain_is_a_row():
    sources = Sources(data=DATA)
    tasks = [sources.task(row, 0) for row in sources.expand("domain")]
    assert len(tasks) >= 3
    assert any(case.request.requested_slot for task in tasks for case in task.tests["test"])


def test_training_unlabelled_and_test_messages_are_apart(snips, data):
    task = Sources(snips, data=data).task("snips-10", 1)
    parts = [
        {example.text for example in task.corpus.examples},
        set(task.unlabelled),
        {case.request.text for case in task.tests["test"]},
    ]
    assert list(map(len, parts)) == [70, 7 * 56, 28]
    assert len(set.union(*parts)) == sum(map(len, parts))
    assert values(task.tests["lower"][0].example) == [("city", "izmir 66")]


def test_an_intent_that_is_left_out_leaves_no_example_or_prompt(snips):
    sources = Sources(snips, others=5)
    without, with_50 = (sources.task(f"{kind}-RateBook", 0) for kind in ("unseen", "unseen50"))
    assert len(without.corpus.examples) == 30
    assert "RateBook" not in {e.intent for e in without.corpus.examples}
    assert "RateBook" not in {intent for intent, _ in without.prompts}
    assert {intent for intent, _ in without.added_prompts} == {"RateBook"}
    assert {case.request.intent for case in without.tests["test"]} == {"RateBook"}
    assert [e.intent for e in with_50.corpus.examples] == ["RateBook"] * 50
    assert with_50.continues == "unseen-RateBook"
