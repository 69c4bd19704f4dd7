"""Which files are read, where each example is, and what bad files are told."""

import json
from pathlib import Path

import pytest

from promptslot.errors import DataError
from promptslot.results import Slot
from promptslot_training.data.corpus import Annotation, Example
from promptslot_training.data.reader import read_corpus, read_data
from promptslot_training.data.writer import write_corpus_as_json, write_examples

TRAVEL = Path(__file__).parents[1] / "data/projects/travel"
CLEAN = "nlu:\n- intent: go\n  examples: |\n    - to [Köln](city)\n"
COLOGNE = Example("to Köln", "go", (Annotation(Slot("city"), 3, 7),))


def texts(*paths):
    return [example.text for example in read_corpus(map(Path, paths)).examples]


def as_json(**sections):
    return json.dumps({"rasa_nlu_data": sections}, indent=1, ensure_ascii=False)


def test_an_untidy_project_is_read_whole():
    corpus = read_corpus([TRAVEL])
    assert {"faq", "book_flight+book_hotel", "book_hotel"} <= {e.intent for e in corpus.examples}
    slots = {label.slot.name for e in corpus.examples for label in e.annotations}
    assert {"city:from", "traveller#2"} <= slots
    values = [corpus.synonyms[typed] for typed in ("Bombay", "sin city", "BA")]
    assert values == ["Mumbai", "Las Vegas", "British Airways"]
    assert "Qantas" in corpus.lookups["airline"]
    assert list(corpus.regexes) == ["booking_ref"]


def test_every_example_knows_its_line():
    for example in read_corpus([TRAVEL]).examples:
        path, _, line = example.place.rpartition(":")
        source = Path(path).read_text(encoding="utf-8").splitlines()[int(line) - 1]
        assert all(word.strip(",.?") in source for word in example.text.split()), example


def test_a_project_stands_for_its_data_folder(write, write_nlu):
    write("config.yml", "pipeline:")
    write("endpoints.yml", "nlu:\n  url: somewhere")
    write("data/rules.yml", "rules: [not even YAML")
    write_nlu("data/b/deep.yaml", a=["second"])
    write_nlu("data/a.yml", a=["first"])
    write_nlu("train_test_split/test_data.yml", a=["a copy"])
    assert texts(".") == ["first", "second"]


def test_tests_hidden_folders_and_environments_are_skipped_unless_named(write, write_nlu):
    for name in ("nlu.yml", "tests/nlu.yml", ".rasa/nlu.yml", "venv/lib/nlu.yml", "._nlu.yml"):
        write_nlu(name, a=[name])
    write("venv/pyvenv.cfg", "")
    Path("loop").symlink_to(".")
    assert texts(".") == ["nlu.yml"]
    assert texts(".", "nlu.yml", "tests") == ["nlu.yml", "tests/nlu.yml"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_files_as_windows_saves_them(write, encoding, newline):
    label = {"start": 3, "end": 7, "entity": "city"}
    example = {"text": "to Köln", "intent": "go", "entities": [label]}
    for name, content in (("a/n.yml", CLEAN), ("b/n.json", as_json(common_examples=[example]))):
        path = write(name, content.replace("\n", newline).encode(encoding))
        assert read_corpus([path.parent]).examples == [COLOGNE]


def test_a_json_lookup_file_is_found_from_the_project(write):
    write("bot/data/cities.txt", "Cork\r\n\r\n Oslo \n")
    table = {"name": "city", "elements": "data/cities.txt"}
    path = write("bot/data/nlu.json", as_json(lookup_tables=[table]))
    assert read_data([path]).lookups == {"city": ["Cork", "Oslo"]}


def test_anchors_and_merges_are_followed(write):
    path = write("n.yml", CLEAN.replace("- intent", "- &go\n  intent") + "- <<: *go\n  intent: fly")
    assert [example.intent for example in read_corpus([path]).examples] == ["go", "fly"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("n.yml", CLEAN + "\t- tab", "n.yml:5: not valid YAML"),
        ("n.yml", CLEAN.encode("cp1252"), "n.yml:4: .*UTF-8"),
        ("n.yml", CLEAN + "    - [a]{entity: city}", "n.yml:5: the label of 'a' is not valid JSON"),
        ("n.yml", CLEAN + '    - [a]{"role": "to"}', 'n.yml:5: a label needs an "entity"'),
        ("n.yml", CLEAN + "    - " + "[" * 90_000, "n.yml:5: an example has at most .* 200 labels"),
        ("n.yml", CLEAN.replace("examples", "example"), "n.yml:3: unknown key 'example'"),
        ("n.yml", CLEAN.replace(" |", ""), r"n.yml:4: expected '- text:', or a '\|'"),
        ("n.yml", CLEAN.replace("go", "a/b/c"), "n.yml:4: .* more than one '/'"),
        ("n.yml", CLEAN + "- regex: r\n  examples: |\n    - (", "n.yml:7: the regex 'r' is not"),
        ("n.yml", "nlu:\n  intent: go", "n.yml:2: expected a list"),
        ("n.yml", "", "n.yml: found no NLU examples"),
        ("n.yml", 'version: "4.0"\n' + CLEAN, "no NLU examples .n.yml:1: the file is skipped"),
        ("n.md", "## intent:go", "n.md: it is Rasa 1's Markdown"),
        ("n.txt", "go", "n.txt: expected Rasa NLU data"),
        ("n.json", '{"rasa_nlu_data":\n {,}}', "n.json:2: not valid JSON"),
        ("n.json", "[" * 100_000, "n.json: nested too deeply"),
        ("n.json", '{"luis_schema_version": "7"}', "rasa data convert nlu"),
        ("n.json", as_json(common_examples=[{"text": 1}]), 'n.json:4: "text" must be text'),
        ("n.json", as_json(lookup_tables=[{"elements": "x"}]), "n.json:4: the lookup file 'x'"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_file_gets_one_line_with_its_place(write, name, content, message):
    with pytest.raises(DataError, match=message) as raised:
        read_corpus([write(name, content)])
    assert "\n" not in str(raised.value)


def test_a_missing_path_is_named(write):
    with pytest.raises(DataError, match="nowhere: no such file"):
        read_corpus([write("n.yml", CLEAN), Path("nowhere")])


def test_what_rasa_skips_is_skipped_with_a_warning(write):
    reading = read_data([write("n.yml", CLEAN + "    no dash\n    # a note\n\n- intent: empty")])
    assert list(reading.examples) == [COLOGNE]
    places = [(problem.text.split(": ")[0], problem.fatal) for problem in reading.problems]
    assert places == [("n.yml:5", False), ("n.yml:8", False)]


def test_the_writer_refuses_a_span_that_yaml_cannot_hold(tmp_path):
    example = Example("play a [live] set", "play", (Annotation(Slot("track"), 5, 13),))
    with pytest.raises(DataError, match="cannot label"):
        write_examples(tmp_path / "n.yml", [example])
    assert not list(tmp_path.iterdir())


def test_a_whole_corpus_survives_as_json(tmp_path):
    corpus = read_corpus([TRAVEL])
    write_corpus_as_json(tmp_path / "n.json", corpus)
    assert read_corpus([tmp_path / "n.json"]) == corpus
