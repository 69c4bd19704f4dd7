"""What a model can say: its intents, and the blanks that each of them has."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from promptslot.prompts import Prompt
from promptslot.results import Slot

# Of a blank, each with its value in the formats that did not store it.
_FLAGS = {"anywhere": False, "takes_lists": False, "takes_wanted": True, "takes_negated": True}


@dataclass(frozen=True)
class Blank:
    """A slot as one intent asks for it."""

    intent: str
    slot: Slot
    prompt: Prompt
    anywhere: bool = False  # known only from answers, so it counts as every intent's own
    # What the examples label with it:
    takes_lists: bool = False
    takes_wanted: bool = True
    takes_negated: bool = False


@dataclass(frozen=True)
class Schema:
    """Blanks are known by their position. A slot's first blank is its main one."""

    intents: tuple[str, ...]
    blanks: tuple[Blank, ...]
    answer_intents: tuple[str, ...] = ()

    @cached_property
    def slots(self) -> dict[str, Slot]:
        return {blank.slot.name: blank.slot for blank in self.blanks}

    @cached_property
    def entities(self) -> frozenset[str]:
        return frozenset(blank.slot.entity for blank in self.blanks)

    def blank_of(self, slot: Slot, intent: str | None = None) -> int:
        """The slot's blank under this intent, or else its main one."""
        return self._own_blanks.get(intent, {}).get(slot, self._main_blanks[slot])

    def nearest_blank(self, slot: Slot, intent: str | None = None) -> int | None:
        """As `blank_of`; for a role or group that was never annotated, a blank of its entity."""
        if slot in self._main_blanks:
            return self.blank_of(slot, intent)
        known = (
            other for other in (Slot(slot.entity), *self._main_blanks) if other in self._main_blanks
        )
        nearest = next((other for other in known if other.entity == slot.entity), None)
        return None if nearest is None else self.blank_of(nearest, intent)

    def has_blank(self, slot: Slot, intent: str | None) -> bool:
        return slot in self._own_blanks.get(intent, {})

    def has_own_slots(self, intent: str) -> bool:
        return intent in self._own_blanks and intent not in self.answer_intents

    def requests(self, intent: str | None, slot: Slot) -> bool:
        """Whether the intent is one that a form could go on to ask this slot for."""
        return intent not in self.answer_intents and self.has_blank(slot, intent)

    def answers(self, intent: str, asked: int) -> bool:
        """Whether an answer to this blank's question could take the intent."""
        return intent in self.answer_intents or self.has_blank(self.blanks[asked].slot, intent)

    def blanks_to_fill(self, intent: str | None, asked: int | None = None) -> list[int]:
        """One blank for each slot that a message of this intent may hold."""
        asked_for = {} if asked is None else {self.blanks[asked].slot: asked}
        return list((self._free_blanks | asked_for | self._own_blanks.get(intent, {})).values())

    def other_blanks(self, intent: str | None, asked: int | None = None) -> list[int]:
        """The main blanks of the entities that `blanks_to_fill` leaves out."""
        own = {self.blanks[blank].slot.entity for blank in self.blanks_to_fill(intent, asked)}
        return sorted(n for slot, n in self._main_blanks.items() if slot.entity not in own)

    def slot_if_negated(self, slot: Slot, intent: str | None) -> Slot | None:
        """The slot that a refused value fills: its own, a role such as `without`, or none."""
        blank = self.nearest_blank(slot, intent)
        if blank is not None and self.blanks[blank].takes_negated:
            return slot
        roles = (one.slot for one in self.blanks if not one.takes_wanted)
        return next((one for one in roles if replace(one, role=slot.role) == slot), None)

    def asked_among(self, blanks: list[int], asked: int | None) -> int | None:
        """Which of these blanks, if any, has the slot that was asked for."""
        slot = None if asked is None else self.blanks[asked].slot
        return next((blank for blank in blanks if self.blanks[blank].slot == slot), None)

    def slot_named(self, name: str) -> Slot:
        return self.slots.get(name) or Slot.from_name(name)

    def as_dict(self) -> dict[str, Any]:
        blanks = [
            {
                "intent": blank.intent,
                "slot": vars(blank.slot),
                "question": blank.prompt.question,
                "continuation": blank.prompt.continuation,
                "only": blank.prompt.only,
                **{flag: getattr(blank, flag) for flag in _FLAGS},
            }
            for blank in self.blanks
        ]
        return {"intents": self.intents, "answer_intents": self.answer_intents, "blanks": blanks}

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> "Schema":
        blanks = (
            Blank(
                blank["intent"],
                Slot(**blank["slot"]),
                Prompt(blank["question"], blank["continuation"], blank.get("only")),
                **{flag: blank.get(flag, earlier) for flag, earlier in _FLAGS.items()},
            )
            for blank in stored["blanks"]
        )
        return cls(tuple(stored["intents"]), tuple(blanks), tuple(stored["answer_intents"]))

    @cached_property
    def _own_blanks(self) -> dict[str | None, dict[Slot, int]]:
        by_intent: dict[str | None, dict[Slot, int]] = {}
        for n, blank in enumerate(self.blanks):
            by_intent.setdefault(blank.intent, {})[blank.slot] = n
        return by_intent

    @cached_property
    def _main_blanks(self) -> dict[Slot, int]:
        return {blank.slot: n for n, blank in reversed(list(enumerate(self.blanks)))}

    @cached_property
    def _free_blanks(self) -> dict[Slot, int]:
        return {blank.slot: n for n, blank in enumerate(self.blanks) if blank.anywhere}
