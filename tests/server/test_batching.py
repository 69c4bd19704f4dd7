"""Batches, with a model that records what it is given."""

import asyncio
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from promptslot import Request
from promptslot.server.batching import MAX_BATCH_CHARACTERS, Batcher, Metrics


class Echo:
    def __init__(self):
        self.batches = []

    def parse_many(self, requests):
        self.batches.append([request.text for request in requests])
        if "poison" in self.batches[-1]:
            raise ValueError
        return [(self, request.text) for request in requests]


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.tuples(st.booleans(), st.integers(0, 10_000)), max_size=40), st.integers(1, 9))
def test_each_message_gets_its_own_result_from_its_own_model(messages, max_batch):
    models = Echo(), Echo()
    jobs = [(models[which], f"{n} ".ljust(size)) for n, (which, size) in enumerate(messages)]

    async def send():
        batcher = Batcher(max_batch, 100, Metrics())
        return await asyncio.gather(*(batcher.parse(model, Request(text)) for model, text in jobs))

    assert asyncio.run(send()) == jobs
    for batch in models[0].batches + models[1].batches:
        assert len(batch) <= max_batch and sum(map(len, batch[:-1])) < MAX_BATCH_CHARACTERS


@pytest.mark.asyncio
async def test_a_failing_or_abandoned_message_leaves_its_neighbours_alone():
    model, batcher = Echo(), Batcher(8, 8, Metrics())
    texts = ["a", "poison", "abandoned", "b"]
    waiting = [asyncio.create_task(batcher.parse(model, Request(text))) for text in texts]
    await asyncio.sleep(0)
    waiting[2].cancel()
    a, poison, _, b = await asyncio.gather(*waiting, return_exceptions=True)
    assert (a, b) == ((model, "a"), (model, "b")) and isinstance(poison, ValueError)
    assert model.batches[0] == ["a", "poison", "b"]


@pytest.mark.asyncio
async def test_a_short_message_waits_for_no_long_one_even_when_their_queue_is_full():
    may_finish = threading.Event()

    class Slow(Echo):
        def parse_many(self, requests):
            assert len(requests[0].text) < 1000 or may_finish.wait(30)
            return super().parse_many(requests)

    model, batcher = Slow(), Batcher(1, 2, Metrics())
    long = [asyncio.create_task(batcher.parse(model, Request("a" * 1000))) for _ in range(2)]
    await asyncio.sleep(0)
    assert await batcher.parse(model, Request("hi")) == (model, "hi")
    assert not any(task.done() for task in long)
    may_finish.set()
    await asyncio.gather(*long)
