"""Labels that are mistyped or that contradict each other."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from promptslot.gazetteers import key_of
from promptslot.words import split_parts, split_words
from promptslot_training.checks.findings import Cause, Finding, Findings
from promptslot_training.data.corpus import Example

# What is left in the text when markup is not recognised: a bracket, or a label without its value.
_LEFTOVER = re.compile(r"""[\[\]]|\{\s*\W?entity\b""")
_ODD_NAME = re.compile(r"""[\[\](){}"']|^\s|\s$|^$""")


def find_broken_markup(examples: Sequence[Example]) -> Findings:
    for example in examples:
        for message in _markup_faults(example):
            yield Finding(Cause.MARKUP, example.place, message, message)


def _markup_faults(example: Example) -> Iterator[str]:
    text = example.text
    if leftover := _LEFTOVER.search(text):
        excerpt = text[max(leftover.start() - 10, 0) : leftover.start() + 30]
        yield f"broken markup near {excerpt!r}; write [value](entity), with no space between"
    if not example.annotations:
        return
    parts = split_parts(split_words(text))
    inside_words = {n for word in parts for n in range(word.start + 1, word.end)}
    labels = sorted(example.annotations, key=lambda label: (label.start, label.end))
    for label in labels:
        typed = text[label.start : label.end]
        if _ODD_NAME.search(label.slot.entity):
            yield f"broken markup: {typed!r} has the entity name {label.slot.entity!r}"
        elif typed != typed.strip():
            yield f"the value {typed!r} starts or ends with a space"
        elif label.start in inside_words or label.end in inside_words:
            yield f"the value {typed!r} cuts a word; the whole word will be learnt"
    for first, second in pairwise(labels):
        if second.start < first.end:
            names = f"{first.slot.name} and {second.slot.name}"
            yield f"{names} overlap on {text[second.start : first.end]!r}; only one will be learnt"


def find_conflicts(examples: Sequence[Example]) -> Findings:
    """The same words under two intents, or labelled in two ways."""
    earliest: dict[str, Example] = {}
    for example in examples:
        first = earliest.setdefault(" ".join(example.text.casefold().split()), example)
        if first.intent != example.intent:
            ours, theirs = example.intent, first.intent
        elif _labels(first) == _labels(example) or (_is_bare(first) and _is_bare(example)):
            continue  # a bare "4" is rightly a count after one question and a rating after another
        else:
            ours, theirs = _labels(example), _labels(first)
        message = f"conflict: {example.text[:60]!r} is {ours} here, but {theirs} at {first.place}"
        yield Finding(Cause.CONFLICT, example.place, message, f"{example.text!r} as {ours}")


def _labels(example: Example) -> str:
    labels = {
        f"{a.slot.name}={example.text[a.start : a.end].lower()!r}" for a in example.annotations
    }
    return ", ".join(sorted(labels)) or "unlabelled"


def _is_bare(example: Example) -> bool:
    return any(a.end - a.start == len(example.text) for a in example.annotations)


def find_twin_names(examples: Sequence[Example]) -> Findings:
    """Names such as `city_name` and `CityName`, which Rasa takes for two things."""
    uses = {
        "intent": [(example.intent, example.place) for example in examples],
        "slot": [(a.slot.name, example.place) for example in examples for a in example.annotations],
    }
    for kind, named in uses.items():
        places = dict(reversed(named))
        commonest: dict[str, str] = {}
        for name, _ in Counter(name for name, _ in named).most_common():
            twin = commonest.setdefault(re.sub(r"[._-]", "", key_of(name)), name)
            if twin != name:
                subject = f"the {kind} {name!r}"
                message = f"conflict: {subject} is spelt {twin!r} elsewhere"
                yield Finding(Cause.CONFLICT, places[name], message, subject)
