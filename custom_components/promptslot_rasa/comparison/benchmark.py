"""Train Rasa's extractors and ours on one sample of Snips, in one run, and test each.

python -m promptslot_rasa.comparison.benchmark [EXAMPLES_AN_INTENT [SEED]]
"""

import sys
import tempfile
from pathlib import Path

from promptslot_rasa.comparison.folds import Fold
from promptslot_rasa.comparison.pipelines import EXTRACTOR, pipeline_of
from promptslot_rasa.comparison.runs import cross_validate
from promptslot_rasa.launch.logs import hide_deprecations
from promptslot_training.data.reader import read_corpus
from promptslot_training.data.snips import convert

PIPELINES = {
    "promptslot": [EXTRACTOR],
    "DIET": [],  # Rasa's default
    "CRF": [
        "WhitespaceTokenizer",
        "CountVectorsFeaturizer",
        "LogisticRegressionClassifier",
        "CRFEntityExtractor",
    ],
}


def main(per_intent: int = 70, seed: int = 0) -> None:
    hide_deprecations()
    pipelines = [
        pipeline_of(name, {"pipeline": [{"name": part} for part in parts]})
        for name, parts in PIPELINES.items()
    ]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        convert(None, folder, per_intent, seed)
        training, test = (read_corpus([folder / file]) for file in ("train.yml", "test.yml"))
        trials = cross_validate(folder, pipelines, [Fold(training, test.examples)])
    print("| Pipeline | F1 | Intent accuracy | Training, s | Median, ms | p99, ms |")
    print("|---|--:|--:|--:|--:|--:|")
    for trial in trials:
        print(
            f"| {trial.name} | {100 * trial.scores.spans.f1:.1f}"
            f" | {100 * trial.scores.intent_accuracy:.1f} | {trial.training_seconds:.0f}"
            f" | {1000 * trial.latency(50):.1f} | {1000 * trial.latency(99):.1f} |"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
