"""Many clients against `promptslot serve`, batched and unbatched in turn."""

import asyncio
import json
import os
import random
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from urllib.parse import urlsplit

from promptslot.server.access import SERVER_TOKEN
from promptslot_training.benchmarks.figures import Figure

MODES = {"unbatched": ["--max-batch", "1"], "batched": []}
_SERVE = [sys.executable, "-c", "from promptslot_training.cli import main; main()", "serve"]


@contextmanager
def running(model: Path, options: list[str]) -> Iterator[int]:
    command = [*_SERVE, str(model), "--port", "0", *options]
    environment = os.environ | {SERVER_TOKEN: ""}
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as server:
        try:
            line = ""
            for line in server.stderr or ():
                if '"Ready"' in line:
                    break
            else:
                sys.exit(line.strip())
            yield urlsplit(json.loads(line)["url"]).port or 0
        finally:
            server.terminate()


async def _client(port: int, posts: Iterator[bytes], until: float, times: list[float]) -> None:
    """Bare HTTP on one connection: a client library would take a core from the server."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    while (started := time.perf_counter()) < until:
        writer.write(next(posts))
        head = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"(?i)content-length: (\d+)", head)
        body = await reader.readexactly(int(length[1]) if length else 0)
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"the server refused a message: {body.decode()}")
        times.append(time.perf_counter() - started)
    writer.close()


async def measure(port: int, posts: list[bytes], n_clients: int, seconds: float) -> list[float]:
    """Messages a second, and the median and 99th percentile in milliseconds."""
    times: list[float] = []
    started, endless = time.perf_counter(), cycle(posts)
    await asyncio.gather(
        *(_client(port, endless, started + seconds, times) for _ in range(n_clients))
    )
    percentiles = statistics.quantiles(times, n=100, method="inclusive")
    rate = len(times) / (time.perf_counter() - started)
    return [rate, percentiles[49] * 1000, percentiles[98] * 1000]


def _post(text: str) -> bytes:
    body = json.dumps({"text": text}).encode()
    head = b"POST /parse HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"
    return head % len(body) + body


def compare(
    model: Path,
    texts: Sequence[str],
    clients: Sequence[int] = (1, 64),
    seconds: float = 4,
    rounds: int = 3,
    device: str = "auto",
) -> list[Figure]:
    """A row for each number of clients and each mode, from its median round."""
    posts, rows = list(map(_post, texts)), []
    random.Random(0).shuffle(posts)
    with (
        running(model, [*MODES["unbatched"], "--device", device]) as unbatched,
        running(model, [*MODES["batched"], "--device", device]) as batched,
    ):
        for n in clients:
            results = [
                [asyncio.run(measure(port, posts, n, length)) for port in (unbatched, batched)]
                for length in [min(1, seconds)] + [seconds] * rounds
            ][1:]  # the first warms up
            medians = [sorted(mode)[len(mode) // 2] for mode in zip(*results, strict=True)]
            for mode, (rate, median, p99) in zip(MODES, medians, strict=True):
                times = {"median_ms": median, "p99_ms": p99, "speedup": rate / medians[0][0]}
                rows.append({"mode": mode, "clients": n, "rate": rate, **times})
    return rows
