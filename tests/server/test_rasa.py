"""A Rasa project whose model is in the server."""

import asyncio
import signal
import threading
from urllib.parse import urlsplit

import pytest

from promptslot import SlotFiller
from promptslot_rasa import patches

pytestmark = pytest.mark.asyncio


async def test_parses_equal_those_in_process(serve, archive, load_agent, monkeypatch):
    local = load_agent()
    monkeypatch.delattr(SlotFiller, "load")  # a replica reads no weights
    served = load_agent(serve(archive.parent).url)
    texts = [
        *("book a table for six in New York", "hello", "", "🙂 café", "la " * 5000),
        *("will it rain in Oslo " * 40, '/book{"city": "Lima"}', "/restart", "/no_such_intent"),
        *("a in", "the for there", "what table", "good people rain", "zzz"),
    ]
    intents = set()
    for text in texts:
        expected = await local.parse_message(text)
        assert await served.parse_message(text) == expected
        intents.add(expected["intent"]["name"])
    assert {"book", "restart", "nlu_fallback"} <= intents


async def test_two_quick_answers_are_each_read_for_their_own_question(
    serve, archive, load_agent, say, monkeypatch
):
    from promptslot_rasa.serving.remote import RemoteFiller

    asked, ask = [], RemoteFiller._ask
    monkeypatch.setattr(RemoteFiller, "_ask", lambda *a: asked.append(a[1].request) or ask(*a))
    agent = load_agent(serve(archive).url)
    assert await say(agent, "/book") == ["How many?"]
    replies = await asyncio.gather(say(agent, "three"), say(agent, "Cork"))
    assert replies == [["Where?"], ["Booked for three in Cork"]]
    assert [request.requested_slot.name for request in asked[1:]] == ["size", "city"]


async def test_waiting_for_the_server_holds_up_nobody_else(serve, archive, load_agent, say):
    server = serve(archive)
    agent = load_agent(server.url)
    server.send_signal(signal.SIGSTOP)
    waiting = asyncio.create_task(say(agent, "hello"))
    await asyncio.sleep(0.1)
    parsed = {"text": "hi", "intent": {"name": "greet", "confidence": 1}, "entities": []}
    assert await say(agent, "hi", "bob", parse_data=parsed) == ["Hi"]
    assert not waiting.done()
    server.send_signal(signal.SIGCONT)
    assert await waiting == ["Hi"]


async def test_a_long_parse_in_process_holds_up_nobody_else(load_agent, say, monkeypatch):
    agent, text = load_agent(), "will it rain in Oslo " * 40
    expected = await agent.parse_message(text)
    has_begun, may_finish, parse = threading.Event(), threading.Event(), SlotFiller.parse

    def slowly(filler, said, *others, **named):
        if len(said) > 500:
            has_begun.set()
            assert may_finish.wait(30)
        return parse(filler, said, *others, **named)

    monkeypatch.setattr(SlotFiller, "parse", slowly)
    patches.install_for_turns()
    parsing = asyncio.create_task(agent.parse_message(text))
    await asyncio.to_thread(has_begun.wait, 30)
    assert await say(agent, "hello") == ["Hi"] and not parsing.done()
    may_finish.set()
    assert await parsing == expected


async def test_while_it_is_down_people_are_told_and_lose_nothing(serve, archive, load_agent, say):
    server = serve(archive)
    agent = load_agent(server.url)
    await say(agent, "/book")
    before = await agent.tracker_store.retrieve("ann")
    server.kill()
    server.wait()

    (apology,) = await say(agent, "three")
    assert "try again" in apology
    assert await agent.tracker_store.retrieve("ann") == before
    assert await say(agent, '/book{"size": "2"}', "bob") == ["Where?"]
    assert await say(agent, "/restart", "bob") == []
    assert not (await agent.tracker_store.retrieve("bob")).active_loop_name

    serve(archive, "--port", urlsplit(server.url).port)
    assert await say(agent, "three") == ["Where?"]


async def test_a_server_that_would_parse_otherwise_is_not_used(
    serve, tiny_model, load_agent, say, caplog
):
    agent = load_agent(serve(tiny_model).url)  # the same weights, without config.yml's threshold
    assert "try again" in (await say(agent, "hello"))[0]
    assert "serves another model; give it this project's archive" in caplog.text
