"""Replies to messages that ask for no skill."""

import asyncio

from promptslot.errors import PromptslotError
from promptslot_actions.dialogue.skill import SKILLS, Suggest
from promptslot_actions.dialogue.turn import Turn

_SUGGESTION_SECONDS = 2.0
_HELP_HINT = " Say “help” to see what I can do."
_REPLIES = {  # when nothing was asked, and before a question is put again
    "affirm": ("OK. What would you like to do?", ""),
    "deny": ("OK.", "OK. Tell me what you'd like instead, or say “cancel”."),
    "hesitate": ("Take your time.", "Take your time."),
    "out_of_scope": (
        "Sorry, that isn't something I can do." + _HELP_HINT,
        "Sorry, that isn't something I can do.",
    ),
    "inform": ("I'm not sure what that is for." + _HELP_HINT, "Sorry, I didn't catch that."),
    "nlu_fallback": (
        "Sorry, I didn't understand that." + _HELP_HINT,
        "Sorry, I didn't catch that.",
    ),
    "greet": ("Hello! Here are some things to try:", "Hello!"),
    "help": (
        "Here are some things to try:",
        "You can answer, ask for something else, or say “cancel”.",
    ),
}
_ALSO = (
    "You can also list, change or cancel your bookings, get them as a calendar file, see your"
    " playlists and ratings, tell me where you live, or say “forget me”."
)
INTENTS = frozenset(_REPLIES)


async def small_talk(turn: Turn, intent: str, asking: bool) -> str:
    text = _REPLIES[intent][asking]
    if asking or intent not in ("greet", "help"):
        return text
    lines = [text, *(f"• {request}" for request in await _suggestions(turn))]
    if intent == "help":
        lines.append(_ALSO)
    if turn.settings.demo:
        lines.append("This is a demo: places, forecasts, music and showtimes are sample data.")
    return "\n".join(lines)


async def _suggestions(turn: Turn) -> list[str]:
    """Ask each skill for a request that works with the present set-up."""

    async def suggestion(suggest: Suggest) -> str | None:
        try:
            return await suggest(turn) if callable(suggest) else suggest
        except PromptslotError:
            return None

    turn.web.hurry(_SUGGESTION_SECONDS)
    found = await asyncio.gather(*(suggestion(skill.suggest) for skill in SKILLS.values()))
    return [request for request in found if request]
