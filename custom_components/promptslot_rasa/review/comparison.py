"""What got better and worse on the test set, and which fallback threshold suits the new model."""

from collections.abc import Sequence
from typing import Any

from promptslot import Parse
from promptslot_training.data.corpus import Example
from promptslot_training.report.trial import OFF_TOPIC_INTENTS, Outcome, is_let_in
from promptslot_training.scoring import score

THRESHOLDS = [n / 20 for n in range(20)]
_LEAST_TO_RECOMMEND = 20  # test examples

Pairs = Sequence[tuple[Example, Parse]]


def compare(
    tests: Sequence[Example], old: Sequence[Parse], new: Sequence[Parse], threshold: float
) -> dict[str, Any]:
    """`threshold` is the present fallback's, by which off-topic messages are judged."""
    before, after = (list(zip(tests, own, strict=True)) for own in (old, new))
    changes: dict[str, list[dict[str, str]]] = {"better": [], "worse": []}
    for example, was, now in zip(tests, old, new, strict=True):
        is_right = _is_right(example, now, threshold)
        if is_right != _is_right(example, was, threshold):
            shown = {"text": example.text, "before": _shown(was), "after": _shown(now)}
            changes["better" if is_right else "worse"].append(shown | {"intent": example.intent})
    curve = [_at_threshold(after, least) for least in THRESHOLDS]
    best = min(
        curve, key=lambda at: (at["wrong"] + at["refused"], abs(at["threshold"] - threshold))
    )
    old_measures, new_measures = _measures(before, threshold), _measures(after, threshold)
    return {
        "n": len(tests),
        "measures": [[name, old_measures[name], own] for name, own in new_measures.items()],
        **changes,
        "curve": curve,
        "present": threshold,
        "recommended": best["threshold"] if len(tests) >= _LEAST_TO_RECOMMEND else None,
        "needed": _LEAST_TO_RECOMMEND,
    }


def _measures(pairs: Pairs, threshold: float) -> dict[str, float]:
    scores = score(pair for pair in pairs if pair[0].intent not in OFF_TOPIC_INTENTS)
    refused = [not is_let_in(p, threshold) for e, p in pairs if e.intent in OFF_TOPIC_INTENTS]
    measures = {"Intent accuracy": scores.intent_accuracy} if scores.n_examples else {}
    if scores.spans.expected:
        measures["Exact-span F1"] = scores.spans.f1
    if refused:
        measures["Off-topic refused"] = sum(refused) / len(refused)
    return measures


def _at_threshold(pairs: Pairs, least: float) -> dict[str, float]:
    """How many get a wrong answer, and how many fall back although their intent was right."""
    wrong = refused = 0
    for example, parse in pairs:
        fits = parse.intent.name == example.intent
        wrong += not fits and is_let_in(parse, least)
        refused += fits and not is_let_in(parse, least) and example.intent not in OFF_TOPIC_INTENTS
    return {"threshold": least, "wrong": wrong, "refused": refused}


def _is_right(example: Example, parse: Parse, threshold: float) -> bool:
    if example.intent in OFF_TOPIC_INTENTS:
        return not is_let_in(parse, threshold)
    return Outcome(example, parse, 0).is_right


def _shown(parse: Parse) -> str:
    values = "".join(f", {span.slot.name}: {span.text}" for span in parse.entities)
    return f"{parse.intent.name} ({parse.intent.confidence:.0%}){values}"
