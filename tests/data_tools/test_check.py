"""`promptslot check`."""

import re
from pathlib import Path

import pytest

from promptslot.prompts import read_prompts

PROJECTS = Path(__file__).parents[1] / "data/projects"
GO = [f"fly to [{city}](city)" for city in ("Cork", "Oslo", "Lima", "Rome", "New York")]


def test_clean_data_passes(promptslot, write_nlu):
    summary = "5 examples, 1 intent, 1 slot: 0 errors, 0 warnings.\n"
    assert promptslot("check", write_nlu(go=GO), "--strict") == (0, summary)


@pytest.mark.parametrize(
    ("example", "message"),
    [
        ("visit [Bonn] (city)", "broken markup near"),
        ("visit [Bonn](city", "broken markup near"),
        ("visit Bonn](city)", "broken markup near"),
        ('visit Bonn{"entity": "city"}', "broken markup near"),
        ("visit [Bonn](city or [Ulm](city)", "broken markup: 'Bonn' has the entity name"),
        ("visit [Bonn][city]", "broken markup"),
        ("visit[ Bonn](city)", "starts or ends with a space"),
        ("visit [Bon](city)n", "cuts a word"),
        ('[Bonn][{"entity": "city"}, {"entity": "town"}]', "city and town overlap on 'Bonn'"),
        ("Fly to [Cork](town)", "is town='cork' here, but city='cork' at nlu.yml:4"),
        ("visit [Bonn](City)", "the slot 'City' is spelt 'city' elsewhere"),
        ("visit new york now", "'new york' looks unlabelled: it is city at nlu.yml:8"),
        ("go to Bonn", "'Bonn' looks unlabelled: 'to' is usually followed by city"),
        ("leave on [Monday](day)", "the slot 'day' has only 1 example;"),
    ],
)
def test_a_doubtful_example_is_named_by_line(promptslot, write_nlu, example, message):
    path = write_nlu(go=[*GO, example])
    status, printed = promptslot("check", path)
    assert status == 0
    assert re.search(rf"^nlu.yml:9: warning: .*{re.escape(message)}", printed, re.MULTILINE)
    assert promptslot("check", path, "--strict")[0] == 1


def test_one_sentence_under_two_intents_names_both_places(promptslot, write_nlu):
    files = write_nlu("a.yml", go=GO), write_nlu("b.yml", stay=GO[:1])
    message = "b.yml:4: warning: conflict: 'fly to Cork' is stay here, but go at a.yml:4"
    assert message in promptslot("check", *files)[1]


def test_a_value_known_only_from_a_lookup_table_looks_unlabelled(promptslot, write, write_nlu):
    table = write("table.yml", "nlu:\n- lookup: city\n  examples: |\n    - St. Ives")
    printed = promptslot("check", write_nlu(go=[*GO, "visit st. ives"]), table)[1]
    assert "'st. ives' looks unlabelled: it is city in its lookup table" in printed


def test_what_is_rightly_unlabelled_or_labelled_twice_is_left_alone(promptslot, write_nlu):
    path = write_nlu(
        go=[*GO, "fly to [Nice](city)", "a nice trip", "nice seats please"],
        chat=["is Oslo cold", "who runs Rome", "a joke", "sing", "dance"],
        inform=[f"[{n}]({slot})" for n in range(5) for slot in ("seats", "nights")],
    )
    assert promptslot("check", path, "--strict")[0] == 0


def test_every_unlabelled_name_in_the_helpdesk_is_found(promptslot):
    printed = promptslot("check", PROJECTS / "helpdesk")[1]
    assert len(re.findall("the answer .* looks unlabelled", printed)) == 15


def test_all_errors_are_listed_in_one_run(promptslot, write, write_nlu):
    write_nlu("data/a.yml", go=[*GO, "[a]{oops}", "[b]{oops}"])
    write("data/b.yml", "nlu: [")
    write("prompts.yml", "prompts: 3")
    status, printed = promptslot("check", "data", "--write-prompts", "new.yml")
    places = re.findall(r"^(\S+): error", printed, re.MULTILINE)
    assert (status, places) == (
        1,
        ["data/a.yml:9", "data/a.yml:10", "data/b.yml:2", "prompts.yml:1"],
    )
    assert not Path("new.yml").exists()


def test_a_prompt_for_no_slot_gets_a_suggestion(promptslot, write, write_nlu):
    slips = (
        "prompts:\n  goo:\n    city: {question: 'Where?'}\n  go:\n    citty: {question: 'Where?'}"
    )
    write("prompts.yml", slips)
    status, printed, *_ = promptslot("check", write_nlu("data/nlu/go.yml", go=GO))
    assert "prompts.yml:3: warning: the prompt 'goo.city' matches no labelled slot" in printed
    assert "did you mean 'go.city'?" in printed
    assert "prompts.yml:5: error: 'go' has no slot 'citty'; did you mean 'city'?" in printed
    assert status == 1


def test_written_prompts_keep_the_present_ones_and_overwrite_nothing(promptslot, write, write_nlu):
    own = write("prompts.yml", "prompts:\n  go:\n    city: {question: 'Where to?'}")
    data = write_nlu(go=[*GO, '[Ulm]{"entity": "city", "role": "from"}'])
    assert promptslot("check", data, "--write-prompts", "new.yml")[0] == 0
    prompts = read_prompts(Path("new.yml"))
    assert list(prompts) == [("go", "city"), ("go", "city:from")]
    assert prompts["go", "city"].question == "Where to?"
    assert "the prompt" not in promptslot("check", data, "--prompts", "new.yml")[1]

    before = own.read_bytes()
    assert "exists already" in promptslot("check", data, "--write-prompts", own)[0]
    assert own.read_bytes() == before


def test_types_are_checked_and_written_with_the_prompts(promptslot, write, write_nlu):
    data = write_nlu(go=GO)
    write("prompts.yml", "prompts:\n  go:\n    seats: {type: number}")
    assert "\nprompts.yml:3: error: there is no slot 'seats'" in promptslot("check", data)[1]
    write("prompts.yml", "prompts:\n  go:\n    city: {type: number}")
    assert promptslot("check", data, "--write-prompts", "new.yml")[0] == 0
    assert read_prompts(Path("new.yml")).types["city"].name == "number"


def test_a_word_that_stands_twice_in_an_example_is_named_once(promptslot, write_nlu):
    _, printed = promptslot("check", write_nlu(go=[*GO, "fly to Oslo and again to Oslo"]))
    assert printed.count("'Oslo' looks unlabelled") == 1
