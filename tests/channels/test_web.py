"""The chat page, in Chromium."""

from pathlib import Path

import aiohttp
import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

pytestmark = pytest.mark.asyncio
expect.set_options(timeout=20_000)


@pytest_asyncio.fixture
async def visit(chromium, world):
    """Opens the page in a browser of its own, which may load nothing from elsewhere."""
    url = await world.serve(WebChat={"title": "<Tables>", "examples": ["book a table"]})
    problems = []

    def note_request(request):
        if not request.url.startswith((url, "data:")):
            problems.append(request.url)

    async def open_page(**device):
        page = await browser.new_page(**device)
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", note_request)
        await page.goto(f"{url}/chat")
        await expect(page.get_by_text("What can I do for you?")).to_be_visible()
        return page

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**chromium)
        yield open_page
        await browser.close()
    assert not problems


async def say(page, text):
    await page.get_by_role("textbox", name="Message").fill(text)
    await page.keyboard.press("Enter")


def bubbles(page):
    return page.locator("#log .bubble")


async def test_a_conversation_by_keyboard_outlasts_a_reload_and_is_private(visit):
    page = await visit()
    await expect(page).to_have_title("<Tables>")
    await page.keyboard.type("book\n")
    await expect(page.get_by_role("button", name="Lima")).to_be_enabled()
    await page.reload()
    await expect(page.get_by_role("button", name="Lima")).to_be_enabled()

    stranger = await visit()
    await say(stranger, "Oslo")
    await expect(bubbles(stranger)).to_have_text(["Oslo", "You said Oslo"])

    await page.keyboard.press("Shift+Tab")
    await page.keyboard.press("Enter")
    for _ in range(2):
        await expect(bubbles(page)).to_have_text(["book", "Which city?", "Lima", "Booked in Lima."])
        await expect(page.get_by_role("button", name="Oslo")).to_be_disabled()
        await expect(page.get_by_role("textbox")).to_be_focused()
        await page.reload()
    assert await page.evaluate("document.cookie") == ""


async def test_typing_mark_links_files_and_slots_on_a_phone(visit, world, monkeypatch):
    parse = world.agent.processor.parse_message

    async def with_prompts(*arguments):
        return await parse(*arguments) | {"prompts": ["The city is [Oslo]", "The time is ___"]}

    monkeypatch.setattr(world.agent.processor, "parse_message", with_prompts)
    page = await visit(viewport={"width": 320, "height": 560}, is_mobile=True, has_touch=True)
    await page.get_by_role("button", name="book a table").tap()
    await page.get_by_role("button", name="Oslo").tap()
    await expect(bubbles(page).last).to_have_text("Booked in Oslo.")

    markup, link = "<img src=x onerror=boom()>", f"https://maps.example/{'x' * 80}"
    file = "data:text/calendar;base64,QkVHSU4="
    world.actions.responses = [{"text": f"{markup} ({link}).", "attachment": file}]
    world.actions.may_answer.clear()
    await say(page, f"😀 {markup} Oslo")
    typing = page.get_by_role("status", name="The assistant is typing")
    await expect(typing).to_be_in_viewport()
    world.actions.may_answer.set()
    await expect(page.get_by_role("link", name=link)).to_have_attribute("href", link)
    await expect(typing).to_be_hidden()
    await expect(page.get_by_text(markup)).to_have_count(2)
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download calendar.ics").tap()
    assert Path(await (await download.value).path()).read_bytes() == b"BEGIN"

    prompt = page.get_by_text("The city is Oslo").last
    await expect(prompt).to_be_hidden()
    await page.get_by_role("switch", name="Show slots").tap()
    await page.reload()
    await expect(prompt).to_be_visible()
    await expect(page.locator("mark[data-slot=city]")).to_have_text("Oslo")
    await expect(page.get_by_role("button", name="Send")).to_be_in_viewport(ratio=1)
    assert await page.evaluate("scroller.scrollWidth") <= 320


async def test_trying_again_after_a_fault_or_a_lost_answer_acts_once(visit, world):
    page = await visit()
    world.actions.is_broken = True
    await say(page, "go")
    await expect(page.get_by_role("alert")).to_contain_text("something went wrong")
    world.actions.is_broken = False

    async def lose_answer(route):
        await route.fetch()
        await route.abort()

    await page.route("**/messages", lose_answer, times=1)
    await page.get_by_role("button", name="Try again").click()
    await expect(page.get_by_role("alert")).to_contain_text("can't reach")
    await page.get_by_role("button", name="Try again").click()
    for _ in range(2):
        await expect(bubbles(page)).to_have_text(["go", "You said go"])
        await page.reload()
    assert world.actions.heard == ["go", "go"]  # the one that failed, and one more


async def test_only_a_signed_cookie_from_the_page_itself_is_taken(world, one_minute):
    options = {"secret": "s" * 16, "visitors_per_minute": 1}
    url = await world.serve(host="0.0.0.0", WebChat=options) + "/chat"

    async def status(cookie, **headers):
        headers["Cookie"] = f"promptslot_visitor={cookie}"
        body = {"message": "hi", "sender": "ann"}
        async with aiohttp.request("POST", f"{url}/messages", json=body, headers=headers) as reply:
            return reply.status

    async with world.http.get(f"{url}/history", headers={"X-Forwarded-Proto": "https"}) as reply:
        cookie = reply.cookies["promptslot_visitor"]
    assert cookie["secure"]
    assert await status(cookie.value) == 200
    assert await status(world.actions.calls[0]["sender_id"]) == 401
    assert await status("0" + cookie.value) == 401
    assert await status(cookie.value, Origin="https://other.example") == 403
    assert await status(cookie.value, **{"Sec-Fetch-Site": "same-site"}) == 403
    async with world.http.get(f"{url}/history") as reply:
        assert reply.status == 429
