"""`promptslot check` in a project: its config and domain, the intents, and accepted findings."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

PEOPLE = ["Ann", "Bo Li", "Carlos", "Dana", "Emeka"]
PAY = [f"send money to [{name}](person)" for name in PEOPLE]
ANSWERS = [f"[{name}](person)" for name in PEOPLE] + ["it is [Femi](person)", "[Gil](person)"]
DUCKLING = (
    "pipeline:\n- name: DucklingEntityExtractor\n  dimensions: [time, amount-of-money, email]"
)
WEATHER = [
    "what is the weather like",
    "weather for the weekend",
    "is the weather good",
    "will it rain",
    "tell me the weather forecast",
    "is rain in the forecast",
]
MUSIC = ["play a song", "play some music", "put a song on", "music please", "play the next song"]


@pytest.fixture
def check(promptslot, write, write_nlu):
    """Check a project with these files and examples, and give its warnings and errors."""

    def run(config="", domain="", **examples):
        write("config.yml", config)
        write("domain.yml", domain)
        write_nlu("data/nlu.yml", **examples)
        return re.findall(r": (?:warning|error): (.*)", promptslot("check", "data")[1])

    return run


def test_what_duckling_reads_is_left_alone_and_a_name_is_not(check):
    examples = {
        "pay": [*PAY, "pay on Friday", "I owe Harriet Vane $20"],
        "inform": [*ANSWERS, "$40", "next week", "a@example.org", "ines duarte"],
    }
    assert len(check(**examples)) == 6
    assert check(DUCKLING, **examples) == [
        "'Harriet Vane' looks unlabelled: it may be person",
        "the answer 'ines duarte' looks unlabelled: it has no value",
    ]
    assert len(check(DUCKLING.replace(", email", ""), **examples)) == 3


def test_names_are_left_to_spacy_unless_the_examples_label_them(check):
    config = "pipeline:\n- name: SpacyEntityExtractor\n  dimensions: [PERSON]"
    answers = [*ANSWERS, "Harriet Vane"]
    assert check(config, inform=answers) == []
    assert len(check(config, inform=[one.replace("person", "PERSON") for one in answers])) == 1


def test_a_long_answer_may_be_for_a_slot_that_takes_free_text(check):
    answers = [*ANSWERS, "the screen stays black after lunch", "it is ines de sousa"]
    assert len(check(inform=answers)) == 2
    domain = "slots: {problem: {type: text, mappings: [type: from_text]}}"
    assert check(domain=domain, inform=answers) == [
        "the answer 'it is ines de sousa' looks unlabelled: it has no value"
    ]


def test_a_capital_is_no_sign_of_a_name_in_german(check):
    examples = [*PAY, "eine neue Zahlung"]
    assert (len(check(pay=examples)), check("language: de", pay=examples)) == (1, [])


def test_the_harmful_come_first_and_repeats_once(promptslot, write_nlu):
    by_card = [f"pay {n} by [card](method)" for n in range(5)]
    more = ["use my card", "card is fine", "I owe Harriet", "[Jo] (person)", "on [Monday](day)"]
    path = write_nlu(pay=[*more, *PAY, *by_card])
    printed = promptslot("check", path)[1]
    order = ["Broken markup", "Values that look", "'Harriet'", "'card'", "Too few examples"]
    assert re.findall("|".join(order), printed) == order
    assert "(and in 1 more place)" in printed
    assert promptslot("check", path, "--all")[1].count("'card'") == 2


def test_a_long_list_is_cut_short_but_counted(promptslot, write_nlu):
    path = write_nlu(**{f"intent{n}": [f"word{n}"] for n in range(25)})
    printed = promptslot("check", path)[1]
    assert printed.count(": warning:") == 20
    assert "...and 5 more" in printed and "25 warnings." in printed
    assert promptslot("check", path, "--all")[1].count(": warning:") == 25


def test_an_example_under_the_wrong_intent_is_named_with_its_likeness(check):
    assert check(weather=WEATHER, music=MUSIC) == []
    (warning,) = check(weather=[*WEATHER, "play a good song"], music=MUSIC)
    assert warning.startswith("'play a good song' is under weather, but is worded like music: ")
    assert warning.endswith("'play a song' at data/nlu.yml:13")
    assert check(out_of_scope=[*WEATHER, "play a good song"], music=MUSIC) == []


def test_intents_that_overlap_are_one_finding(check):
    again = [f"{text} today" for text in WEATHER[:3]] + [f"so {text}" for text in WEATHER[3:]]
    (warning,) = check(weather=WEATHER, forecast=again, music=MUSIC)
    assert warning.startswith("forecast and weather overlap")


def test_an_accepted_warning_stays_accepted_when_its_line_moves(promptslot, write, write_nlu):
    write("config.yml", "")
    write_nlu("data/nlu.yml", pay=[*PAY, "I owe Harriet", "ask Ignatius"])
    assert promptslot("check", ".", "--strict", "--accept", "data/nlu.yml:9")[0] == 1
    accepted = Path(".promptslot-accepted")
    accepted.write_text(accepted.read_text() + "# our cat", "utf-16", newline="\r\n")
    write_nlu("data/nlu.yml", pay=["pay up", *PAY, "I owe Harriet", "ask Ignatius"])
    printed = promptslot("check", Path("data").resolve())[1]
    assert "Harriet" not in printed and "Ignatius" in printed

    assert promptslot("check", "data", "--accept", "all")[0] == 0
    status, printed = promptslot("check", "data", "--strict")
    assert (status, "accepts 2 warnings" in printed) == (0, True)
    assert "# our cat" in accepted.read_text().splitlines()
    write_nlu("data/more.yml", pay=["I owe Jacinta"])
    assert promptslot("check", "data", "--strict")[0] == 1


def test_only_a_warning_can_be_accepted(promptslot, write_nlu):
    path = write_nlu(pay=[*PAY, "[a]{oops}"])
    assert "no warning at nlu.yml:9" in promptslot("check", path, "--accept", "nlu.yml:9")[0]
    assert promptslot("check", path, "--accept", "all")[0] == 1
    assert not Path(".promptslot-accepted").exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("preset: fast", "preset must be one of"),
        ("answer_intent: tell", "answer_intent 'tell' has no examples"),
        ("thresholds: {persn: 0.5}", "no entity 'persn'"),
        ("prompts: gone.yml", "No such file"),
        ("preset: gpt2, language: no", "English only"),
        ("]", "not valid YAML"),
    ],
)
def test_options_that_training_would_refuse_are_errors(check, promptslot, options, message):
    config = f"pipeline:\n- {{name: promptslot_rasa.PromptedExtractor, {options}}}"
    (error,) = check(config, pay=PAY)
    assert message in error
    assert promptslot("check", ".")[0] == 1


def test_options_that_training_takes_are_no_errors(check, promptslot, write_nlu):
    options = "fine_tuning_rate: 1e-4, epochs: 0, preset: '${PRESET}', thresholds: {person: .5}"
    assert check(f"pipeline:\n- {{name: a.PromptedExtractor, {options}}}", pay=PAY) == []
    assert promptslot("check", write_nlu("data/music.yml", music=MUSIC), "--strict")[0] == 0


def test_data_past_a_limit_of_training_is_an_error(check, monkeypatch):
    monkeypatch.setattr("promptslot_training.plan.MAX_INTENTS", 1)
    (error,) = check(weather=WEATHER, music=MUSIC)
    assert "the data has 2 intents" in error


def test_rasa_1_markdown_is_named(promptslot, write):
    write("data/README.md", "## intents\nNothing to read.")
    path = write("data/nlu.md", "## intent:greet\n- hello".encode("utf-8-sig"))
    status, printed = promptslot("check", "data")
    assert status == 1 and "README" not in printed
    assert "data/nlu.md: warning: skipped: it is Rasa 1's Markdown" in printed
    assert "data/nlu.md: error: it is Rasa 1's Markdown" in promptslot("check", path)[1]


def test_nothing_but_findings_is_printed(write, write_nlu):
    patterns = write("re.yml", "nlu:\n- regex: code\n  examples: |\n    - [[a-z]--b]\n    - a(?:)")
    data = write_nlu(pay=PAY, inform=[*ANSWERS[:2], "ines", "?", "...", "😀"])
    command = [sys.executable, "-W", "always", "-m", "promptslot_training", "check", data, patterns]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
