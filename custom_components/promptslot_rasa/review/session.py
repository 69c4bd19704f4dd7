"""One run of review. Each public method answers one of the page's requests."""

import logging
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from promptslot.errors import DataError, PromptslotError
from promptslot_rasa.review import requests
from promptslot_rasa.review.cards import card_of, texts_of
from promptslot_rasa.review.comparison import compare
from promptslot_rasa.review.data import ProjectData
from promptslot_rasa.review.decisions import Decisions, Step
from promptslot_rasa.review.editing.additions import add_prompt
from promptslot_rasa.review.groups import Groups
from promptslot_rasa.review.logs.index import Index
from promptslot_rasa.review.logs.turns import Source
from promptslot_rasa.review.models import Models
from promptslot_rasa.review.order import Queue
from promptslot_rasa.review.personal import personal_details, with_stand_ins
from promptslot_rasa.review.pool import most_promising
from promptslot_rasa.review.reading import Reader
from promptslot_rasa.review.settings import component_options
from promptslot_training.data.corpus import Example

logger = logging.getLogger(__name__)

TEST_SHARE = 0.2
MOST_GROUPS, MOST_OF_A_GROUP, _N_SAMPLES = 30, 50, 3
_RASA_THRESHOLD = 0.3  # FallbackClassifier's default

Reply = dict[str, Any]


class Review:
    def __init__(
        self,
        data: ProjectData,
        source: Source,
        model: Path | None = None,
        test_share: float = TEST_SHARE,
    ) -> None:
        self.lock = threading.RLock()  # to be held while a request is answered
        self.data, self._folder = data, data.project.state("review")
        self._folder.mkdir(exist_ok=True)
        self._decisions = Decisions(data, self._folder / "passed.txt", test_share)
        if not data.training().examples:
            raise DataError(f"{data.project.data}: found no NLU examples")
        self._index = Index(source, self._folder / "index.npz")
        if not len(self._index):
            logger.warning("%s holds no messages to review.", source.name)
        self._models = Models(data.project, self._folder)
        self._reader = Reader(self._models.starting_model(model), data, self._folder)
        wordings = most_promising(self._index, self._decisions.settled())
        self._queue = Queue(self._reader.assessor.pool(self._index, wordings))
        self._groups: Groups | None = None
        self._baseline = self._reader.filler
        self._training: Reply = {"state": "idle"}

    def forget_erased(self) -> None:
        """Drop from the disk the digests and vectors of whatever has left the log."""
        index = Index(self._index.source, self._folder / "index.npz")
        self._reader.assessor.keep_only(set(index.wordings().keys.tolist()))

    def state(self) -> Reply:
        """The next message, and all that the page shows around it."""
        training, tests, card = self.data.training(), self.data.tests(), None
        self._queue.close(training.keys | tests.keys)  # they may have been added by other means
        while not card and (key := self._queue.first()) is not None:
            card = card_of(self._queue.with_near_duplicates(key), self._index, self._reader)
            self._queue.close([] if card else [key])
        return {
            "card": card,
            "project": self.data.project.folder.name,
            "turns": len(self._index),
            "waiting": int(self._queue.is_open.sum()),
            "steps": len(self._decisions.steps),
            "tests": len(tests.examples),
            "intents": sorted(training.intents),
            "slots": sorted({*training.slots, *self._reader.filler.schema.slots}),
        }

    def parse(self, body: requests.Sentence) -> Reply:
        prompts = body.new_slot.prompts() if body.new_slot else None
        return self._reader.read(body.text, body.intent, prompts=prompts)

    def accept(self, body: requests.Labels) -> Reply:
        self._texts([body.key])
        keys = self._queue.with_near_duplicates(body.key)
        return self._accept(keys, [body.key], [body.example()], body.personal)

    def skip(self, body: requests.Message) -> Reply:
        if not (keys := self._queue.with_near_duplicates(body.key)):
            return self.state()
        return self._settled(self._decisions.skip(keys), [body.key])

    def undo(self) -> Reply:
        step = self._decisions.undo()
        self._queue.reopen(step.keys)
        if not step.keys:  # it saved a prompt
            self._reader.load_prompts()
        return self.state() | {"note": f"Undone: {step.notes[0]}"}

    def groups(self) -> Reply:
        self._groups = self._groups or Groups(self._queue.pool)
        shown = []
        for size, keys in self._groups.largest_first(self._queue.is_open)[:MOST_GROUPS]:
            if samples := list(texts_of(keys, self._index, _N_SAMPLES).values()):
                shown.append({"size": size, "keys": list(map(str, keys)), "samples": samples})
        return {"groups": shown}

    def group(self, body: requests.Messages) -> Reply:
        """Its most typical messages, and the examples that are nearest to the first."""
        texts = texts_of(body.keys, self._index, MOST_OF_A_GROUP)
        messages = [
            {"key": str(key), "text": text, "count": len(self._index.signs(key))}
            for key, text in texts.items()
        ]
        nearest = self._reader.read(next(iter(texts.values()), ""))["nearest"]
        return {"messages": messages, "nearest": nearest}

    def accept_group(self, body: requests.GroupLabel) -> Reply:
        examples = [Example(text, body.intent) for text in self._texts(body.keys)]
        keys = [own for key in body.keys for own in self._queue.with_near_duplicates(key)]
        return self._accept(keys, body.keys, examples, body.personal)

    def skip_group(self, body: requests.Messages) -> Reply:
        self._texts(body.keys)
        return self._settled(self._decisions.skip(body.keys), body.keys)

    def save_slot(self, body: requests.NewSlot) -> Reply:
        prompts, path = body.prompts(), self._reader.prompts_file
        slot = self._reader.with_prompts(prompts).schema.slot_named(body.slot)
        edit = add_prompt(path, body.intent, body.slot, *prompts.values())
        step = Step([], [edit], [f"Added {body.slot} to {self.data.shortened(path)}."])
        self._decisions.declare(step, "entities", [slot.entity])
        self._decisions.steps.append(step)
        self._reader.load_prompts()
        return self._settled(step, [])

    def train(self) -> Reply:
        """Start training. Reviewing goes on meanwhile, and then with the new model."""
        if self._training["state"] != "running":
            self._training = {"state": "running"}
            threading.Thread(target=self._train, daemon=True).start()
        return self.training()

    def training(self) -> Reply:
        return {"progress": self._models.progress()} | self._training

    def _train(self) -> None:
        try:
            path = self._models.train()
            self._training = {"state": "running", "progress": "Trying the new model..."}
            reader = Reader(path, self.data, self._folder)
            pool = reader.assessor.pool(self._index, self._queue.pool.wordings)
            comparison = self._compare(reader)
            with self.lock:
                self._reader, self._queue, self._groups = reader, Queue(pool), None
                self._queue.close(self._decisions.settled())
            self._training = {"state": "done", "comparison": comparison}
        except Exception as error:  # or the page would wait for ever
            if not isinstance(error, PromptslotError | OSError):
                logger.exception("Comparing failed")
            self._training = {"state": "failed", "progress": self.data.shortened(str(error))}

    def _compare(self, reader: Reader) -> Reply:
        learnt = {example.text for example in self.data.training().examples}
        tests = [one for one in self.data.tests().examples if one.text not in learnt]
        old = []
        for example in tests:
            with self.lock:  # the page may be using this model
                old.append(self._baseline.parse(example.text))
        new = [reader.filler.parse(example.text) for example in tests]
        fallback = component_options(self.data.project.config, "FallbackClassifier")
        threshold = 0 if fallback is None else fallback.get("threshold", _RASA_THRESHOLD)
        return compare(tests, old, new, threshold)

    def _texts(self, keys: Sequence[int]) -> list[str]:
        """Of messages that must still be open, and still in the log."""
        if not 0 < len(keys) <= MOST_OF_A_GROUP:
            raise DataError(f"choose from 1 to {MOST_OF_A_GROUP} messages")
        if not all(map(self._queue.with_near_duplicates, keys)):
            raise DataError("this has been reviewed already, perhaps in another tab")
        texts = texts_of(keys, self._index, len(keys))
        if len(texts) < len(set(keys)):
            raise DataError("this has been erased from the log meanwhile, so it was not saved")
        return list(texts.values())

    def _accept(
        self, keys: list[int], taught: list[int], examples: list[Example], personal: str
    ) -> Reply:
        details = [own for example in examples for own in personal_details(example.text)]
        if details and personal == "warn":
            return {"personal": details}
        if personal == "replace":
            examples = list(map(with_stand_ins, examples))
        return self._settled(self._decisions.accept(keys, examples), taught)

    def _settled(self, step: Step, taught: list[int]) -> Reply:
        self._queue.close(step.keys, taught)
        return self.state() | {"note": " ".join(step.notes)}
