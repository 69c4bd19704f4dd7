"""A reviewer's decisions: writing each into the project, remembering it, and undoing it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from promptslot.errors import DataError
from promptslot_rasa.review.data import ProjectData
from promptslot_rasa.review.editing.additions import add_examples, add_names
from promptslot_rasa.review.editing.edits import Edit
from promptslot_rasa.review.storage import drafted, write_durably
from promptslot_rasa.review.wording import key_of
from promptslot_training.data.corpus import Example
from promptslot_training.report.trial import OFF_TOPIC_INTENTS

OFF_TOPIC = OFF_TOPIC_INTENTS[0]
_LEAST_EXAMPLES = 3  # that an intent gets, before any of its messages is kept apart
_INTENT = re.compile(r"[\w.+-]{1,100}")
_SLOT = re.compile(r"[\w.-]{1,100}(:[\w.-]{1,100})?(#[\w.-]{1,100})?")


@dataclass
class Step:
    """One decision, which is undone as a whole."""

    keys: Sequence[int] = ()  # of the wordings that it settles
    edits: list[Edit] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class Decisions:
    def __init__(self, data: ProjectData, passed: Path, test_share: float) -> None:
        """`passed` lists the settled wordings that no example shows, such as skipped ones."""
        self._data, self._path, self._test_share = data, passed, test_share
        listed = passed.read_text(errors="replace") if passed.exists() else ""
        self._passed = {int(key) for key in listed.split() if key.isdecimal()}
        self.steps: list[Step] = []

    def settled(self) -> set[int]:
        return self._passed | self._data.labelled_keys()

    def skip(self, keys: Sequence[int]) -> Step:
        self._keep_passed(self._passed | set(keys))
        self.steps.append(Step(keys, notes=["Skipped."]))
        return self.steps[-1]

    def accept(self, keys: Sequence[int], examples: Sequence[Example]) -> Step:
        """The examples are of one intent. If any write fails, the others are taken back."""
        step, intent = Step(keys), examples[0].intent
        self._check_names(examples)
        training, tests = self._shared_out(examples)
        is_new = intent not in self._data.training().intents
        try:
            for path, own in ((self._data.out, training), (self._data.test_file, tests)):
                if own:
                    step.edits.append(add_examples(path, own))
                    step.notes.append(f"{len(own)} to {self._data.shortened(path)}.")
            self._keep_passed(self._passed | (set(keys) - self._data.labelled_keys()))
        except (DataError, OSError):
            for edit in reversed(step.edits):
                edit.undo()
            raise
        step.notes[0] = f"{intent}: {step.notes[0]}"
        if training:
            self.declare(step, "intents", [intent.partition("/")[0]])
            entities = [label.slot.entity for own in training for label in own.annotations]
            self.declare(step, "entities", entities)
            step.notes += ["Give the new intent a rule or a story."] * is_new
        self.steps.append(step)
        return step

    def declare(self, step: Step, section: str, names: Sequence[str]) -> None:
        """Add what the domain lacks. Rasa trains without that, so a failure is only noted."""
        try:
            missing = self._data.missing_from_domain(section, names)
            if missing and (path := self._data.domain_file(section)):
                step.edits.append(add_names(path, section, missing))
                step.notes.append(f"Added {', '.join(missing)} to {self._data.shortened(path)}.")
        except DataError as error:
            problem = self._data.shortened(str(error))
            step.notes.append(f"Add {', '.join(names)} to the domain yourself ({problem}).")

    def undo(self) -> Step:
        """A step that cannot be undone is given up, so that earlier ones still can be."""
        if not self.steps:
            raise DataError("there is nothing to undo")
        step = self.steps.pop()
        for edit in reversed(step.edits):
            edit.undo()
        self._keep_passed(self._passed - set(step.keys))
        return step

    def _check_names(self, examples: Sequence[Example]) -> None:
        known, intent = self._data.training(), examples[0].intent
        if intent not in known.intents:
            if full := sorted(name for name in known.intents if name.startswith(f"{intent}/")):
                raise DataError(f"'{intent}' is a retrieval intent; choose one such as {full[0]}")
            if intent == "nlu_fallback" or not _INTENT.fullmatch(intent):
                raise DataError(f"{intent!r} cannot name an intent; use letters, digits and _")
        for name in {label.slot.name for own in examples for label in own.annotations}:
            if name not in known.slots:
                check_slot_name(name)

    def _shared_out(self, examples: Sequence[Example]) -> tuple[list[Example], list[Example]]:
        """Into training and test examples, by their wording, so that undo changes no outcome."""
        intent = examples[0].intent.partition("/")[0]
        n_known = sum(own.intent == intent for own in self._data.training().examples)
        if intent == OFF_TOPIC and not n_known:  # the bot would have no rule for it
            return [], list(examples)
        spare = examples[max(_LEAST_EXAMPLES - n_known, 0) :]
        tests = [own for own in spare if key_of(own.text) % 1000 < 1000 * self._test_share]
        return [own for own in examples if own not in tests], tests

    def _keep_passed(self, keys: set[int]) -> None:
        if keys != self._passed:
            with drafted(self._path) as draft:
                write_durably(draft, "".join(f"{key}\n" for key in sorted(keys)).encode())
            self._passed = keys


def check_slot_name(name: str) -> None:
    if not _SLOT.fullmatch(name):
        raise DataError(f"{name!r} cannot name a slot; write `city`, or `city:origin` with a role")
