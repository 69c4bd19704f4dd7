"""A bystander's wait, with and without somebody who keeps sending 10,000-character messages.

python -m promptslot_training.benchmarks.speed.bystander MODEL

It fails if the median wait more than triples. The peer is Rasa's own server with the component.
"""

import argparse
import asyncio
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import aiohttp
import yaml

from promptslot import SlotFiller
from promptslot.filler import MAX_MESSAGE_CHARACTERS
from promptslot_rasa.launch.child import Child
from promptslot_rasa.launch.environment import LOOPBACK, free_port, rasa_environment
from promptslot_rasa.launch.project import Project
from promptslot_rasa.launch.training import trained_model
from promptslot_training.benchmarks.figures import markdown_table
from promptslot_training.benchmarks.speed.server import running
from promptslot_training.benchmarks.timing import processor

SHORT = [
    "book a table for two in Dublin tomorrow at 7",
    "will it rain in Oslo on Friday",
    "add this song to my gym playlist",
    "rate Dune 4 out of 5",
]
LONG = " and afterwards ".join(SHORT * 100)  # within the limit on words
PEER = "Rasa's own server"
MAX_RATIO = 3
N_ROUNDS = 3


def write_project(folder: Path, model: Path) -> None:
    """A bot that answers every intent with one response, and takes messages of any length."""
    schema = SlotFiller.load(model).schema
    store = {"type": "promptslot_rasa.serving.ConversationStore", "recent_turns": 10}
    steps = ([{"intent": name}, {"action": "utter_ok"}] for name in schema.intents)
    files = {
        "config.yml": {
            "recipe": "default.v1",
            "assistant_id": "bystander",
            "language": "en",
            "pipeline": [{"name": "promptslot_rasa.PromptedExtractor", "model": str(model)}],
            "policies": [{"name": "RulePolicy"}],
        },
        "domain.yml": {
            "intents": list(schema.intents),
            "entities": list(schema.entities),
            "responses": {"utter_ok": [{"text": "OK"}]},
        },
        "data/rules.yml": {"rules": [{"rule": str(n), "steps": s} for n, s in enumerate(steps)]},
        "data/nlu.yml": {
            "nlu": [{"intent": name, "examples": "- ok\n"} for name in schema.intents]
        },
        "ours/credentials.yml": {"promptslot_rasa.channels.Rest": {"messages_per_minute": 10**6}},
        "ours/endpoints.yml": {"tracker_store": store},
        "stock/credentials.yml": {"rest": None},
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(yaml.safe_dump(content))


@contextmanager
def rasa(folder: Path, archive: Path, model_server: str = "") -> Iterator[str]:
    port = free_port()
    command = ["rasa", "run", "-i", LOOPBACK, "-p", str(port), "-m", str(archive)]
    own = {"PROMPTSLOT_SERVER": model_server, "PROMPTSLOT_DATA": tempfile.mkdtemp(dir=folder)}
    server = Child(command, folder, rasa_environment() | own, subprocess.DEVNULL, subprocess.STDOUT)
    try:
        while True:
            try:
                socket.create_connection((LOOPBACK, port)).close()
                break
            except ConnectionError:
                if server.process.poll() is not None:
                    sys.exit(f"`{' '.join(command)}` did not start")
                time.sleep(0.2)
        yield f"http://{LOOPBACK}:{port}/webhooks/rest/webhook"
    finally:
        server.stop()


async def waits(url: str, seconds: float, is_crowded: bool) -> list[float]:
    """The bystander's waits in milliseconds. It sends at random moments, each as a new person."""
    async with aiohttp.ClientSession(raise_for_status=True) as session:

        async def send(text: str, sender: str) -> float:
            started = time.perf_counter()
            body = {"text": text, "message": text, "sender": sender}  # for either kind of server
            async with session.post(url, json=body) as reply:
                if not await reply.json():
                    raise RuntimeError("a message got no answer")
            return (time.perf_counter() - started) * 1000

        async def send_long() -> None:
            while is_crowded and time.monotonic() < until:
                await send(LONG[:MAX_MESSAGE_CHARACTERS], "talker")

        await send(SHORT[0], "warming up")
        chance, found, until = random.Random(0), [], time.monotonic() + seconds
        talking = asyncio.create_task(send_long())
        while time.monotonic() < until:
            await asyncio.sleep(chance.uniform(0.02, 0.1))
            found.append(await send(chance.choice(SHORT), uuid.uuid4().hex))
        await talking
        return found


def measure(url: str, seconds: float) -> list[float]:
    """The median alone and crowded, their ratio, and the 95th percentile alone and crowded."""
    alone: list[float] = []
    crowded: list[float] = []
    for _ in range(N_ROUNDS):
        alone += asyncio.run(waits(url, seconds, is_crowded=False))
        crowded += asyncio.run(waits(url, seconds, is_crowded=True))
    medians = [statistics.median(own) for own in (alone, crowded)]
    tails = [statistics.quantiles(own, n=20, method="inclusive")[-1] for own in (alone, crowded)]
    return [*medians, medians[1] / medians[0], *tails]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, metavar="MODEL", help="a model folder")
    parser.add_argument("--seconds", type=float, default=5, help="for each half of a round")
    arguments = parser.parse_args()
    model, rows = arguments.model.resolve(), {}
    with tempfile.TemporaryDirectory() as scratch, running(model, []) as port:
        folder, server = Path(scratch), f"http://{LOOPBACK}:{port}"
        rows["The model server"] = measure(f"{server}/parse", arguments.seconds)
        write_project(folder, model)
        archive = trained_model(Project(folder))
        for name, settings, remote in [
            ("Rasa", "ours", ""),
            ("Rasa through the model server", "ours", server),
            (PEER, "stock", ""),
        ]:
            with rasa(folder / settings, archive, remote) as url:
                rows[name] = measure(url, arguments.seconds)
    headings = ["Server", "Alone, ms", "Crowded, ms", "Ratio", "p95 alone", "p95 crowded"]
    cells = ([name, *(f"{figure:.1f}" for figure in row)] for name, row in rows.items())
    print(markdown_table(headings, cells), processor(), sep="\n")
    if slow := [name for name, row in rows.items() if row[2] > MAX_RATIO and name != PEER]:
        sys.exit(f"The wait more than tripled for: {', '.join(slow)}")


if __name__ == "__main__":
    main()
