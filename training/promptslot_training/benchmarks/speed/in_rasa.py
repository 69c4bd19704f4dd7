"""The parts of the speed benchmark in which Rasa's pipelines answer messages."""

import json
import tempfile
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path

from promptslot import Parse
from promptslot_rasa.comparison.cross_validation import parse_of
from promptslot_rasa.comparison.pipelines import EXTRACTOR
from promptslot_training.benchmarks.figures import Figure
from promptslot_training.benchmarks.speed import model
from promptslot_training.benchmarks.speed.run import SpeedRun, run_command
from promptslot_training.benchmarks.systems.rasa import (
    ARCHIVE,
    agent_parser,
    start_rasa,
    train_archive,
)
from promptslot_training.benchmarks.timing import in_turns, with_speedups

_SLOW_PRESETS = ("reader", "gpt2")

Parser = Callable[[str], Parse]


def agent(run: SpeedRun) -> list[Figure]:
    agents = {name: _agent_of(run, name) for name in run.presets}
    timed = in_turns(agents | _peers(run), run.texts)
    rows = [run.entry(name, own.answers) | own.latency() for name, own in timed.items()]
    return with_speedups(rows, "diet", "median_ms")


def bulk(run: SpeedRun) -> list[Figure]:
    """The test messages, then those of the large row. The slow systems get the former alone."""
    others = [example.text for example in run.bench.sources.task(run.large_row, 0).corpus.examples]
    n_messages = max(run.n_messages, len(run.texts))
    rows = []
    for name in run.presets:
        texts = run.texts
        if name not in _SLOW_PRESETS:
            texts = list(islice(cycle(texts + others), n_messages))
        lines = "".join(json.dumps({"text": text}) + "\n" for text in texts)
        command = ("promptslot", "parse", run.model(name), "--json", "--device=cpu")
        seconds, done = run_command(*command, input=lines)
        answers = map(json.loads, done.stdout.splitlines())
        parses = list(map(parse_of, run.texts, answers))
        rows.append(run.entry(name, parses) | {"messages": len(texts), "seconds": seconds})
    for name, own in in_turns(_peers(run), run.texts).items():
        figures = {"messages": len(run.texts), "seconds": sum(own.seconds)}
        rows.append(run.entry(name, own.answers) | figures)
    for row in rows:
        row |= {"rate": row["messages"] / row["seconds"], "each": row["seconds"] / row["messages"]}
    return with_speedups(rows, "diet", "each")


def loading(run: SpeedRun) -> list[Figure]:
    start_rasa()
    code = {
        "imports": "import asyncio; from rasa.core.agent import Agent",
        "load": "Agent.load",
        "parse": "asyncio.run(model.parse_message(text))",
    }
    return model.loading(run) + [
        run.entry(name) | model.probe(run, run.model(name) / ARCHIVE, **code)
        for name in run.peers[:1]
    ]


def _peers(run: SpeedRun) -> dict[str, Parser]:
    return {name: agent_parser(run.model(name) / ARCHIVE) for name in run.peers}


def _agent_of(run: SpeedRun, preset: str) -> Parser:
    """A Rasa model whose whole pipeline is that preset's trained model."""
    start_rasa()
    component = {"name": EXTRACTOR, "device": "cpu", "model": str(run.model(preset))}
    config = {"recipe": "default.v1", "language": "en", "pipeline": [component]}
    with tempfile.TemporaryDirectory() as scratch:
        corpus = run.bench.sources.task(run.row, 0).corpus
        return agent_parser(train_archive(Path(scratch), config, corpus))
