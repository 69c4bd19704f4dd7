"""Reviewing, with a real model and without a browser."""

import json
import signal
import subprocess
import sys
import urllib.error
import urllib.request

import pytest

from promptslot import Intent, Parse
from promptslot.errors import DataError, ModelError
from promptslot.folder import ModelFolder
from promptslot_rasa.cli import main
from promptslot_rasa.review import requests
from promptslot_rasa.review.comparison import compare
from promptslot_rasa.review.wording import key_of
from promptslot_training.data.corpus import Example
from promptslot_training.data.reader import read_corpus

pytestmark = pytest.mark.slow
DOUBTFUL, CLEAR = "is it nice enough to eat outside", "what is the weather in Oslo"


def accept(review, **changes):
    card = review.state()["card"]
    labels = {name: card["reading"][name] for name in ("text", "intent", "spans")}
    return review.accept(requests.Labels(key=card["key"], **labels | changes))


def skip_all(review):
    cards = []
    while card := review.state()["card"]:
        cards.append(card)
        review.skip(requests.Message(key=card["key"]))
    return cards


def texts_of(cards):
    return [card["reading"]["text"] for card in cards]


def test_trouble_and_doubt_come_first_and_known_examples_never(start):
    corrected = [{"sender": "a", "text": text} for text in ("good day", "I meant a table for six")]
    texts = texts_of(skip_all(start(CLEAR, "Hi there!", DOUBTFUL, *corrected)))
    assert set(texts[:2]) == {DOUBTFUL, "good day"}
    assert set(texts[2:]) == {CLEAR, "I meant a table for six"}


def test_an_empty_log_is_reported(start, caplog):
    review = start("/greet", {"text": None})
    assert (review.state()["card"], review.groups()) == (None, {"groups": []})
    assert "holds no messages" in caplog.text


def test_near_duplicates_come_as_one(start):
    (card,) = skip_all(start(CLEAR, CLEAR.upper(), "what is the wether in Oslo"))
    assert (card["count"], len(card["variants"])) == (3, 1)


def test_nearest_examples_follow_an_edit(start, project):
    review, path = start("hello hello"), project.data / "nlu.yml"
    path.write_text("# one\n# two\n" + path.read_text())
    nearest = review.state()["card"]["reading"]["nearest"][0]
    line = path.read_text().splitlines().index("    - hello") + 1
    assert (nearest["text"], nearest["place"]) == ("hello", f"data/nlu.yml:{line}")


def test_nothing_is_offered_twice_unless_it_was_undone(start, parcels):
    review = start(DOUBTFUL, CLEAR, "good day", parcels[0])
    accept(review)
    review.skip(requests.Message(key=review.state()["card"]["key"]))
    last_two = review.state()["card"], accept(review)["card"]
    assert review.undo()["card"] == last_two[0]
    assert set(texts_of(skip_all(start()))) == set(texts_of(last_two))
    assert start().state()["card"] is None


def test_a_group_becomes_an_intent_with_a_share_kept_apart(start, project, parcels):
    review = start(CLEAR, "zebra", *parcels, test_share=0.5)
    domain = project.domain.read_text()
    keys = review.groups()["groups"][0]["keys"]
    members = {one["text"] for one in review.group(requests.Messages(keys=keys))["messages"]}
    assert len(members) >= 8 and members <= set(parcels)

    review.accept_group(requests.GroupLabel(keys=keys, intent="track"))
    learnt, kept = (
        {example.text for example in read_corpus([path]).examples}
        for path in (review.data.out, review.data.test_file)
    )
    assert learnt | kept == members and not learnt & kept
    assert project.domain.read_text() == domain.replace("inform\n", "inform\n  - track\n")
    review.undo()
    assert not (review.data.out.exists() or review.data.test_file.exists())
    assert project.domain.read_text() == domain


def test_what_falls_to_an_off_topic_intent_is_grouped_as_unserved(start, project, model):
    greetings, folder = ("hello there", "hey there", "hi you", "hello you"), ModelFolder(model)
    assert not start(*greetings).groups()["groups"]
    folder.config = json.loads(json.dumps(folder.config).replace('"greet"', '"out_of_scope"'))
    (renamed := project.folder / "model").mkdir()
    folder.copy_to(renamed)
    assert start(model=renamed).groups()["groups"][0]["size"] == len(greetings)


def test_off_topic_messages_only_test_a_bot_that_has_no_such_intent(start):
    accept(review := start("zebra"), intent="out_of_scope", spans=[])
    assert review.data.tests().examples == [Example("zebra", "out_of_scope")]
    assert not review.data.out.exists()


def test_a_retrieval_intent_needs_its_full_name(start, project):
    (project.data / "faq.yml").write_text("nlu:\n- intent: faq/hours\n  examples: |\n    - open?\n")
    review = start("when do you close")
    with pytest.raises(DataError, match="such as faq/hours"):
        accept(review, intent="faq")
    accept(review, intent="faq/hours")
    assert "faq/hours" in review.data.out.read_text()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"intent": "two words"}, "cannot name an intent"),
        ({"spans": [{"slot": "a)b", "start": 0, "end": 2}]}, "cannot name a slot"),
        ({"spans": [{"slot": "city", "start": 0, "end": 99}]}, "outside the message"),
    ],
)
def test_bad_labels_are_refused_and_the_message_stays(start, changes, cause):
    review = start(CLEAR)
    with pytest.raises(DataError, match=cause):
        accept(review, **changes)
    assert review.state()["card"] and not review.data.out.exists()


def test_an_erased_message_is_neither_saved_nor_kept(start, project, write_log):
    review = start(DOUBTFUL, CLEAR)
    key = key_of(DOUBTFUL)
    state = list(project.state("review").iterdir())
    assert not any(b"outside" in path.read_bytes() for path in state)
    assert any(key.to_bytes(8, "little") in path.read_bytes() for path in state)

    write_log(CLEAR)
    with pytest.raises(DataError, match="erased"):
        review.accept(requests.Labels(key=key, text=DOUBTFUL, intent="weather"))
    assert review.state()["card"]["reading"]["text"] == CLEAR
    review.forget_erased()
    assert not any(key.to_bytes(8, "little") in path.read_bytes() for path in state)


def test_with_no_archive_of_use_it_trains_and_says_why_that_failed(start, project, capsys):
    (project.folder / "models").mkdir()
    (project.folder / "models/old.tar.gz").write_text("not an archive")
    project.config.write_text("pipeline:\n- name: promptslot_rasa.PromptedExtractor\n  presett: x")
    with pytest.raises(ModelError, match=r"training failed: .*did you mean 'preset'"):
        start(CLEAR, model=None)
    assert "old.tar.gz is damaged" in capsys.readouterr().err


def test_the_threshold_with_the_fewest_mistakes_is_recommended():
    def parses(*guesses):
        return [Parse("", Intent(*guess)) for guess in guesses for _ in range(10)]

    tests = [Example("x", intent) for intent in ("a", "a", "out_of_scope") for _ in range(10)]
    old = parses(("b", 0.9), ("a", 0.9), ("a", 0.1))
    found = compare(tests, old, parses(("a", 0.72), ("b", 0.5), ("a", 0.62)), threshold=0.4)
    assert found["recommended"] == 0.65
    assert (len(found["better"]), len(found["worse"])) == (10, 20)
    assert found["measures"] == [["Intent accuracy", 0.5, 0.5], ["Off-topic refused", 1, 0]]
    assert compare(tests[:5], old[:5], old[:5], 0.4)["recommended"] is None


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--test-share", "20"], "from 0 to 1"),
        (["--out", "notes.yml"], "Rasa would not read it"),
        (["--messages", "missing.txt"], "missing.txt: no such file"),
    ],
)
def test_bad_options_are_refused(project, options, cause):
    with pytest.raises(SystemExit, match=cause):
        main(["review", str(project.folder), *options])


def test_the_command_serves_only_its_own_link_and_needs_neither_rasa_nor_torch(
    project, model, write_log
):
    code = "import sys; from promptslot_rasa.cli import main; main(); print(*sys.modules)"
    options = ["review", str(project.folder), f"--messages={write_log(CLEAR)}", f"--model={model}"]
    command = [sys.executable, "-c", code, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            url, token = process.stdout.readline().split()[-1].split("#")

            def post(body=b"{}", name="state", **headers):
                try:
                    request = urllib.request.Request(f"{url}api/{name}", body, headers)
                    return json.load(urllib.request.urlopen(request))
                except urllib.error.HTTPError as error:
                    return error.code

            own = {"Authorization": f"Bearer {token}"}
            assert url.startswith("http://127.0.0.1:")
            assert post(**own)["card"]["reading"]["text"] == CLEAR
            assert post() == post(Authorization="Bearer guess") == 401
            assert post(**own, Host="pages.example") == 403
            assert post(b"[", "parse", **own) == post(b'{"key": "x"}', "skip", **own) == 400
            with pytest.raises(SystemExit, match="being reviewed already"):
                main(options)
        finally:
            process.send_signal(signal.SIGTERM)
        assert not {"rasa", "torch"} & set(process.stdout.read().split())
    assert process.returncode == 0
