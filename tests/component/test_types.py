import asyncio

import pytest
from rasa.core.channels import UserMessage

pytestmark = pytest.mark.slow


def test_a_typed_slot_follows_the_options_and_the_messages_metadata(tiny_bot, tiny_model, caplog):
    (tiny_bot.folder / "prompts.yml").write_text(
        "prompts:\n  book:\n    size: {type: time}\n    city: {type: number}\n"
    )
    options = {"model": str(tiny_model), "timezone": "Asia/Tokyo"}
    tiny_bot.configure({"name": "promptslot_rasa.PromptedExtractor", **options}).train()

    def parse(**metadata):
        message = UserMessage("book a table for 4 in Oslo", metadata=metadata)
        return asyncio.run(tiny_bot.agent.processor.parse_message(message))

    then = "2030-01-01T00:00:00Z"
    found = parse(reference_time=then)
    assert [(e["entity"], e["value"]) for e in found["entities"]] == [
        ("size", "2030-01-01T16:00:00.000+09:00")
    ]
    assert [entity["value"] for entity in found["unresolved"]] == ["Oslo"]
    [entity] = parse(reference_time=then, timezone="Europe/Oslo")["entities"]
    assert entity["value"] == "2030-01-01T16:00:00.000+01:00"

    assert parse(timezone=["Oslo"])["entities"][0]["value"].endswith("+09:00")
    assert "timezone must be a name" in caplog.text
