"""Slots with too few examples, and prompts with none."""

from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches

from promptslot.prompts import Prompts
from promptslot.schema import Schema
from promptslot_training.checks.findings import Cause, Finding, Findings, counted
from promptslot_training.data.corpus import Example
from promptslot_training.sampling.answers import AnswerIntents
from promptslot_training.sampling.sample import Sample
from promptslot_training.sampling.schema import plan_schema

MIN_EXAMPLES = 5
_MAX_SUGGESTIONS = 100  # each one is a search through all the names


def find_rare(examples: Sequence[Example]) -> Findings:
    uses = [(f"intent {e.intent!r}", e.place) for e in examples]
    for example in examples:
        slots = dict.fromkeys(label.slot.name for label in example.annotations)
        uses += [(f"slot {slot!r}", example.place) for slot in slots]
    places = dict(reversed(uses))
    for name, count in Counter(name for name, _ in uses).items():
        if count < MIN_EXAMPLES:
            advice = f"give it {MIN_EXAMPLES} or more"
            message = f"the {name} has only {counted(count, 'example')}; {advice}"
            yield Finding(Cause.RARE, places[name], message, f"the {name}", rank=count)


def schema_of(samples: Sequence[Sample], written: Prompts) -> Schema:
    return plan_schema(samples, written, AnswerIntents(samples, None))


def prompts_in_use(examples: Sequence[Example], written: Prompts) -> Prompts:
    """The prompt that training would give to each blank, whether written or made."""
    schema = schema_of(list(map(Sample.from_example, examples)), written)
    return {(one.intent, one.slot.name): one.prompt for one in schema.blanks}


def find_stray_prompts(schema: Schema, prompts: Prompts) -> Findings:
    known = dict.fromkeys(f"{blank.intent}.{blank.slot.name}" for blank in schema.blanks)
    stray = {".".join(pair): p for pair, p in prompts.items() if ".".join(pair) not in known}
    for n, (name, prompt) in enumerate(stray.items()):
        close = n < _MAX_SUGGESTIONS and get_close_matches(name, known, n=1, cutoff=0.85)
        advice = f"; did you mean {close[0]!r}?" if close else ""
        message = f"the prompt {name!r} matches no labelled slot{advice}"
        yield Finding(Cause.PROMPT, prompt.place, message, name)
