"""What each row of the benchmarks trains on and is tested on, and the readers of that data."""

import random
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from promptslot import Parse, Request, Slot
from promptslot.errors import DataError
from promptslot.files import read_mapping, read_yaml
from promptslot.prompts import Prompts, read_prompts
from promptslot_training.data import snips
from promptslot_training.data.corpus import Annotation, Corpus, Example
from promptslot_training.data.reader import read_corpus
from promptslot_training.scoring import score

ROWS = "snips-N, snips-all, goo, unseen-INTENT, unseen50-INTENT, domain-NAME, project-NAME"
N_UNLABELLED = 2_000
N_OF_NEW_INTENT = 50


class Case(NamedTuple):
    """What a system is asked, and the right answer."""

    request: Request
    example: Example


@dataclass
class Task:
    corpus: Corpus
    tests: dict[str, list[Case]]
    prompts: Prompts = field(default_factory=dict)
    added_prompts: Prompts = field(default_factory=dict)  # given to the model after training
    unlabelled: list[str] = field(default_factory=list)
    continues: str | None = None  # the row whose model this one starts from


@dataclass(frozen=True)
class Sources:
    """Where the data is. `others` is how many examples each intent that is not left out keeps."""

    snips: str | None = None
    goo: Path | None = None
    data: Path = Path("tests/data")
    others: int = 70

    def expand(self, row: str) -> list[str]:
        """`unseen`, `unseen50`, `domain` and `project` each stand for all rows of their kind."""
        if row in ("unseen", "unseen50"):
            return [f"{row}-{intent}" for intent in snips.INTENTS]
        if row in ("domain", "project"):
            folders = sorted((self.data / f"{row}s").iterdir())
            return [f"{row}-{folder.name}" for folder in folders if folder.is_dir()]
        return [row]

    def task(self, row: str, seed: int) -> Task:
        kind, _, name = row.partition("-")
        if kind == "snips" and (name == "all" or name.isdecimal()):
            return self._snips(None if name == "all" else int(name), seed)
        if kind in ("unseen", "unseen50") and name in snips.INTENTS:
            return self._left_out(name, seed, with_examples=kind == "unseen50")
        if row == "goo":
            if not self.goo:
                raise DataError("the row 'goo' needs --goo, the folder with train/ and test/")
            train, test = (read_bio(self.goo / part) for part in ("train", "test"))
            return Task(Corpus(train), {"test": cases_of(test)}, snips_prompts())
        folder = self.data / f"{kind}s" / name
        if kind == "domain":
            cases = read_cases(folder / "test.yml")
            return Task(read_corpus([folder / "train.yml"]), {"test": cases})
        if kind == "project":
            cases = read_cases(folder / "tests/held_out.yml", folder / "domain.yml")
            return Task(read_corpus([folder]), {"test": cases})
        raise DataError(f"there is no row '{row}'; expected {ROWS}")

    def _snips(self, per_intent: int | None, seed: int) -> Task:
        train, test = snips.read_snips(self.snips, per_intent, seed)
        tests = {
            "test": cases_of(test),
            "lower": cases_of([_lower_cased(example) for example in test]),
            "chat": read_cases(self.data / "chat_test.yml"),
        }
        rest = {_plain(e).lower(): _plain(e) for e in snips.read_snips(self.snips)[0]}
        for example in train:
            rest.pop(_plain(example).lower(), None)
        unlabelled = random.Random(seed).sample([*rest.values()], min(N_UNLABELLED, len(rest)))
        return Task(Corpus(train), tests, snips_prompts(), unlabelled=unlabelled)

    def _left_out(self, intent: str, seed: int, with_examples: bool) -> Task:
        size = N_OF_NEW_INTENT if with_examples else self.others
        train, test = snips.read_snips(self.snips, size, seed)
        corpus = Corpus([e for e in train if (e.intent == intent) == with_examples])
        tests = {"test": cases_of([e for e in test if e.intent == intent], intent)}
        prompts = snips_prompts()
        own = {key: prompt for key, prompt in prompts.items() if key[0] == intent}
        if with_examples:
            return Task(corpus, tests, own, continues=f"unseen-{intent}")
        return Task(corpus, tests, {key: prompts[key] for key in prompts if key not in own}, own)


def f1_of(cases: Sequence[Case], parses: Sequence[Parse]) -> float:
    return score(zip([case.example for case in cases], parses, strict=True)).spans.f1


def snips_prompts() -> Prompts:
    return read_prompts(Path(snips.__file__).with_name("snips_prompts.yml"))


def _plain(example: Example) -> str:
    return " ".join(example.text.split())


def _lower_cased(example: Example) -> Example:
    """Of the same length, though İ has two characters in lower case."""
    return replace(example, text="".join(letter.lower()[0] for letter in example.text))


def cases_of(examples: Sequence[Example], intent: str | None = None) -> list[Case]:
    return [Case(Request(example.text, intent=intent), example) for example in examples]


def runs_of(tags: Sequence[str]) -> list[tuple[Slot, int, int]]:
    """Each slot with its first and last word. As in conlleval, a stray I- opens a span."""
    runs: list[tuple[Slot, int, int]] = []
    for n, tag in enumerate(tags):
        if tag.startswith("I-") and n and tags[n - 1][2:] == tag[2:]:
            runs[-1] = (*runs[-1][:2], n)
        elif tag != "O":
            runs.append((Slot.from_name(tag[2:]), n, n))
    return runs


def read_bio(folder: Path) -> list[Example]:
    """Read the `seq.in`, `seq.out` and `label` of one part of the split by Goo et al. (2018)."""
    files = [
        (folder / name).read_text(encoding="utf-8-sig").splitlines()
        for name in ("seq.in", "seq.out", "label")
    ]
    if len(set(map(len, files))) > 1:
        raise DataError(f"{folder}: seq.in, seq.out and label differ in their number of lines")
    examples = []
    for number, (line, tags, intent) in enumerate(zip(*files, strict=True), start=1):
        words = line.split()
        if len(words) != len(tags.split()):
            raise DataError(f"{folder / 'seq.out'}:{number}: expected {len(words)} tags")
        ends = [len(" ".join(words[: n + 1])) for n in range(len(words))]
        labels = (
            Annotation(slot, ends[first] - len(words[first]), ends[last])
            for slot, first, last in runs_of(tags.split())
        )
        examples.append(Example(" ".join(words), intent.strip(), tuple(labels)))
    return examples


def read_cases(path: Path, domain: Path | None = None) -> list[Case]:
    """Read a test set, whose metadata may give the `requested_slot` and `topic` of form answers.

    With a Rasa domain, `requested_slot` is one of its slots; without, an entity or `entity:role`.
    """
    examples = read_corpus([path]).examples
    lines, notes = zip(*_metadata(path), strict=True)
    slots = yaml.safe_load(domain.read_bytes())["slots"] if domain else None
    cases = []
    for example in examples:
        note = notes[bisect_left(lines, int(example.place.rpartition(":")[2])) - 1]
        asked = None
        if name := note.get("requested_slot"):
            asked = _mapped_entity(slots[name]) if slots else Slot.from_name(name)
        cases.append(Case(Request(example.text, asked, note.get("topic")), example))
    return cases


def _metadata(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    """The line, from 0, at which each block and each listed example starts, and its metadata."""

    def walk(nodes: list[yaml.Node], outer: dict[str, str]) -> Iterator[Any]:
        for node in nodes:
            entries, note = read_mapping(path, node, "a block of examples"), dict(outer)
            if "metadata" in entries:
                written = read_mapping(path, entries["metadata"], "a mapping")
                note |= {key: own.value for key, own in written.items()}
            yield node.start_mark.line, note
            if isinstance(entries.get("examples"), yaml.SequenceNode):
                yield from walk(entries["examples"].value, note)

    root = read_yaml(path)
    assert root
    return walk(read_mapping(path, root, "'nlu:'")["nlu"].value, {})


def _mapped_entity(slot: dict[str, Any]) -> Slot | None:
    mappings = (own for own in slot["mappings"] if own["type"] == "from_entity")
    return next((Slot(own["entity"], own.get("role"), own.get("group")) for own in mappings), None)
