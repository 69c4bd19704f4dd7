"""What review adds to a project: examples, names in its domain, and prompts."""

import tempfile
from collections.abc import Hashable, Sequence
from dataclasses import replace
from pathlib import Path

import yaml

from promptslot.errors import DataError
from promptslot.prompts import Prompt, read_prompts
from promptslot_rasa.review.editing.edits import Edit, add
from promptslot_rasa.review.editing.lines import Insertion, child, under, within
from promptslot_rasa.review.settings import read_settings
from promptslot_training.data.corpus import Example
from promptslot_training.data.reading import Reading
from promptslot_training.data.writer import write_examples
from promptslot_training.data.yaml_format import read_yaml_data

DOMAIN_SECTIONS = ("intents", "entities")


def add_examples(path: Path, examples: Sequence[Example]) -> Edit:
    """They are of one intent, and join its last block in the file if it has one."""
    intent, written = examples[0].intent, _written(examples)
    blocks = written[written.index("nlu:") + 1 :]
    is_plain = all(line.startswith("    - ") for line in blocks[2:])

    def placing(text: str, root: yaml.Node | None) -> Insertion:
        if not text:
            return Insertion(0, "\n".join([*written, ""]))
        if is_plain and (block := _last_block(root, intent)):
            return within(text, block, [line.lstrip(" ") for line in blocks[2:]])
        return under(text, root, ["nlu"], blocks)

    as_read = {replace(example, intent=intent.partition("/")[0]) for example in examples}
    return add(path, placing, _nlu_data, {*as_read})


def add_names(path: Path, section: str, names: Sequence[str]) -> Edit:
    """To the intents or the entities of a domain."""
    lines = yaml.safe_dump(list(names), allow_unicode=True).splitlines()
    added: set[Hashable] = {(section, name) for name in names}
    return add(path, lambda text, root: under(text, root, [section], lines), domain_names, added)


def add_prompt(path: Path, intent: str, slot: str, prompt: Prompt) -> Edit:
    """Only the style that was written is saved."""
    entry = {slot: {prompt.only: getattr(prompt, str(prompt.only))}}
    lines = yaml.safe_dump(entry, allow_unicode=True, width=1000).splitlines()
    keys, added = ["prompts", intent], ((intent, slot), prompt)
    return add(path, lambda text, root: under(text, root, keys, lines), _prompts, {added})


def domain_names(path: Path) -> set[Hashable]:
    """Each with its section. An item is a name, or a mapping from a name to its options."""
    domain = read_settings(path)
    return {
        (section, str(name))
        for section in DOMAIN_SECTIONS
        for item in domain.get(section) or ()
        for name in (item if isinstance(item, dict) else [item])
    }


def _prompts(path: Path) -> set[Hashable]:
    return {*read_prompts(path).items()} if read_settings(path) else set()


def _nlu_data(path: Path) -> set[Hashable]:
    reading = Reading()
    read_yaml_data(path, reading)
    for problem in reading.problems:
        if problem.fatal:
            raise DataError(problem.text)
    lists = [*reading.lookups.items(), *reading.regexes.items()]
    return {*reading.examples, *reading.synonyms.items(), *((n, *own) for n, own in lists)}


def _written(examples: Sequence[Example]) -> list[str]:
    """The lines of a file that holds these examples alone."""
    with tempfile.TemporaryDirectory() as scratch:
        write_examples(path := Path(scratch, "nlu.yml"), examples)
        return path.read_text(encoding="utf-8").rstrip("\n").split("\n")


def _last_block(root: yaml.Node | None, intent: str) -> yaml.Node | None:
    nlu = child(root, "nlu")
    for node in reversed(nlu.value) if isinstance(nlu, yaml.SequenceNode) else ():
        name, block = child(node, "intent"), child(node, "examples")
        is_literal = isinstance(block, yaml.ScalarNode) and block.style == "|"
        if name and block and name.value == intent and is_literal and block.value.strip():
            return block
    return None
