import asyncio
import json

import aiohttp
import pytest

from .platforms import until

pytestmark = pytest.mark.asyncio
TOKEN = "a-token-of-sixteen-or-more"


async def post(world, url, headers=None, query="", **body):
    async with world.http.post(
        f"{url}/webhooks/rest/webhook{query}", json=body, headers=headers
    ) as reply:
        return reply.status, await reply.text() if query else await reply.json()


async def test_it_answers_as_rasas_rest_does_and_in_the_same_conversation(world):
    stock, ours = await world.serve(rest=None), await world.serve(Rest=None)
    world.actions.responses = [
        {"text": "a\n\nb", "image": "i.png"},
        {"text": "c", "buttons": [{"title": "t", "payload": "p"}], "attachment": "data:,x"},
        {"custom": {"k": [1]}},
    ]
    for body in {"sender": "ann", "metadata": {"a": 1}}, {"sender": 7}, {"query": "?stream=true"}:
        answers = [await post(world, url, message="go", **body) for url in (stock, ours)]
        assert answers[0] == answers[1] and answers[0][1]
    first, second = world.actions.calls[:2]
    assert first["sender_id"] == second["sender_id"] == "ann"  # on which the skills key their data
    assert second["latest_message"]["metadata"] == {"a": 1}


async def test_a_sender_cannot_reach_another_channels_conversation(world):
    telegram, url = await world.platform("telegram"), await world.serve(Rest=None)
    await telegram.ask("hi")
    await telegram.ask("book")
    theirs = world.actions.calls[0]["sender_id"]
    for sender in theirs, "1", "telegram:1":
        _, replies = await post(world, url, sender=sender, message="Oslo", input_channel="cmdline")
        assert replies == [{"recipient_id": sender, "text": "You said Oslo"}]
    assert world.actions.calls[-1]["latest_input_channel"] == "rest"
    assert (await telegram.ask("Lima")).text == "Booked in Lima."


async def test_the_token_is_demanded(world, monkeypatch):
    monkeypatch.setenv("PROMPTSLOT_REST_TOKEN", TOKEN)
    url = await world.serve(host="0.0.0.0", Rest=None)
    for given, status in ("", 401), ("Bearer é", 401), (f"Bearer {TOKEN}", 200):
        headers = {"Authorization": given, "X-Forwarded-For": "192.0.2.1"}
        assert (await post(world, url, headers, message="hi"))[0] == status
    assert len(world.actions.calls) == 1


async def test_with_no_token_a_tunnel_or_a_web_site_is_refused(world):
    url = await world.serve(Rest=None)
    for header in {"X-Forwarded-For": "192.0.2.1"}, {"Host": "bot.example"}, {"Origin": "null"}:
        status, body = await post(world, url, header, message="hi")
        assert status == 403 and "PROMPTSLOT_REST_TOKEN" in body["error"]
    assert (await post(world, url, {"Origin": "http://localhost:3000"}, message="hi"))[0] == 200


async def test_a_message_sent_again_is_handled_once(world):
    url = await world.serve(Rest=None)
    answers = await asyncio.gather(*(post(world, url, message="a", message_id=1) for _ in range(3)))
    assert answers == [(200, [{"recipient_id": "default", "text": "You said a"}])] * 3
    await post(world, url, message="a", message_id=1, sender="other")
    await post(world, url, message="b", message_id=1)
    assert world.actions.heard == ["a", "a", "b"]


async def test_a_failed_turn_runs_again_under_the_same_id(world):
    url = await world.serve(Rest=None)
    world.actions.is_broken = True
    status, [reply] = await post(world, url, message="a", message_id="m")
    assert status == 503 and reply["text"].endswith("Please try again.")
    world.actions.is_broken = False
    assert (await post(world, url, message="a", message_id="m"))[0] == 200
    first, second = (call["latest_message"]["message_id"] for call in world.actions.calls)
    assert first == second


async def test_a_turn_that_was_not_saved_claims_nothing(world, monkeypatch):
    from rasa.core.tracker_store import FailSafeTrackerStore

    async def fail(tracker):
        if tracker.events:
            raise OSError("disk full")

    url, store = await world.serve(Rest=None), world.agent.tracker_store
    monkeypatch.setattr(store, "save", fail)
    for wrapped in store, FailSafeTrackerStore(store):
        world.apps[url].ctx.agent.tracker_store = wrapped
        status, replies = await post(world, url, message="book Oslo")
        assert status == 503 and "Booked" not in json.dumps(replies)


async def test_a_server_with_no_model_says_so(world):
    url = await world.serve(Rest=None)
    world.apps[url].ctx.agent.processor = None
    assert (await post(world, url, message="hello"))[0] == 503


async def test_a_turn_is_finished_after_its_client_hangs_up(world):
    url = await world.serve(Rest=None)
    world.actions.may_answer.clear()
    request = asyncio.create_task(post(world, url, message="a", message_id="m"))
    await until(lambda: world.actions.calls)
    request.cancel()
    await asyncio.sleep(0.05)
    world.actions.may_answer.set()
    assert (await post(world, url, message="a", message_id="m"))[1][0]["text"] == "You said a"
    assert len(world.actions.calls) == 1


async def test_bad_requests_get_a_reason(world):
    url = await world.serve(Rest=None)

    async def chunks():
        for _ in range(40):
            yield b" " * 10_000

    for body, status in [
        (b"", 400),
        (b"\xff", 400),
        (b"[]", 400),
        (b"[" * 100_000, 400),
        (b'{"message": 1}', 400),
        (b'{"message": "a", "sender": "\\u0000"}', 400),
        (b'{"message": "a", "sender": "%s"}' % (b"s" * 256), 400),
        (b'{"message": "a", "metadata": %s1%s}' % (b'{"a":' * 21, b"}" * 21), 400),
        (b'{"message": "%s"}' % (b"a" * 10_001), 413),
        (b" " * 300_000, 413),
        (chunks(), 413),
    ]:
        async with aiohttp.request("POST", f"{url}/webhooks/rest/webhook", data=body) as reply:
            assert (reply.status, list(await reply.json())) == (status, ["error"])
    assert not world.actions.calls
    assert (await post(world, url, message="a\ud83d"))[1][0]["text"] == "You said a?"


async def test_the_rate_limit_is_for_each_sender(world, one_minute):
    url = await world.serve(Rest={"messages_per_minute": 1})
    assert [(await post(world, url, message="hello", sender=s))[0] for s in "aab"] == [
        200,
        429,
        200,
    ]
    async with world.http.post(
        f"{url}/webhooks/rest/webhook", json={"sender": "a", "message": ""}
    ) as reply:
        assert reply.headers["Retry-After"] == "45"
