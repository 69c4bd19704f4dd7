"""Deciding what a message is: an answer, a correction, a new request or small talk."""

import hashlib
import re
from dataclasses import dataclass, field

from promptslot_actions.dialogue import small_talk
from promptslot_actions.dialogue.choices import picked
from promptslot_actions.dialogue.corrections import ANSWERS, reopened, stands_alone
from promptslot_actions.dialogue.message import MAX_TEXT_CHARS, Message
from promptslot_actions.dialogue.runner import Reply, run_skill
from promptslot_actions.dialogue.skill import SKILLS
from promptslot_actions.dialogue.state import Question, Request, State
from promptslot_actions.dialogue.turn import CHOICE, NO, YES, Turn
from promptslot_actions.dialogue.values import NAMES, PLACES, Values, absorb, bare_answer, fitted
from promptslot_actions.language.text import MAX_VALUE_CHARS, fold
from promptslot_actions.services.web import Web
from promptslot_actions.settings import Settings
from promptslot_actions.storage.idempotency import UnitOfWork

RESUME = "resume"  # the request that offers to go back to a paused one
_UNCLEAR = ("inform", "nlu_fallback")
_MOST_PAUSED = 3


@dataclass
class Conversation:
    person: str
    settings: Settings
    work: UnitOfWork
    state: State
    message: Message
    replies: list[Reply] = field(default_factory=list)

    async def respond(self) -> bool:
        """Handle the message. False if its intent is one for the project's own rules."""
        message = self.message
        if message.oversized:
            self.ask_again(
                f"That is too long for me. I read messages of up to {MAX_TEXT_CHARS:,} characters,"
                f" and names of up to {MAX_VALUE_CHARS}."
            )
        elif await self._retry() or await self._answer() or await self._correct():
            pass
        elif message.intent == "cancel" or self._undoes_current():
            await self._cancel()
        elif message.intent in SKILLS:
            await self._start(message.intent)
        elif message.intent in small_talk.INTENTS:
            self._offer_literal()
            turn = self._turn(Request(message.intent, "", message.text))
            self.ask_again(await small_talk.small_talk(turn, message.intent, self._asking()))
        else:
            return False
        return True

    def ask_again(self, before: str = "") -> None:
        question = self.state.current and self.state.current.question
        text = f"{before} {question.text if question else ''}".strip()
        self.replies.append(Reply(text, question.choices if question else []))

    def _asking(self) -> bool:
        return self.state.current is not None

    async def _retry(self) -> bool:
        last = self.state.last
        again = re.fullmatch(
            r"(?:\w+ )?(?:try (?:\w+ )?again|retry)(?: \w+)?", fold(self.message.text)
        )
        if again and self.state.current and self.state.current.intent != RESUME:
            return await self._run(self.state.current)
        if (
            last
            and last.failed
            and (again or (self.message.intent == "affirm" and not self._asking()))
        ):
            return await self._run(last)
        return False

    async def _answer(self) -> bool:
        """Take the message as an answer to the open question, if it is one."""
        message, request = self.message, self.state.current
        if not request or not (question := request.question):
            return False
        terse = len(message.text.split()) <= 4
        on_topic = message.intent in (*ANSWERS, request.intent, *["nlu_fallback"] * terse)
        choice = picked(question, message, on_topic)
        if request.intent == RESUME:
            return await self._resume(choice) if choice else False
        if choice and question.key:
            request.picks[question.key] = choice
            return await self._run(request)
        literal = choice or bare_answer(message, question.slot)
        if literal:
            return await self._run(request, [(question.slot, literal)])
        values = self._values_for(request, question.slot)
        only_a_name = [(slot, fold(value)) for slot, value in values] == [
            (question.slot, fold(message.text))
        ]
        if message.intent == request.intent and not only_a_name:
            if stands_alone(request, message, values):
                return False
            if not values and not request.done:
                return await self._run(request)  # "yes, book it" must not start afresh
        if values and (on_topic or only_a_name):
            return await self._run(request, values)
        is_unclear = message.intent in _UNCLEAR and not message.negated
        if question.slot in PLACES and is_unclear and terse and message.text:
            name = message.entities[0][1] if message.entities else message.text
            return await self._run(request, [(question.slot, name)])  # the map will tell
        return False

    async def _correct(self) -> bool:
        """Take the message as a change to what was just done, or to what was put aside."""
        state = self.state
        if state.current and state.current.intent != RESUME:
            return False
        candidates = state.paused[-1:] if self.message.intent in ANSWERS else []
        if request := reopened(state.last, self.message, self._request_id()):
            candidates.insert(0, request)
        given = {slot for slot, _ in self.message.entities}
        for request in sorted(candidates, key=lambda r: not given <= set(SKILLS[r.intent].slots)):
            if values := self._values_for(request):
                state.paused = [paused for paused in state.paused if paused is not request]
                return await self._run(request, values)
        return False

    def _values_for(self, request: Request, asked: str = "") -> Values:
        """Return the message's values, if at least one is of use to the request."""
        slots = SKILLS[request.intent].slots
        values = fitted(self.message, slots, asked)
        return values if any(slot in slots for slot, _ in values) else []

    def _offer_literal(self) -> None:
        """When a name was asked for and none was found, let the person insist on their words."""
        question = self.state.current and self.state.current.question
        text = self.message.text
        doubtful = self.message.intent in (*_UNCLEAR, "out_of_scope")
        if question and doubtful and question.slot in NAMES and not self.message.entities:
            insistable = not question.choices and re.fullmatch(r"[^()]{1,60}", text)
            question.choices += [text] if insistable else []

    def _undoes_current(self) -> bool:
        """Tell whether "cancel the booking" means the one that is still being made."""
        current = self.state.current
        if not current or current.done or current.intent == RESUME:
            return False
        return SKILLS[current.intent].undo == self.message.intent

    async def _cancel(self) -> None:
        current, last = self.state.current, self.state.last
        if current and current.intent == RESUME:
            await self._resume(NO)
        elif current:
            dropped = (
                "left it as it was" if current.done else f"dropped {SKILLS[current.intent].doing}"
            )
            self.replies.append(Reply(f"OK, I've {dropped}."))
            self._move_on()
        elif last and last.done and SKILLS[last.intent].undo:
            await self._start(SKILLS[last.intent].undo)
        else:
            self.state.last = None
            self.replies.append(
                Reply("Nothing is in progress. For a table, say “cancel my booking”.")
            )

    async def _start(self, intent: str) -> None:
        state, message = self.state, self.message
        if (
            state.current
            and state.current.intent not in (RESUME, intent)
            and not state.current.done
        ):
            state.paused.append(state.current)
        state.paused = [r for r in state.paused if r.intent != intent][-_MOST_PAUSED:]
        request = Request(intent, self._request_id(), message.text)
        before = state.current if state.current and state.current.done else state.last
        request.previous = before.notes if before else {}
        await self._run(request, fitted(message, SKILLS[intent].slots))

    async def _resume(self, choice: str) -> bool:
        request = self.state.paused.pop()
        if choice == YES:
            return await self._run(request)
        self.replies.append(Reply(f"OK, I've dropped {SKILLS[request.intent].doing}."))
        self._move_on()
        return True

    async def _run(self, request: Request, values: Values | None = None) -> bool:
        turn = self._turn(request)
        turn.fresh = absorb(request, values or [])
        self.replies.append(await run_skill(turn))
        if request.question:
            self.state.current = request
            if not request.done:
                self.state.last = None
        else:
            self.state.last = self.state.last if request.withdrawn else request
            self._move_on()
        return True

    def _move_on(self) -> None:
        self.state.current = None
        if self.state.paused:
            text = f"Shall we go back to {SKILLS[self.state.paused[-1].intent].doing}?"
            self.state.current = Request(RESUME, "", "", question=Question(text, CHOICE, [YES, NO]))
            self.ask_again()

    def _request_id(self) -> str:
        """The same for the same message, so that a repeated action call can be recognised."""
        return hashlib.sha256(ascii((self.person, self.message.id)).encode()).hexdigest()[:32]

    def _turn(self, request: Request) -> Turn:
        web = Web(self.settings, claim=self.work.claim)
        return Turn(self.person, self.message, self.settings, web, self.work, self.state, request)
