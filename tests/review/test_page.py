"""The review page, in Chromium."""

import re

import pytest
import pytest_asyncio
from aiohttp.test_utils import TestServer as Server
from playwright.async_api import async_playwright, expect

from promptslot.folder import CLASSIFIER, ModelFolder, write_folder
from promptslot_rasa.review.server import make_app

pytestmark = [pytest.mark.asyncio, pytest.mark.slow]
expect.set_options(timeout=20_000)


@pytest_asyncio.fixture
async def visit(chromium):
    """Opens a review's page, which may load nothing from elsewhere."""
    problems, servers = [], []

    async def open_page(review):
        servers.append(server := Server(make_app(review, "secret")))
        await server.start_server()
        page, url = await browser.new_page(), str(server.make_url("/"))
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda sent: sent.url.startswith(url) or problems.append(sent.url))
        await page.goto(f"{url}#secret")
        await expect(page.locator("#accept")).to_be_visible()
        return page

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**chromium)
        yield open_page
        await browser.close()
    for server in servers:
        await server.close()
    assert not problems


async def press(page, *keys):
    """Each once the page is at rest, or is asking something."""
    for key in (*keys, None):
        await page.wait_for_selector("body:not([aria-busy=true]), dialog[open]")
        if key:
            await page.keyboard.press(key)


async def choose(page, name):
    await page.get_by_role("combobox").fill(name)
    await page.keyboard.press("Enter")
    await page.wait_for_selector("body[aria-busy=false]")


async def test_a_message_is_labelled_by_keyboard_and_mouse_and_undone(visit, start):
    review = start("😀 dinner in Port Louis next friday")
    page = await visit(review)
    await expect(page.locator("#nearest")).to_contain_text("data/nlu.yml:")
    await press(page, "ArrowLeft", *["Shift+ArrowLeft"] * 6, "Delete", "i")
    await choose(page, "boo")
    await press(page, *["ArrowRight"] * 4, "Shift+ArrowRight", "m")
    await choose(page, "cit")
    words = page.locator("#sentence .word")
    await words.nth(6).drag_to(words.nth(5))
    await choose(page, "day")
    await press(page, "Enter")
    await expect(page.get_by_text("Nothing is waiting")).to_be_visible()
    marked = (
        "- intent: book\n  examples: |\n    - 😀 dinner in [Port Louis](city) [next friday](day)\n"
    )
    assert review.data.out.read_text().endswith(marked)
    await expect(page.get_by_role("status")).to_contain_text("Added day to domain.yml")

    await press(page, "u")
    await expect(page.locator("#sentence")).to_contain_text("dinner")
    assert not review.data.out.exists()


async def test_text_stays_text_and_a_personal_detail_is_asked_about(visit, start):
    said = ["<img src=x onerror=alert(1)> mail ann@mail.example", "<b>no</b>, I meant later"]
    review = start(*({"sender": "a", "text": text} for text in said))
    page = await visit(review)
    await expect(page.locator(".bubble")).to_have_text(said)
    await expect(page.locator("main img, main b")).to_have_count(0)
    await press(page, "Enter")
    await expect(page.get_by_role("dialog")).to_contain_text("ann@mail.example")
    await press(page, "Escape")
    await page.wait_for_selector("body[aria-busy=false]")
    assert not review.data.out.exists()
    await press(page, "Enter", "Enter")
    await expect(page.get_by_role("status")).to_contain_text("data/reviewed.yml")
    assert "name@example.com" in review.data.out.read_text()
    assert "ann@" not in review.data.out.read_text()


async def try_a_slot(page):
    await press(page, "t")
    await page.keyboard.type("will it rain in Oslo")
    await expect(page.locator("#parsed mark")).to_have_text("Oslocity")
    await page.get_by_label("Slot").fill("day")
    await page.get_by_label("Prompt").fill("The day is ___")
    await page.keyboard.press("Enter")


async def test_a_model_that_takes_no_new_slot_says_so(visit, start):
    await try_a_slot(page := await visit(start("zebra")))
    await expect(page.get_by_role("alert")).to_contain_text("takes no new slots")
    await expect(page.get_by_role("button", name="Save the slot")).to_be_disabled()


async def test_a_prompt_adds_a_slot(visit, start, model, tiny_models, project):
    classifier = ModelFolder(model).part(CLASSIFIER).contents()
    joined = ModelFolder(tiny_models("gpt2")).contents().holding(CLASSIFIER, classifier)
    write_folder(project.folder / "model", *joined, card="")
    await try_a_slot(page := await visit(start("zebra", model=project.folder / "model")))
    await expect(page.locator("#parsed")).to_contain_text("The day is")
    await page.get_by_role("button", name="Save the slot").click()
    await expect(page.get_by_role("status")).to_contain_text("Added day to prompts.yml")
    saved = "prompts:\n  weather:\n    day:\n      continuation: The day is ___\n"
    assert (project.folder / "prompts.yml").read_text() == saved


async def test_a_group_becomes_an_intent_that_training_then_gets_right(
    visit, start, project, parcels, monkeypatch
):
    monkeypatch.setenv("PROMPTSLOT_CACHE", str(project.folder / "cache"))
    nlu = project.data / "nlu.yml"  # with no entities, only the classifier is trained
    nlu.write_text(re.sub(r"\[(.*?)\]\(.*?\)", r"\1", nlu.read_text()))
    review = start("zebra", *parcels, test_share=0.5)
    page = await visit(review)
    await press(page, "g")
    left_out = await page.locator(".member bdi").last.text_content()
    await page.get_by_role("checkbox").last.uncheck()
    await press(page, "i")
    await choose(page, "track parcel")
    await expect(page.get_by_role("status")).to_contain_text("Added track_parcel to domain.yml")
    tests = review.data.tests().examples
    assert left_out not in [one.text for one in (*tests, *review.data.training().examples)]

    await press(page, "c", "Enter")
    await expect(page.locator("#progress")).to_contain_text("now uses the new", timeout=600_000)
    await expect(page.get_by_text(f"Better: {len(tests)}")).to_be_visible()
    await expect(page.get_by_role("img", name="Mistakes by fallback threshold")).to_be_visible()
    await press(page, "t")
    await page.keyboard.type("where is my order")
    await expect(page.locator("#parsed .chip").first).to_contain_text("track_parcel")
    assert start(model=None).state()["card"]  # a later start finds the model that was trained
