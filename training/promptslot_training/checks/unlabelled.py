"""Examples that look as if a label was forgotten."""

from promptslot_training.checks.labels import Findings
from promptslot_training.data.corpus import Corpus
from promptslot_training.sampling.answers import AnswerIntents
from promptslot_training.sampling.missing_labels import find_suspects
from promptslot_training.sampling.sample import Sample


def find_unlabelled(corpus: Corpus) -> Findings:
    answers = AnswerIntents([Sample.from_example(example) for example in corpus.examples], None)
    with_values = {example.intent for example in corpus.examples if example.annotations}
    for example, suspects in zip(corpus.examples, find_suspects(corpus), strict=True):
        messages = [f"{s.typed!r} looks unlabelled: {s.reason}" for s in suspects if s.is_likely]
        is_empty_answer = example.intent in answers and not example.annotations
        if is_empty_answer and example.intent in with_values and not messages:
            messages = [f"the answer {example.text[:60]!r} looks unlabelled: it has no value"]
        yield from ((example.place, message) for message in messages)
