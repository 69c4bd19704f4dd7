"""Playing a conversation from a file, and showing where it went wrong."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from promptslot_rasa.testing.script import Conversation, Step
from promptslot_rasa.testing.turn import Turn

if TYPE_CHECKING:
    from promptslot_rasa.testing.assistant import Assistant, Person

LOG_LINES = 15


async def play(conversation: Conversation, assistant: "Assistant", file: str) -> str | None:
    """The transcript up to the first wrong turn, or None if there is no such turn."""

    def report(step: Step, *lines: str) -> str:
        return "\n".join([f"{file}:{step.line}: {conversation.name}", "", *lines])

    for step in conversation.steps:
        if unknown := list(_unknown_names(step.checks, assistant.agent.domain)):
            return report(step, *_marked("E", unknown))

    people: dict[str, Person] = defaultdict(assistant.person)
    last_turns: dict[str, Turn] = {}
    transcript: list[str] = []
    assistant.set_clock(conversation.now)
    for step in conversation.steps:
        if step.now:
            assistant.set_clock(step.now)
        said = f"{step.speaker}: {f'[{step.text}]' if step.is_press else step.text}"
        last = last_turns.get(step.speaker)
        texts = (last.payloads(step.text) if last else []) if step.is_press else [step.text]
        if len(texts) != 1:
            problem = f"press: {len(texts) or 'no'} buttons have {step.text!r}"
            return report(step, *transcript, *_marked(">", [said]), *_marked("E", [problem]))

        turn = last_turns[step.speaker] = await people[step.speaker].say(texts[0])
        lines = [said, *_answer(turn)]
        if problems := turn.problems(step.checks):
            details = [*_details(turn), *(_log_tail(assistant) if turn.errors else [])]
            wrong = [*_marked(">", lines), *_marked("E", problems), *_marked(" ", details)]
            return report(step, *transcript, *wrong)
        transcript += _marked(" ", lines)
    return None


def _unknown_names(checks: dict[str, Any], domain: Any) -> Iterator[str]:
    """A mistyped name would make a check on absence pass for ever."""
    known = {
        "slots": {slot.name for slot in domain.slots},
        "entities": domain.entities,
        "actions": domain.action_names_or_texts,
        "not_actions": domain.action_names_or_texts,
    }
    for key, names in known.items():
        for name in checks.get(key, ()):
            is_found_entity = key == "entities" and checks[key][name]  # Rasa needs no declaration
            if name not in names and not is_found_entity:
                yield f"{key}: the domain has no {name!r}"


def _marked(mark: str, entries: list[str]) -> list[str]:
    return [f"{mark}   {line}" for entry in entries for line in entry.splitlines()]


def _answer(turn: Turn) -> Iterator[str]:
    for reply in turn.replies or ["(no reply)"]:
        yield "bot: " + reply.replace("\n", "\n     ")
    if turn.buttons:
        yield "     " + " ".join(f"[{title}]" for title in turn.titles)


def _details(turn: Turn) -> list[str]:
    return [
        f"intent: {turn.intent} ({turn.confidence:.2f})",
        f"entities: {turn.entities}",
        f"actions: {', '.join(turn.actions)}",
    ]


def _log_tail(assistant: "Assistant") -> list[str]:
    if assistant.actions is None:
        return []
    lines = assistant.actions.log.read_text(errors="replace").splitlines()
    return [f"the end of {assistant.actions.log}:", *(f"  {line}" for line in lines[-LOG_LINES:])]
