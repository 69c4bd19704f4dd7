"""Adding to YAML files without disturbing them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from promptslot.errors import DataError
from promptslot.prompts import read_prompts
from promptslot.results import Slot
from promptslot_rasa.review.editing import edits
from promptslot_rasa.review.editing.additions import add_examples, add_names, add_prompt
from promptslot_rasa.review.personal import personal_details, with_stand_ins
from promptslot_rasa.review.reading import prompt_of
from promptslot_rasa.review.wording import cleaned
from promptslot_training.data.corpus import Annotation, Example
from promptslot_training.data.reader import read_data

NLU = """# Our examples
version: "3.1"
nlu:
  - intent: greet  # small talk
    examples: |
        - hi

  # Tables
  - intent: book
    examples:
      - text: a table

# Replies
responses:
  utter_hi: [text: Hi]
"""
FILES = [
    NLU,
    "",
    "# nothing yet",
    "nlu:\nversion: '3.1'\n",
    "version: '3.1'",
    "---\nnlu:\n- intent: greet\n  examples: |-\n    - hi",
    "nlu:\n- examples: |+\n    - grüß dich\n\n\n  intent: greet\n...\n",
    "nlu:\n- synonym: x\n  examples: |\n    - y\n",
]
HELLO = Example("hello", "greet")


def examples_in(path):
    reading = read_data([path])
    assert not any(problem.fatal for problem in reading.problems)
    return set(reading.examples)


@st.composite
def examples(draw):
    awkward = st.sampled_from([*"[](){}#:-|>'\"\\&*! é😀\u200d", "${HOME}", "\\u0041", "](x)"])
    pieces = st.lists(awkward | st.text(max_size=4), min_size=1, max_size=6).map("".join)
    text = draw(pieces.map(cleaned).filter(bool))
    intent = draw(st.sampled_from(["greet", "book", "yes", "1.0", "a+b"]))
    if draw(st.booleans()):
        return Example(text, intent)
    label = Annotation(draw(st.sampled_from([Slot("city"), Slot("city", "to")])), 0, 4)
    return Example(f"Oslo {text}", intent, (label,))


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(FILES),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.lists(examples(), min_size=1, max_size=3),
)
def test_any_example_is_read_back_and_undo_restores_every_byte(
    tmp_path_factory, text, newline, encoding, added
):
    path = tmp_path_factory.getbasetemp() / "any.yml"
    path.write_bytes(text.replace("\n", newline).encode(encoding))
    history = []
    for example in added:
        content, known = path.read_bytes(), examples_in(path)
        history.append((add_examples(path, [example]), content))
        assert examples_in(path) == known | {example}
        lines = iter(path.read_bytes().decode(encoding).splitlines())
        assert all(line in lines for line in content.decode(encoding).splitlines())
    for edit, content in reversed(history):
        edit.undo()
        assert path.read_bytes() == content


@pytest.fixture
def nlu(tmp_path):
    (tmp_path / "nlu.yml").write_text(NLU)
    return tmp_path / "nlu.yml"


def test_an_example_joins_its_block_and_a_new_intent_ends_the_section(nlu):
    add_examples(nlu, [HELLO])
    add_examples(nlu, [Example("bye", "leave")])
    block = "  - intent: leave\n    examples: |\n      - bye\n"
    expected = NLU.replace("- hi\n", "- hi\n        - hello\n").replace(
        "table\n", f"table\n{block}"
    )
    assert nlu.read_text() == expected


def test_a_file_keeps_its_mode_and_its_link(nlu):
    nlu.chmod(0o640)
    (link := nlu.with_name("link.yml")).symlink_to(nlu)
    add_examples(link, [HELLO])
    assert link.is_symlink() and HELLO in examples_in(nlu)
    assert nlu.stat().st_mode & 0o777 == 0o640


def test_an_edit_that_is_saved_during_the_write_is_kept(nlu, monkeypatch):
    write = edits.write_durably

    def write_as_an_editor_saves(path, content):
        write(path, content)
        nlu.write_text(NLU.replace("a table", "two tables"))

    monkeypatch.setattr(edits, "write_durably", write_as_an_editor_saves)
    add_examples(nlu, [HELLO])
    assert {HELLO, Example("two tables", "book")} <= examples_in(nlu)


def test_a_write_that_fails_half_way_leaves_the_file_whole(nlu, monkeypatch):
    def fill_the_disk(path, content):
        path.write_bytes(content[:20])
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(edits, "write_durably", fill_the_disk)
    with pytest.raises(DataError, match=r"nlu\.yml: No space left"):
        add_examples(nlu, [HELLO])
    assert nlu.read_text() == NLU
    assert list(nlu.parent.iterdir()) == [nlu]


def test_undo_spares_what_was_written_since(tmp_path):
    path = tmp_path / "new.yml"
    edit = add_examples(path, [HELLO])
    path.write_text(f"# mine\n{path.read_text()}    - hey\n")
    edit.undo()
    assert examples_in(path) == {Example("hey", "greet")}
    assert path.read_text().startswith("# mine\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("nlu: [{intent: greet, examples: '- hi'}]\n", "an item on each line"),
        ("nlu:\n- intent: greet\n\texamples: |\n", r"nlu\.yml:3: not valid YAML"),
        ("version: '9.0'\nnlu:\n", "was not made"),
    ],
)
def test_a_file_that_cannot_take_an_example_is_left_alone(nlu, text, cause):
    nlu.write_text(text)
    with pytest.raises(DataError, match=cause):
        add_examples(nlu, [HELLO])
    assert nlu.read_text() == text


def test_names_join_a_domain(tmp_path):
    path, text = (
        tmp_path / "domain.yml",
        "intents:\n- yes:\n    use_entities: []\n# next\nslots: {}\n",
    )
    path.write_text(text)
    add_names(path, "intents", ["no"])
    add_names(path, "entities", ["city"])
    add_names(path, "intents", ["yes"])  # which is there, and is no boolean
    assert path.read_text() == text.replace("# next", "- 'no'\n# next") + "entities:\n  - city\n"


def test_prompts_join_their_intent(tmp_path):
    path = tmp_path / "prompts.yml"
    written = {("book", "day"): "Which day?", ("play", "song"): "Play: ___", ("book", "x"): "X ___"}
    prompts = {key: prompt_of(*key, sentence) for key, sentence in written.items()}
    added = [add_prompt(path, *key, prompt) for key, prompt in prompts.items()]
    assert read_prompts(path) == prompts
    for edit in reversed(added):
        edit.undo()
    assert not path.exists()


@pytest.mark.parametrize(
    ("text", "details"),
    [
        ("mail ann.lee+x@mail.example.org.", ["ann.lee+x@mail.example.org"]),
        ("call +44 20 7946 0018 or (555) 010-0199", ["+44 20 7946 0018", "(555) 010-0199"]),
        ("it is 07700900123", ["07700900123"]),
        ("for 4 on 2027-01-09 at 19:30, or 9.1.2027, for 1,250.00", []),
    ],
)
def test_personal_details_are_found(text, details):
    assert personal_details(text) == details


def test_labels_follow_a_stand_in():
    labels = (Annotation(Slot("email"), 3, 9), Annotation(Slot("phone"), 13, 21))
    example = with_stand_ins(Example("to a@b.io or 867-5309", "send", labels))
    values = [example.text[label.start : label.end] for label in example.annotations]
    assert values == ["name@example.com", "555-0100"]
