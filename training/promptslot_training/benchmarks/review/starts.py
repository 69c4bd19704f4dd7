"""How soon the real command answers, with a large tracker store in which few messages repeat."""

import json
import random
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from statistics import median
from typing import Any

import psutil
import sqlalchemy as sa

from promptslot.errors import PromptslotError
from promptslot.server.access import bearer
from promptslot_training.benchmarks.figures import Figure
from promptslot_training.benchmarks.timing import processor, stopwatch
from promptslot_training.data.corpus import Example
from promptslot_training.data.writer import write_examples

STORES = ("promptslot", "Rasa")
N_TURNS, _TURNS_A_CONVERSATION, _N_STEPS = 100_000, 5, 40
_COMMAND = "from promptslot_rasa.cli import main; main()"

Event = dict[str, Any]


def time_starts(
    store: str, model: Path, examples: Sequence[Example], texts: Sequence[str]
) -> Figure:
    """A start lasts until the first message has come. `cpu` is the processor time of one."""
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch)
        (project / "data").mkdir()
        (project / "config.yml").write_text("language: en\n")
        write_examples(project / "data/nlu.yml", examples)
        _write_store(store, project / "log.db", _turns(texts, [one.intent for one in examples]))
        with _reviewing(project, model) as (call, first):
            steps = []
            for _ in range(_N_STEPS):
                card = call("state")["card"]
                labels = {name: card["reading"][name] for name in ("text", "intent")}
                body = {"key": card["key"], **labels, "personal": "keep"}
                steps.append(stopwatch(call, "accept", body)[0])
        with _reviewing(project, model) as (call, later):
            groups_s = stopwatch(call, "groups")[0]
    return {
        **dict(
            zip(("first_s", "first_cpu_s", "later_s", "later_cpu_s"), first + later, strict=True)
        ),
        "step_ms": 1000 * median(steps),
        "groups_s": groups_s,
        "machine": processor(),
    }


@contextmanager
def _reviewing(project: Path, model: Path) -> Iterator[tuple[Callable[..., Any], list[float]]]:
    options = ["--messages", str(project / "log.db"), "--model", str(model)]
    command = [sys.executable, "-c", _COMMAND, "review", str(project), *options]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            if not (line := process.stdout.readline()):
                raise PromptslotError("the review command did not start")
            url, token = line.split()[-1].split("#")

            def call(name: str, body: object = None) -> Any:
                content = json.dumps(body).encode()
                request = urllib.request.Request(f"{url}api/{name}", content, bearer(token))
                with urllib.request.urlopen(request) as reply:
                    return json.load(reply)

            call("state")
            cpu = psutil.Process(process.pid).cpu_times()
            yield call, [time.perf_counter() - started, cpu.user + cpu.system]
        finally:
            process.terminate()


def _turns(texts: Sequence[str], intents: Sequence[str]) -> Iterator[list[Event]]:
    """The events of each. A random word after each message makes nearly all of them distinct."""
    rng, words = random.Random(0), sorted({word for text in texts for word in text.split()})
    for n in range(N_TURNS):
        text, stamp = f"{rng.choice(texts)} {rng.choice(words)}", {"timestamp": time.time()}
        ranking = [{"name": name, "confidence": rng.random()} for name in rng.sample(intents, 10)]
        parse = {"text": text, "intent": ranking[0], "entities": [], "intent_ranking": ranking}
        action = {"event": "action", **stamp, "policy": "RulePolicy", "confidence": 1.0}
        yield [
            {"event": "user", **stamp, "text": text, "parse_data": parse, "message_id": f"{n:032}"},
            {"event": "user_featurization", **stamp, "use_text_for_featurization": False},
            action | {"name": "utter_answer"},
            {"event": "bot", **stamp, "text": "Here is what I found for you.", "data": {}},
            action | {"name": "action_listen"},
        ]


def _write_store(store: str, path: Path, turns: Iterator[list[Event]]) -> None:
    """In the store's own table, and in bulk, as saving turn by turn would take many minutes."""
    from rasa.core.tracker_store import SQLTrackerStore

    from promptslot_rasa.serving import conversations

    def rows_of(n: int, events: list[Event]) -> list[dict[str, Any]]:
        sender, number = map(str, divmod(n, _TURNS_A_CONVERSATION))
        if store == "promptslot":
            place = {"sender": sender, "number": int(number), "saved": time.time()}
            return [place | {"opens_session": False, "events": json.dumps(events)}]
        return [
            {"sender_id": sender, "type_name": own["event"], "timestamp": own["timestamp"]}
            | {"action_name": own.get("name"), "data": json.dumps(own)}
            for own in events
        ]

    table = conversations.turns if store == "promptslot" else SQLTrackerStore.SQLEvent.__table__
    rows = (row for n, events in enumerate(turns) for row in rows_of(n, events))
    with sa.create_engine(f"sqlite:///{path}").begin() as connection:
        table.create(connection)
        while batch := list(islice(rows, 5_000)):
            connection.execute(table.insert(), batch)
