"""Parsing, in one pass and off the event loop, whatever arrived during the last pass."""

import asyncio
import sys
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from promptslot import Parse, Request, SlotFiller

LONG_CHARACTERS = 250  # a longer message is parsed apart, so that no short one waits for it
MAX_BATCH_CHARACTERS = 20_000


class Metrics:
    """What the server tells Prometheus."""

    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self.requests = Counter(
            "promptslot_requests", "Parse requests answered", ["status"], registry=self.registry
        )
        self.seconds = Histogram(
            "promptslot_parse_seconds",
            "Time for a message, its wait included",
            buckets=[0.001 * 2**n for n in range(15)],
            registry=self.registry,
        )
        self.batch_size = Histogram(
            "promptslot_batch_size",
            "Messages in a pass of the model",
            buckets=[2**n for n in range(9)],
            registry=self.registry,
        )
        self.busy_seconds = Counter(
            "promptslot_busy_seconds", "Time spent in the model", registry=self.registry
        )
        self.waiting = Gauge("promptslot_waiting", "Messages in the queue", registry=self.registry)


class QueueFull(Exception):
    pass


class _Job(NamedTuple):
    filler: SlotFiller
    request: Request
    result: "asyncio.Future[Parse]"


def politely(work: Callable[..., Any], *arguments: Any) -> Any:
    """Do a long parse. Python would keep other threads waiting 5 ms each time that they wake."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.0002)
    try:
        return work(*arguments)
    finally:
        sys.setswitchinterval(usual)


class Batcher:
    """Gives short and long messages a queue and a thread each."""

    def __init__(self, max_batch: int, max_queue: int, metrics: Metrics) -> None:
        self._short = _Queue(max_batch, max_queue, metrics, lambda work, batch: work(batch))
        self._long = _Queue(max_batch, max_queue, metrics, politely)
        metrics.waiting.set_function(lambda: len(self._short.waiting) + len(self._long.waiting))

    async def parse(self, filler: SlotFiller, request: Request) -> Parse:
        queue = self._long if len(request.text) > LONG_CHARACTERS else self._short
        return await queue.parse(filler, request)


class _Queue:
    """A lone message never waits for company: batches form only while the model is busy."""

    def __init__(
        self, max_batch: int, max_queue: int, metrics: Metrics, call: Callable[..., Any]
    ) -> None:
        self._max_batch, self._max_queue, self._metrics = max_batch, max_queue, metrics
        self._call = call
        self.waiting: deque[_Job] = deque()
        self._thread = ThreadPoolExecutor(1, "model")
        self._worker: asyncio.Task[None] | None = None

    async def parse(self, filler: SlotFiller, request: Request) -> Parse:
        if len(self.waiting) >= self._max_queue:
            raise QueueFull
        job = _Job(filler, request, asyncio.get_running_loop().create_future())
        self.waiting.append(job)
        if not self._worker or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return await job.result

    async def _work(self) -> None:
        while batch := self._next_batch():
            await self._run(batch)

    def _next_batch(self) -> list[_Job]:
        batch: list[_Job] = []
        room = MAX_BATCH_CHARACTERS
        while self.waiting and len(batch) < self._max_batch and room > 0:
            if batch and self.waiting[0].filler is not batch[0].filler:
                break
            job = self.waiting.popleft()
            if not job.result.cancelled():  # as it is once its client has hung up
                batch.append(job)
                room -= len(job.request.text)
        return batch

    async def _run(self, batch: list[_Job]) -> None:
        started = time.perf_counter()
        try:
            parses = await asyncio.get_running_loop().run_in_executor(
                self._thread, self._call, batch[0].filler.parse_many, [job.request for job in batch]
            )
        except Exception as error:
            if len(batch) > 1:  # one message must not fail its neighbours
                for job in batch:
                    await self._run([job])
            elif not batch[0].result.cancelled():
                batch[0].result.set_exception(error)
            return
        self._metrics.batch_size.observe(len(batch))
        self._metrics.busy_seconds.inc(time.perf_counter() - started)
        for job, parse in zip(batch, parses, strict=True):
            if not job.result.cancelled():
                job.result.set_result(parse)
