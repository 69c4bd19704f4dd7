"""The schema that a project's examples call for."""

import re
from collections import Counter
from collections.abc import Sequence

from promptslot.prompts import Prompts, made_prompt
from promptslot.results import Slot
from promptslot.schema import Blank, Schema
from promptslot_training.sampling.answers import AnswerIntents
from promptslot_training.sampling.sample import Sample

_LIST_JOINER = re.compile(r" ?[,&+] ?(\w{1,3} )?| (and|or|und|oder|et|ou|[yeo]) ")
_REFUSING_SHARE = 0.3  # of a slot's values; other refusals are put in ways that are not recognised


def plan_schema(samples: Sequence[Sample], prompts: Prompts, answers: AnswerIntents) -> Schema:
    """A blank for each annotated intent and slot, and one for every slot under a general answer."""
    counts = Counter((str(sample.intent), slot) for sample in samples for slot in sample.slots)
    requested = {slot.entity for intent, slot in counts if intent not in answers}
    pairs = sorted(counts, key=lambda pair: (pair[0] in answers, -counts[pair]))
    if answers.general:
        pairs += [(answers.general, slot) for _, slot in pairs]
    blanks, usage = [], _Usage(samples)
    main_blanks: dict[Slot, Blank] = {}
    for intent, slot in dict.fromkeys(pairs):
        main = main_blanks.get(slot)
        default = main.prompt if main and intent in answers else made_prompt(intent, slot)
        prompt = prompts.get((intent, slot.name), default)
        anywhere = not main and slot.entity not in requested
        blanks.append(Blank(intent, slot, prompt, anywhere, **usage.of(intent, slot)))
        main_blanks.setdefault(slot, blanks[-1])
    intents = tuple(sorted({str(sample.intent) for sample in samples}))
    return Schema(intents, tuple(blanks), tuple(name for name in intents if name in answers))


class _Usage:
    """Which slots are labelled in lists, and which on values that are refused."""

    def __init__(self, samples: Sequence[Sample]) -> None:
        self._n_values = Counter(slot for sample in samples for slot in sample.slots)
        self._n_negated: Counter[Slot] = Counter()
        self._negated_under, self._listed = set(), set()
        for sample in samples:
            for slot, is_negated in zip(sample.slots, sample.negations(), strict=True):
                if is_negated:
                    self._n_negated[slot] += 1
                    self._negated_under.add((sample.intent, slot))
            pieces = sample.pieces  # words and values take turns
            for one, gap, other in zip(pieces[1::2], pieces[2::2], pieces[3::2], strict=False):
                if one.slot == other.slot and _LIST_JOINER.fullmatch(gap.text):
                    self._listed.add(one.slot)

    def of(self, intent: str, slot: Slot) -> dict[str, bool]:
        refuses = (
            bool(slot.role) and self._n_negated[slot] >= _REFUSING_SHARE * self._n_values[slot]
        )
        return {
            "takes_lists": slot in self._listed,
            "takes_wanted": not refuses,
            "takes_negated": refuses or (intent, slot) in self._negated_under,
        }
