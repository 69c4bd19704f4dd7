"""Measure what reviewing gains on public sets, saving each result, so that a run can go on."""

import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from itertools import islice, product
from pathlib import Path

from promptslot_rasa.review.pool import Pool
from promptslot_training.benchmarks.figures import Figure, Figures, add_docs_argument, write_docs
from promptslot_training.benchmarks.public.sets import read_set
from promptslot_training.benchmarks.review import lessons
from promptslot_training.benchmarks.review.bots import half_of, hidden_intents, trained
from promptslot_training.benchmarks.review.report import FIGURES, review_tables
from promptslot_training.benchmarks.review.starts import STORES, time_starts

logger = logging.getLogger(__name__)

SEED = 0
HIDING_SEED = 2  # the grouping was tuned with 0 and 1
PARTS = ("order", "groups", "starts")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help="the public sets, as for `public`")
    add("--sets", nargs="+", default=["banking77", "clinc150"], metavar="SET")
    add("--parts", nargs="+", choices=PARTS, default=PARTS)
    add("--labels", nargs="+", type=int, default=[100, 200, 400], metavar="N")
    add("--work", type=Path, default=Path("build/benchmark"), help="models (default: %(default)s)")
    add("--again", action="store_true", help="measure what has figures too; models are kept")
    add_docs_argument(parser)


def run(arguments: Namespace) -> None:
    trials = {name: _Trial(arguments.folder / name, arguments.work) for name in arguments.sets}
    measures: dict[str, Callable[[], Figure]] = {}
    for n_labels, (name, trial) in product([*arguments.labels, 0], trials.items()):
        for order in ("review", "random") if n_labels else ("none",):
            measures[f"order/{name}/{n_labels}/{order}"] = partial(trial.after, n_labels, order)
    measures |= {f"groups/{name}": trial.groups for name, trial in trials.items()}
    timed = trials[arguments.sets[-1]]
    measures |= {f"starts/{store}": partial(timed.starts, store) for store in STORES}
    figures = Figures(arguments.docs / FIGURES)
    for key, measure in measures.items():
        if key.startswith(tuple(arguments.parts)) and (
            arguments.again or key not in figures.read()
        ):
            logger.info("Measuring %s...", key)
            figures.keep(key, measure())
    write_docs(arguments.docs, tables := review_tables(arguments.docs))
    print(*tables.values(), sep="\n\n")


class _Trial:
    """A bot of half of a set's training examples, whose log is the set's `dev` messages."""

    def __init__(self, folder: Path, work: Path) -> None:
        task = read_set(folder, "dev")
        self._folder, self._work = folder, work / "review"
        self._examples = half_of(task.corpus.examples, SEED)
        self._log = [case.example for case in task.tests["dev"]]

    @cached_property
    def _pool(self) -> Pool:
        return lessons.pool_of(trained(self._work, self._examples), self._examples, self._log)

    def after(self, n_labels: int, order: str) -> Figure:
        """An off-topic message costs a label, and is not learnt."""
        keys: Iterable[int] = ()
        if order == "review":
            keys = lessons.in_review_order(self._pool)
        elif order == "random":
            keys = lessons.in_random_order(self._pool, SEED)
        truths = lessons.by_key(self._log)
        labelled = [truths[key] for key in islice(keys, n_labels)]
        examples = [*self._examples, *lessons.in_scope(labelled)]
        tests = lessons.in_scope([c.example for c in read_set(self._folder, "test").tests["test"]])
        accuracy = lessons.accuracy(trained(self._work, examples), tests)
        return {"accuracy": accuracy, "examples": len(examples), "n": len(tests)}

    def groups(self) -> Figure:
        hidden = hidden_intents(self._examples, HIDING_SEED)
        examples = [example for example in self._examples if example.intent not in hidden]
        pool = lessons.pool_of(trained(self._work, examples), examples, self._log)
        return lessons.found_by_groups(pool, self._log, hidden)

    def starts(self, store: str) -> Figure:
        model, texts = trained(self._work, self._examples), [one.text for one in self._log]
        return time_starts(store, model, self._examples, texts)
