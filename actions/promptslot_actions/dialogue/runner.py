"""Running a skill once, and turning whatever happens into a reply."""

import asyncio
import logging
import time
from dataclasses import dataclass, field

from promptslot.errors import DataError
from promptslot.values.date_order import is_day_first
from promptslot_actions.dialogue.skill import SKILLS
from promptslot_actions.dialogue.turn import Ask, Turn
from promptslot_actions.errors import Declined, Interrupted, Refused, Unavailable
from promptslot_actions.language.text import series
from promptslot_actions.storage import people

logger = logging.getLogger(__name__)

TURN_SECONDS = 7.0  # a last resort: the services and the database give up sooner
SAMPLE_MARK = "[Sample data]"


@dataclass
class Reply:
    text: str
    choices: list[str] = field(default_factory=list)
    attachment: str | None = None
    erases_history: bool = False


async def run_skill(turn: Turn) -> Reply:
    """Run the request's skill. It is left with a question, done, or failed."""
    request = turn.request
    request.question, request.failed, request.ran_at = None, False, time.time()
    try:
        await asyncio.wait_for(_run(turn), TURN_SECONDS)
    except Ask as ask:
        request.question = ask.question
        turn.say(ask.question.text)
    except Refused as refusal:
        request.withdrawn = isinstance(refusal, Declined)
        turn.say(str(refusal))
    except Exception as error:
        request.failed = True
        turn.say(f"{explain(error)} Say “try again” and I'll have another go.")
    else:
        request.done = True
        unread = [v for slot, vs in request.values.items() if slot not in turn.used for v in vs]
        if unread:
            turn.say(f"I couldn't take {series(f'“{value}”' for value in unread)} into account.")
    if turn.web.credits and not request.failed:
        turn.say(f"({'; '.join(turn.web.credits)})")
    text = "\n".join(turn.lines)
    return Reply(
        f"{SAMPLE_MARK} {text}" if turn.settings.demo else text,
        request.question.choices if request.question else [],
        turn.attachment,
        turn.erases_history,
    )


async def _run(turn: Turn) -> None:
    if turn.unclear_dates() and (home := await turn.db(people.home, turn.person)):
        turn.day_first = is_day_first(home.country_code)
    await SKILLS[turn.request.intent].run(turn)


def explain(error: Exception) -> str:
    if isinstance(error, Unavailable):
        logger.warning("%s", error)
        return f"Sorry, {error.plain}."
    if isinstance(error, asyncio.TimeoutError):
        return "Sorry, that took too long, and I can't tell whether it went through."
    if isinstance(error, Interrupted):
        logger.warning("%s", error)
        return "Sorry, that was interrupted, and I can't tell whether it went through."
    if isinstance(error, DataError):
        logger.error("%s", error)
        return "Sorry, there is a mistake in my settings, which my log names."
    logger.error("A skill failed", exc_info=error)
    return "Sorry, something went wrong on my side, and I can't tell whether it went through."
