"""The parts of the speed benchmark that time `rasa train`, from its start to its end."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import yaml

from promptslot import SlotFiller
from promptslot.folder import CONFIG, ModelFolder, replacing
from promptslot.prompts import write_prompts
from promptslot_rasa.comparison import worker
from promptslot_rasa.comparison.pipelines import EXTRACTOR, Config
from promptslot_rasa.launch.environment import rasa_environment
from promptslot_training.benchmarks.bench import SYSTEMS
from promptslot_training.benchmarks.figures import Figure
from promptslot_training.benchmarks.speed.run import SpeedRun, run_command
from promptslot_training.benchmarks.systems.base import Job
from promptslot_training.benchmarks.systems.rasa import ARCHIVE, RasaPipeline
from promptslot_training.benchmarks.tasks import f1_of
from promptslot_training.benchmarks.timing import with_speedups
from promptslot_training.data.writer import write_examples

_TIMED_PRESETS = ("quick", "reader")  # the fast one, and the default
_MEAN_BATCH_SIZE = 160  # over its epochs, DIET's grows evenly from 64 to 256
_EPOCH_ENDED = re.compile(r"Epochs:[^|]*\|[^|]*\| *(\d+)/\d+ \[([\d:]+)<")


class Project:
    """A Rasa project with a rule for each intent, and empty caches of its own."""

    def __init__(self, folder: Path, job: Job, pipeline: list[Config]) -> None:
        self.folder = folder
        self._intents = sorted({example.intent for example in job.task.corpus.examples})
        (folder / "data").mkdir()
        if pipeline:
            write_examples(folder / "data/nlu.yml", job.task.corpus.examples)
            write_prompts(folder / "prompts.yml", job.task.prompts)
        config = {"recipe": "default.v1", "assistant_id": "benchmark", "language": "en"}
        self._write(worker.CONFIG, **config, pipeline=pipeline, policies=[{"name": "RulePolicy"}])

    def train(self, reply: str = "utter_first") -> tuple[float, str]:
        """The time and the log. A new `reply` is the change that makes Rasa train its NLU again."""
        self._write("domain.yml", intents=self._intents, responses={reply: [{"text": "Done."}]})
        rules = [{"rule": i, "steps": [{"intent": i}, {"action": reply}]} for i in self._intents]
        self._write("data/rules.yml", rules=rules)
        environment = rasa_environment() | {"LOG_LEVEL": "INFO", "PROMPTSLOT_CACHE": "cache"}
        for name in ("PROMPTSLOT_MODEL", "RASA_CACHE_DIRECTORY", "RASA_MAX_CACHE_SIZE"):
            environment.pop(name, None)
        command = ("promptslot-rasa", "train", "--fixed-model-name", ARCHIVE)
        seconds, done = run_command(*command, cwd=self.folder, env=environment)
        return seconds, done.stderr

    def weights(self) -> dict[Path, int]:
        """Our fine-tuned models, each with the time at which it was written."""
        configs = self.folder.glob(f"cache/models/*/{CONFIG}")
        return {path.parent: path.stat().st_mtime_ns for path in configs}

    def _write(self, name: str, **content: object) -> None:
        text = yaml.safe_dump(content if name == worker.CONFIG else {"version": "3.1", **content})
        (self.folder / name).write_text(text, encoding="utf-8")


def training(run: SpeedRun) -> list[Figure]:
    with _project(run.bench.job(run.row, "quick"), []) as project:
        bare: Figure = {"system": "no NLU", "seconds": project.train()[0]}
        bare["changed_s"] = project.train("utter_second")[0]
    presets = [name for name in run.presets if name in _TIMED_PRESETS]
    rows = [_ours(run, run.row, name, then_change=True) for name in presets]
    for name in run.peers:
        job = run.bench.job(run.row, name)
        with _project(job, _peer(run, name).config(job)["pipeline"]) as project:
            seconds, _ = project.train()
            with replacing(job.folder) as staging:  # for the other parts and the accuracy table
                shutil.copy(project.folder / "models" / ARCHIVE, staging)
                shutil.copy(project.folder / worker.CONFIG, staging)
        f1 = run.bench.measure_accuracy(run.row, name, again=True)["tests"]["test"]["f1"]
        rows.append({"system": name, "f1": f1, "seconds": seconds})
    return [*with_speedups(rows, "diet", "seconds"), bare]


def large_training(run: SpeedRun) -> list[Figure]:
    """DIET trains for two epochs. The second, which is free of start-up, stands for the rest."""
    rows = [_ours(run, run.large_row, "quick")]
    if "diet" in run.peers:
        job = run.bench.job(run.large_row, "diet")
        pipeline = _peer(run, "diet").config(job)["pipeline"]
        (diet,) = (component for component in pipeline if "epochs" in component)
        n_epochs = diet["epochs"]
        diet.update(epochs=2, batch_size=_MEAN_BATCH_SIZE)
        with _project(job, pipeline) as project:
            seconds, log = project.train()
        epoch = last_epoch_seconds(log)
        whole = seconds + (n_epochs - 2) * epoch
        rows.append({"system": "diet", "seconds": whole, "two_epochs_s": seconds, "epoch_s": epoch})
    return with_speedups(rows, "diet", "seconds")


def last_epoch_seconds(log: str) -> int:
    """From Rasa's progress bar, which shows the time since training began."""
    ends: dict[int, int] = {}
    for epoch, clock in _EPOCH_ENDED.findall(log):
        seconds = sum(int(part) * 60**n for n, part in enumerate(reversed(clock.split(":"))))
        ends.setdefault(int(epoch), seconds)
    return ends[max(ends)] - ends[max(ends) - 1]


def _ours(run: SpeedRun, row: str, preset: str, then_change: bool = False) -> Figure:
    job = run.bench.job(row, preset)
    options = {"preset": preset, **job.settings}
    if "learning_rate" in options:
        options["fine_tuning_rate"] = options.pop("learning_rate")
    with _project(job, [{"name": EXTRACTOR, **options}]) as project:
        figure: Figure = {"system": preset, "seconds": project.train()[0]}
        (model,) = (path for path in project.weights() if ModelFolder(path).preset == preset)
        cases = job.task.tests["test"]
        parses = SlotFiller.load(model, "cpu").parse_many(case.request for case in cases)
        figure["f1"] = f1_of(cases, parses)
        if then_change:
            before = project.weights()
            figure["changed_s"], _ = project.train("utter_second")
            figure["tuned_again"] = project.weights() != before
        if not job.folder.exists():
            with replacing(job.folder) as staging:
                shutil.copytree(model, staging, dirs_exist_ok=True)
    return figure


def _peer(run: SpeedRun, name: str) -> RasaPipeline:
    system = SYSTEMS[name]
    assert isinstance(system, RasaPipeline)
    return system


@contextmanager
def _project(job: Job, pipeline: list[Config]) -> Iterator[Project]:
    with tempfile.TemporaryDirectory(prefix="promptslot-benchmark-") as scratch:
        yield Project(Path(scratch), job, pipeline)
