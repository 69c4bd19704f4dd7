"""Two replicas with one Redis."""

import asyncio

import pytest

from .platforms import until
from .test_rest import post

pytestmark = pytest.mark.asyncio


async def two_replicas(world, redis, name, **options):
    platform = await world.platform(name, redis, **options)
    return platform, [platform.bot, await world.serve(redis, **platform.credentials)]


async def test_rest_marks_and_counts_are_shared(world, redis, one_minute):
    urls = [await world.serve(redis, Rest={"messages_per_minute": 3}) for _ in range(2)]
    one, two = await asyncio.gather(*(post(world, u, message="a", message_id="m") for u in urls))
    assert one == two and world.actions.heard == ["a"]
    assert [(await post(world, url, message="b"))[0] for url in urls] == [200, 429]


async def test_messages_keep_their_order_and_are_handled_once(world, redis):
    slack, urls = await two_replicas(world, redis, "slack")
    world.actions.may_answer.clear()
    texts = [f"n{n}" for n in range(6)]
    for n, event in enumerate(map(slack.message, texts)):
        for slack.bot in urls[n % 2], urls[1 - n % 2]:
            await slack.deliver(event)
    world.actions.may_answer.set()
    assert [shown.text.split()[-1] for shown in await slack.read(6)] == texts
    await slack.ask("end")
    assert world.actions.heard == [*texts, "end"]


async def test_a_number_answers_the_other_replicas_question(world, redis):
    twilio, urls = await two_replicas(world, redis, "twilio")
    await twilio.ask("book")
    twilio.bot = urls[1]
    assert (await twilio.ask("2")).text == "Booked in Lima."


async def test_replicas_poll_telegram_in_turn(world, redis):
    telegram, _ = await two_replicas(world, redis, "telegram-polling")
    for n in range(5):
        assert (await telegram.ask(f"n{n}")).text == f"You said n{n}"
    assert not telegram.conflicts and len(world.actions.calls) == 5


async def test_another_replica_finishes_an_interrupted_turn(world, redis):
    slack, urls = await two_replicas(world, redis, "slack")
    world.actions.may_answer.clear()
    await slack.deliver(slack.message("acknowledged"))
    await until(lambda: world.actions.calls)
    dying = world.apps[urls[0]].ctx.input_channels[0]
    for task in [*dying._loops, *dying._tasks]:
        task.cancel()
    await until(lambda: len(world.actions.calls) == 2)
    world.actions.may_answer.set()
    assert (await slack.read()).text == "You said acknowledged"
    assert len({call["latest_message"]["message_id"] for call in world.actions.calls}) == 1


async def test_waiting_turns_do_not_poll_rasas_own_redis_lock(world, redis, monkeypatch):
    from rasa.core.lock_store import RedisLockStore

    polls = []
    monkeypatch.setattr(RedisLockStore, "update_lock", lambda *_: polls.append(1))
    urls = [await world.serve(redis, rest=None, WebChat=None) for _ in range(2)]
    answers = await asyncio.gather(*(post(world, urls[n % 2], message=f"n{n}") for n in range(6)))
    assert [replies[0]["text"] for _, replies in answers] == [f"You said n{n}" for n in range(6)]
    tracker = await world.agent.tracker_store.retrieve("default")
    assert sum(event.type_name == "user" for event in tracker.events) == 6 and not polls


async def test_without_redis_nothing_is_acknowledged_and_service_resumes(world, redis):
    url = await world.serve(redis, Rest=None)
    slack, twilio = await world.platform("slack", redis), await world.platform("twilio", redis)
    redis.kill()
    event = slack.message("again")
    assert await slack.deliver(event) == 503
    assert (await post(world, url, message="hello"))[0] == 503
    assert await twilio.deliver(twilio.message("hello")) == 200
    assert "Please try again.</Message>" in twilio.answer
    assert not slack.unread

    redis.start()
    assert await slack.deliver(event) == 200
    assert (await slack.read()).text == "You said again"
    assert (await post(world, url, message="hello"))[0] == 200
