"""Finding faults in training data and prompts."""

from collections.abc import Iterator

from promptslot.extension import find_misspelt
from promptslot.prompts import Prompts
from promptslot_training.checks.coverage import find_rare, find_stray_prompts, schema_of
from promptslot_training.checks.labels import find_broken_markup, find_conflicts, find_twin_names
from promptslot_training.checks.unlabelled import find_unlabelled
from promptslot_training.data.corpus import Corpus
from promptslot_training.data.reading import Problem


def find_problems(corpus: Corpus, prompts: Prompts) -> Iterator[Problem]:
    """What can be read, but is unlikely to be what its author meant."""
    misspelt = dict(find_misspelt(schema_of(corpus.examples, {}), prompts)) if prompts else {}
    yield from (Problem(fault, fatal=True) for fault in misspelt.values())
    prompts = {key: prompt for key, prompt in prompts.items() if key not in misspelt}
    findings = (
        *find_broken_markup(corpus.examples),
        *find_conflicts(corpus.examples),
        *find_twin_names(corpus.examples),
        *find_unlabelled(corpus),
        *find_rare(corpus.examples),
        *find_stray_prompts(corpus.examples, prompts),
    )
    for place, message in dict.fromkeys(findings):  # a word may stand twice in one example
        yield Problem(f"{place}: {message}")
