"""Finding faults in training data and prompts."""

from promptslot.prompts import Prompts
from promptslot_training.checks.coverage import find_rare, find_stray_prompts, schema_of
from promptslot_training.checks.findings import Finding
from promptslot_training.checks.intents import find_intent_faults
from promptslot_training.checks.labels import find_broken_markup, find_conflicts, find_twin_names
from promptslot_training.checks.project import Config, Domain
from promptslot_training.checks.refusals import find_refusals
from promptslot_training.checks.unlabelled import find_unlabelled
from promptslot_training.data.corpus import Corpus
from promptslot_training.sampling.sample import Sample


def check_corpus(
    corpus: Corpus, prompts: Prompts, config: Config, domain: Domain, source: str
) -> list[Finding]:
    """What can be read, but cannot be trained on or is unlikely to be what its author meant."""
    examples = corpus.examples
    samples = list(map(Sample.from_example, examples))
    schema = schema_of(samples, {})
    refusals = list(find_refusals(corpus, schema, prompts, config, source))
    refused = {finding.place for finding in refusals}
    return [
        *refusals,
        *find_broken_markup(examples),
        *find_conflicts(examples),
        *find_twin_names(examples),
        *find_unlabelled(corpus, samples, config, domain),
        *find_intent_faults(examples, samples, schema.answer_intents),
        *(one for one in find_stray_prompts(schema, prompts) if one.place not in refused),
        *find_rare(examples),
    ]
