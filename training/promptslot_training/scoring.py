"""Exact-span scores: a span counts only if its slot and both its ends are right."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from promptslot.results import Parse
from promptslot_training.data.corpus import Annotation, Example


@dataclass
class Tally:
    """Counts of labelled spans, of found spans, and of those that are both."""

    expected: int = 0
    found: int = 0
    right: int = 0

    @property
    def precision(self) -> float:
        return self.right / self.found if self.found else 0.0

    @property
    def recall(self) -> float:
        return self.right / self.expected if self.expected else 0.0

    @property
    def f1(self) -> float:
        return 2 * self.right / (self.expected + self.found) if self.right else 0.0


@dataclass
class Scores:
    """How the parses of some examples compare with their labels."""

    spans: Tally = field(default_factory=Tally)
    by_slot: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    by_intent: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    n_examples: int = 0
    n_right_intents: int = 0
    errors: list[tuple[Example, Parse]] = field(default_factory=list)

    @property
    def intent_accuracy(self) -> float:
        return self.n_right_intents / self.n_examples

    @property
    def sentence_accuracy(self) -> float:
        """The share of examples whose intent and spans are all right."""
        return 1 - len(self.errors) / self.n_examples


def annotations_of(parse: Parse) -> tuple[Annotation, ...]:
    return tuple(Annotation(span.slot, span.start, span.end) for span in parse.entities)


def score(pairs: Iterable[tuple[Example, Parse]]) -> Scores:
    scores = Scores()
    for example, parse in pairs:
        expected, found = set(example.annotations), set(annotations_of(parse))
        for span in expected | found:
            slot, intent = scores.by_slot[span.slot.name], scores.by_intent[example.intent]
            for tally in (scores.spans, slot, intent):
                tally.expected += span in expected
                tally.found += span in found
                tally.right += span in expected and span in found
        scores.n_examples += 1
        scores.n_right_intents += parse.intent.name == example.intent
        if parse.intent.name != example.intent or expected != found:
            scores.errors.append((example, parse))
    return scores
