"""The bodies of the page's requests."""

from typing import Literal

from pydantic import BaseModel, Extra, validator

from promptslot.errors import DataError
from promptslot.prompts import Prompts
from promptslot.results import Slot
from promptslot_rasa.review.decisions import check_slot_name
from promptslot_rasa.review.reading import prompt_of
from promptslot_rasa.review.wording import MAX_CHARACTERS, cleaned, is_reviewable
from promptslot_training.data.corpus import Annotation, Example

Personal = Literal["warn", "keep", "replace"]  # what to do with an email address or phone number


class Body(BaseModel, extra=Extra.forbid):
    pass


class NewSlot(Body):
    intent: str
    slot: str
    prompt: str

    def prompts(self) -> Prompts:
        check_slot_name(self.slot)
        return {(self.intent, self.slot): prompt_of(self.intent, self.slot, self.prompt)}


class Sentence(Body):
    text: str
    intent: str | None = None
    new_slot: NewSlot | None = None

    @validator("text")
    def _as_it_is_learnt(cls, text: str) -> str:
        if len(text) > MAX_CHARACTERS:
            raise ValueError(f"a message has at most {MAX_CHARACTERS:,} characters")
        return cleaned(text)


class Message(Body):
    key: int


class Messages(Body):
    keys: list[int]


class Marked(Body):
    slot: str
    start: int
    end: int


class Labels(Message):
    text: str
    intent: str
    spans: list[Marked] = []
    personal: Personal = "warn"

    def example(self) -> Example:
        if self.text != cleaned(self.text) or not is_reviewable(self.text):
            raise DataError(f"an example is one line of 1 to {MAX_CHARACTERS:,} characters, no /")
        if not all(0 <= span.start < span.end <= len(self.text) for span in self.spans):
            raise DataError("a span lies outside the message")
        spans = sorted(self.spans, key=lambda span: span.start)
        labels = (Annotation(Slot.from_name(own.slot), own.start, own.end) for own in spans)
        return Example(self.text, self.intent, tuple(labels))


class GroupLabel(Messages):
    intent: str
    personal: Personal = "warn"
