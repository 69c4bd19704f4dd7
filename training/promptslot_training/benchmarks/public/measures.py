"""What is measured of one system on one set. Every message is parsed alone, as it is served."""

from collections.abc import Callable, Sequence
from statistics import fmean

from sklearn.metrics import roc_auc_score

from promptslot import Parse, Request
from promptslot_training.benchmarks.calibration import calibration_error, intent_bins
from promptslot_training.benchmarks.figures import Figure
from promptslot_training.benchmarks.public.sets import OUT_OF_SCOPE, joined_pairs, with_typo
from promptslot_training.benchmarks.tasks import Case, f1_of
from promptslot_training.data.corpus import Example

THRESHOLD = 0.4  # of the FallbackClassifier that the docs show

Parser = Callable[[Request], Parse]
Pairs = Sequence[tuple[Example, Parse]]


def slot_measures(cases: Sequence[Case], parses: Sequence[Parse]) -> Figure:
    pairs = [(case.example, parse) for case, parse in zip(cases, parses, strict=True)]
    several = len({example.intent for example, _ in pairs}) > 1
    return {"f1": f1_of(cases, parses)} | ({"accuracy": _accuracy(pairs)} if several else {})


def intent_measures(
    cases: Sequence[Case], parses: Sequence[Parse], parser: Parser, seed: int, splits: bool
) -> Figure:
    """With `splits`, the system can find several requests in a message, and is scored on that."""
    pairs = [(case.example, parse) for case, parse in zip(cases, parses, strict=True)]
    in_scope = [pair for pair in pairs if pair[0].intent != OUT_OF_SCOPE]
    off_topic = [parse for example, parse in pairs if example.intent == OUT_OF_SCOPE]
    mistyped = [(one, parser(Request(with_typo(one.text, seed)))) for one, _ in in_scope]
    figure = {
        "accuracy": _accuracy(in_scope),
        "kept": fmean(p.intent.name == e.intent and not _refused(p) for e, p in in_scope),
        "calibration_error": calibration_error(intent_bins(pairs)),
        "typo_loss": _accuracy(in_scope) - _accuracy(mistyped),
    }
    if off_topic:
        truths = [example.intent != OUT_OF_SCOPE for example, _ in pairs]
        figure["auroc"] = float(roc_auc_score(truths, [p.intent.confidence for p in parses]))
        figure["refused"] = fmean(map(_refused, off_topic))
    if splits and (joined := joined_pairs([example for example, _ in in_scope], seed)):
        found = (_intents(parser(Request(text))) == intents for text, intents in joined)
        figure["both_right"] = fmean(found)
        figure["split_wrongly"] = fmean(len(_intents(parse)) > 1 for _, parse in in_scope)
    return figure


def _accuracy(pairs: Pairs) -> float:
    return fmean(parse.intent.name == example.intent for example, parse in pairs)


def _refused(parse: Parse) -> bool:
    return parse.intent.confidence < THRESHOLD


def _intents(parse: Parse) -> list[str]:
    """Of the requests in a message, from left to right."""
    data = parse.as_dict()
    return [request["intent"]["name"] for request in data.get("requests") or [data]]
