"""The parts of the speed benchmark in which Rasa's pipelines answer messages."""

import asyncio
import json
import tempfile
from contextlib import closing
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import yaml

from promptslot import Parse
from promptslot_rasa.comparison.pipelines import EXTRACTOR, pipeline_of
from promptslot_rasa.comparison.runs import parse_of
from promptslot_training.benchmarks import speed
from promptslot_training.benchmarks.figures import Figure
from promptslot_training.benchmarks.peers import ARCHIVE, load_agent, start_rasa
from promptslot_training.benchmarks.race import Race, run_command
from promptslot_training.benchmarks.timing import in_turns, with_speedups
from promptslot_training.data.writer import write_examples

_SLOW_PRESETS = ("reader", "gpt2")


def agent(race: Race) -> list[Figure]:
    agents = {name: _agent_of(race, name) for name in race.presets}
    return with_speedups(_ask(race, agents | _peers(race)), "diet", "median_ms")


def bulk(race: Race) -> list[Figure]:
    """The test messages, then those of the large row. The slow systems get the former alone."""
    others = [
        example.text for example in race.bench.sources.task(race.large_row, 0).corpus.examples
    ]
    n_messages = max(race.n_messages, len(race.texts))
    rows = []
    for name in race.presets:
        texts = race.texts
        if name not in _SLOW_PRESETS:
            texts = list(islice(cycle(texts + others), n_messages))
        lines = "".join(json.dumps({"text": text}) + "\n" for text in texts)
        command = ("promptslot", "parse", race.model(name), "--json", "--device=cpu")
        seconds, done = run_command(*command, input=lines)
        answers = map(json.loads, done.stdout.splitlines())
        parses = list(map(parse_of, race.texts, answers))
        rows.append(race.entry(name, parses) | {"messages": len(texts), "seconds": seconds})
    for row in _ask(race, _peers(race), total=True):
        rows.append(row | {"messages": len(race.texts)})
    for row in rows:
        row |= {"rate": row["messages"] / row["seconds"], "each": row["seconds"] / row["messages"]}
    return with_speedups(rows, "diet", "each")


def loading(race: Race) -> list[Figure]:
    start_rasa()
    code = {
        "imports": "import asyncio; from rasa.core.agent import Agent",
        "load": "Agent.load",
        "parse": "asyncio.run(model.parse_message(text))",
    }
    return speed.loading(race) + [
        race.entry(name) | speed.probe(race, race.model(name) / ARCHIVE, **code)
        for name in race.peers[:1]
    ]


def _peers(race: Race) -> dict[str, Any]:
    return {name: load_agent(race.model(name) / ARCHIVE) for name in race.peers}


def _agent_of(race: Race, preset: str) -> Any:
    """A Rasa model whose whole pipeline is that preset's trained model."""
    start_rasa()
    from rasa.model_training import train_nlu

    pipeline = pipeline_of(preset, {"pipeline": [{"name": EXTRACTOR, "device": "cpu"}]})
    pipeline.config["pipeline"][0]["model"] = str(race.model(preset))
    with tempfile.TemporaryDirectory() as scratch:
        config, data = Path(scratch, "config.yml"), Path(scratch, "nlu.yml")
        config.write_text(yaml.safe_dump(pipeline.config), encoding="utf-8")
        write_examples(data, race.bench.sources.task(race.row, 0).corpus.examples)
        return load_agent(train_nlu(str(config), str(data), scratch))


def _ask(race: Race, agents: dict[str, Any], total: bool = False) -> list[Figure]:
    with closing(asyncio.new_event_loop()) as loop:

        def ask(agent: Any, text: str) -> Any:
            return loop.run_until_complete(agent.parse_message(text))

        timed = in_turns({name: partial(ask, own) for name, own in agents.items()}, race.texts)
    rows = []
    for name, own in timed.items():
        parses: list[Parse] = list(map(parse_of, race.texts, own.answers))
        figures = {"seconds": sum(own.seconds)} if total else own.latency()
        rows.append(race.entry(name, parses) | figures)
    return rows
