"""Score systems on public sets, saving each result, so that a stopped run can go on."""

import logging
import multiprocessing
import os
import tempfile
from argparse import ArgumentParser, Namespace
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path

from promptslot.errors import DataError
from promptslot_training.benchmarks.bench import (
    SYSTEMS,
    add_model_arguments,
    settings_of,
    system_named,
)
from promptslot_training.benchmarks.figures import NOT_RUN, Figure, Figures, write_docs
from promptslot_training.benchmarks.public.measures import intent_measures, slot_measures
from promptslot_training.benchmarks.public.report import FIGURES, SPLITS, public_tables, tables_of
from promptslot_training.benchmarks.public.sets import TRAINING, has_slots, read_set, set_names
from promptslot_training.benchmarks.systems.base import Job, Preset, System
from promptslot_training.benchmarks.timing import in_turns, machine, stopwatch

logger = logging.getLogger(__name__)

SEED = 0  # of the training, the typos and the pairs


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help=f"a folder for each set, with its {TRAINING}")
    add("--split", choices=SPLITS, required=True, help="choose settings on dev")
    add("--sets", nargs="+", metavar="SET", help="default: all that have the split")
    names = f"{', '.join(SYSTEMS)}; or NAME=MODELS, for the ready models in MODELS/SET"
    add("--systems", nargs="+", default=["default"], metavar="NAME[@TAG]", help=names)
    add_model_arguments(parser)


def run(arguments: Namespace) -> None:
    folder, split, rows = arguments.folder, arguments.split, []
    known = set_names(folder, split)
    if not known:
        raise DataError(f"{folder} has no folder with both {TRAINING} and {split}.jsonl")
    if unknown := set(arguments.sets or ()) - set(known):
        raise DataError(f"no set '{min(unknown)}' has {split}.jsonl; these do: {', '.join(known)}")
    tasks = {name: read_set(folder / name, split) for name in arguments.sets or known}
    systems = list(map(_system, arguments.systems))
    for (set_name, task), (name, system, ready) in product(tasks.items(), systems):
        figures, key = Figures(arguments.docs / FIGURES / f"{name}.json"), f"{set_name}/{split}"
        if has_slots(task) and not system.fills_slots:
            continue
        if arguments.again or key not in figures.read():
            if ready and not (ready / set_name).is_dir():
                logger.warning("Leaving out %s on %s: %s has no such model.", name, set_name, ready)
                continue
            trained = arguments.work.resolve() / "public" / name
            job = Job(task, (ready or trained) / set_name, SEED, settings_of(arguments))
            figures.keep(key, _measure(system, job, split))
            write_docs(arguments.docs, public_tables(arguments.docs))
        rows.append({"set": set_name, "system": name, **figures.read()[key]})
    print(*(table for table in tables_of(rows).values() if table != NOT_RUN), sep="\n\n")


def _system(given: str) -> tuple[str, System, Path | None]:
    name, is_ready, models = given.partition("=")
    if not is_ready:
        return name, system_named(name), None
    if not Path(models).is_dir():
        raise DataError(f"'{given}': there is no folder {models}")
    return name, Preset(None), Path(models)


def _measure(system: System, job: Job, split: str) -> Figure:
    seconds = job.folder.with_name(f"{job.folder.name}.seconds")
    if not job.folder.exists():
        logger.info("Training %s...", job.folder)
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            seconds.write_text(f"{process.submit(_train_afresh, system, job).result():.2f}\n")
    logger.info("Scoring %s...", job.folder)
    cases, parser = job.task.tests[split], system.load(job)
    (timed,) = in_turns({"": parser}, [case.request for case in cases]).values()
    if has_slots(job.task):
        figure = slot_measures(cases, timed.answers)
    else:
        figure = intent_measures(cases, timed.answers, parser, job.seed, isinstance(system, Preset))
    if seconds.exists():
        figure["training_s"] = float(seconds.read_text())
    where = machine(job.settings.get("device", "auto"))
    facts = {"n": len(cases), "model": system.describe(job), "machine": where}
    return figure | {"median_ms": timed.latency()["median_ms"], **facts}


def _train_afresh(system: System, job: Job) -> float:
    """In a new process with an empty cache, so that no system gains from one before it."""
    with tempfile.TemporaryDirectory() as cache:
        os.environ["PROMPTSLOT_CACHE"] = cache
        return stopwatch(system.train, job)[0]
