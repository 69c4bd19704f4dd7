"""Our reader and writer against Rasa's own reader, on generated files."""

import json
import os
import re
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from promptslot.results import Slot
from promptslot_training.data.corpus import Annotation, Example
from promptslot_training.data.markup import read_markup
from promptslot_training.data.reader import read_corpus, read_data
from promptslot_training.data.snips import convert
from promptslot_training.data.writer import write_examples

loading = pytest.importorskip("rasa.shared.nlu.training_data.loading")
entities_parser = pytest.importorskip("rasa.shared.nlu.training_data.entities_parser")
rasa_data = pytest.importorskip("rasa.shared.data")
pytestmark = pytest.mark.filterwarnings("ignore")

ROOT = Path(__file__).parents[2]
SCALE = int(os.environ.get("PROMPTSLOT_FUZZ_SCALE", "1"))


def seeded(n_examples):
    return settings(max_examples=n_examples * SCALE, derandomize=True, deadline=None, database=None)


def annotations_from(entities):
    return tuple(
        Annotation(
            Slot(e["entity"], e.get("role") or None, e.get("group") or None), e["start"], e["end"]
        )
        for e in entities
    )


def examples_from(data):
    messages = (message.data for message in data.nlu_examples)
    examples = (
        Example(m["text"], m["intent"], annotations_from(m.get("entities", []))) for m in messages
    )
    return list(dict.fromkeys(examples))


def assert_read_alike(path):
    theirs, reading = loading.load_data(str(path)), read_data([path])
    ours = reading.corpus()
    assert not [problem for problem in reading.problems if problem.fatal]
    assert ours.examples == examples_from(theirs)

    synonyms = {typed: {str(value)} for typed, value in theirs.entity_synonyms.items()}
    inline = {}
    for message in theirs.entity_examples:
        for entity in message.get("entities"):
            typed = message.get("text")[entity["start"] : entity["end"]]
            if str(entity.get("value", typed)) != typed:
                inline.setdefault(typed, set()).add(str(entity["value"]))
    synonyms |= inline
    assert ours.synonyms.keys() == synonyms.keys()
    assert all(value in synonyms[typed] for typed, value in ours.synonyms.items())

    lookups = {}
    for table in theirs.lookup_tables:
        lookups.setdefault(table["name"], []).extend(table["elements"])
    assert ours.lookups == lookups
    regexes = [(name, pattern) for name, patterns in ours.regexes.items() for pattern in patterns]
    assert sorted(regexes) == sorted((r["name"], r["pattern"]) for r in theirs.regex_features)


def joined(pieces, **sizes):
    return st.lists(pieces, **sizes).map("".join)


ODD = [
    " ",
    "\t",
    "é",
    "e\u0301",
    "🍕",
    "#",
    ": ",
    "'",
    '"',
    "-",
    "\\u00e9",
    "\\U0001F600",
    "\\d",
]
words = joined(st.sampled_from(["to", "Cork", "no", "4", *ODD]), min_size=1, max_size=3)
names = st.sampled_from(["city", "no", "dish_2", "größe"])
intents = st.sampled_from(["book", "yes", "faq/hours", "faq/pets", "greet+book", "größe"])
attributes = st.fixed_dictionaries(
    {"entity": names},
    optional={"role": names, "group": st.sampled_from(["1", ""]), "value": names | st.just(1.5)},
)
tags = st.one_of(
    names.map("({})".format),
    st.builds("({}:{})".format, names, names),
    attributes.map(json.dumps),
    st.lists(attributes, max_size=2).map(json.dumps),
)
marked = joined(words | st.builds("[{}]{}".format, words, tags), min_size=1, max_size=5)
patterns = st.sampled_from([r"\d{5}", "[A-Z]{2}-[0-9]+", r"(?i)ref\.? #\w+"])


@st.composite
def yaml_blocks(draw):
    kind = draw(st.sampled_from(["intent", "intent", "listed", "synonym", "regex", "lookup"]))
    metadata = draw(st.sampled_from(["", "  metadata:\n    tone: dry\n"]))
    if kind == "listed":
        forms = st.sampled_from(
            ["|\n      x {}\n", "|-\n      x {}\n      more\n", ">\n      x {}\n"]
        )
        items = draw(st.lists(st.builds(str.format, forms, marked), min_size=1, max_size=3))
        body = "".join(f"  - text: {item}    metadata: {{n: 1}}\n" for item in items)
        return f"- intent: {draw(intents)}\n{metadata}  examples:\n{body}"
    item = {"intent": marked, "regex": patterns}.get(kind, words)
    starts = st.sampled_from(["- ", "- ", "- ", "-", "-   ", "# ", "  - ", "* ", "\n    - "])
    lines = [f"- {draw(item)}", *draw(st.lists(st.builds(str.__add__, starts, item), max_size=4))]
    name = draw(intents if kind == "intent" else names)
    heading = f"- {kind}: {name}\n{metadata if kind == 'intent' else ''}"
    style = draw(st.sampled_from(["|", "|-", "|+", "| # note"]))
    return f"{heading}  examples: {style}\n" + "".join(f"    {line}\n" for line in lines)


@seeded(100)
@given(
    version=st.sampled_from(["", 'version: "3.1"\n', "version: '2.0'\n", 'version: "4.0"\n']),
    blocks=st.lists(yaml_blocks(), min_size=1, max_size=4),
    newline=st.sampled_from(["\n", "\r\n"]),
)
def test_yaml_means_what_it_means_to_rasa(tmp_path_factory, version, blocks, newline):
    path = tmp_path_factory.getbasetemp() / "generated.yml"
    path.write_text(f"{version}nlu:\n{''.join(blocks)}", encoding="utf-8", newline=newline)
    assert_read_alike(path)


@st.composite
def spans(draw, text):
    """Stretches of the text that do not overlap."""
    cuts = sorted(draw(st.sets(st.integers(0, len(text)), max_size=5)))
    return [span for span in pairwise(cuts) if draw(st.booleans())]


@st.composite
def json_examples(draw):
    text = draw(joined(words, min_size=1, max_size=4))
    entities = [{"start": start, "end": end} | draw(attributes) for start, end in draw(spans(text))]
    return {"text": text, "intent": draw(intents), "entities": entities}


json_sections = {
    "common_examples": json_examples(),
    "entity_synonyms": st.fixed_dictionaries({"value": names, "synonyms": st.lists(words)}),
    "regex_features": st.fixed_dictionaries({"name": names, "pattern": patterns}),
    "lookup_tables": st.fixed_dictionaries({"name": names, "elements": st.lists(words)}),
}


@seeded(60)
@given(
    data=st.fixed_dictionaries(
        {}, optional={key: st.lists(item, max_size=3) for key, item in json_sections.items()}
    ),
    escaped=st.booleans(),
)
def test_json_means_what_it_means_to_rasa(tmp_path_factory, data, escaped):
    path = tmp_path_factory.getbasetemp() / "generated.json"
    path.write_text(json.dumps({"rasa_nlu_data": data}, ensure_ascii=escaped), encoding="utf-8")
    assert_read_alike(path)


@seeded(500)
@given(joined(st.sampled_from([*"[[]]()(){}:\nab", '{"entity":"e"}', "](e)", "]["]), max_size=14))
def test_broken_markup_is_taken_as_rasa_takes_it(line):
    try:
        entities = entities_parser.find_entities_in_training_example(line)
    except Exception:
        with pytest.raises(Exception, match="label"):
            read_markup(line)
    else:
        text, labels = read_markup(line)
        assert text == entities_parser.replace_entities(line)
        assert tuple(annotation for annotation, _ in labels) == annotations_from(entities)


@st.composite
def awkward_examples(draw):
    traps = st.sampled_from(
        [*ODD, *"[](){}\n\r\x85\u2028\x00\\", "[a](b)", "${HOME}", "\\ud83d\\ude00", "\n- "]
    )
    text = f"a{draw(joined(traps | st.text(max_size=2), max_size=8))}z"
    slots = st.builds(Slot, names, st.none() | names, st.none() | st.just("1"))
    annotations = [
        Annotation(slot, start, end)
        for start, end in draw(spans(text))
        if "]" not in text[start:end]
        for slot in draw(st.lists(slots, min_size=1, max_size=2, unique=True))
    ]
    intent = draw(st.sampled_from(["book", "no", "null", "1", "a+b", "größe"]))
    return Example(text, intent, tuple(annotations))


@seeded(60)
@given(st.lists(awkward_examples(), min_size=1, max_size=6))
def test_written_examples_come_back_from_both_readers(tmp_path_factory, examples):
    path = tmp_path_factory.getbasetemp() / "written.yml"
    write_examples(path, examples)
    assert set(examples_from(loading.load_data(str(path)))) == set(examples)
    assert set(read_corpus([path]).examples) == set(examples)


def test_an_emoji_escaped_as_two_halves_is_read_alike(tmp_path):
    path = tmp_path / "escaped.yml"
    path.write_text(
        "nlu:\n- intent: a\n  examples: |\n    - \\ud83d\\ude00 [Cork](city)\n"
        '- intent: b\n  examples:\n  - text: "\\uD83D\\uDC4B hi"\n'
    )
    assert_read_alike(path)
    assert [example.text for example in read_corpus([path]).examples] == ["😀 Cork", "👋 hi"]


def test_the_data_in_this_repository_is_read_alike():
    folders = [ROOT / "rasa_project/data/nlu", *ROOT.glob("tests/data/projects/*/data")]
    paths = rasa_data.get_data_files(list(map(str, folders)), rasa_data.is_nlu_file)
    assert paths
    for path in paths:
        assert_read_alike(Path(path))


@pytest.mark.skipif(not os.environ.get("SNIPS_DIR"), reason="needs $SNIPS_DIR")
def test_every_snips_sentence_and_span_survives_rasas_reader(tmp_path):
    """The publisher's files are read here without the converter, so that it cannot hide a loss."""
    published = set()
    for path in Path(os.environ["SNIPS_DIR"]).glob("*/*.json"):
        for intent, sentences in json.loads(path.read_bytes()).items():
            published |= {snips_example(intent, sentence["data"]) for sentence in sentences}
    convert(os.environ["SNIPS_DIR"], tmp_path, None, 0)
    read = [examples_from(loading.load_data(str(tmp_path / f))) for f in ("train.yml", "test.yml")]
    assert len(published) > 14_000
    assert {*read[0], *read[1]} <= published
    assert len(read[1]) > 690
    # Only training sentences that repeat a test sentence may be left out.
    left_out = published - {*read[0], *read[1]}
    assert {wording(example) for example in left_out} <= {wording(example) for example in read[1]}


def wording(example):
    return tuple(re.findall(r"\w+", example.text.lower()))


def snips_example(intent, parts):
    """Without white space at the ends of the sentence, or of a span."""
    text, annotations = "", []
    for part in parts:
        typed = part["text"].encode("utf-16", "surrogatepass").decode("utf-16")
        text = (text + typed).lstrip()
        if "entity" in part:
            end = len(text.rstrip())
            annotations.append(Annotation(Slot(part["entity"]), end - len(typed.strip()), end))
    return Example(text.rstrip(), intent, tuple(annotations))
