"""Which blanks a model gets, and with which prompts."""

from collections import Counter
from collections.abc import Sequence

from promptslot.prompts import Prompts, made_prompt
from promptslot.results import Slot
from promptslot.schema import Blank, Schema
from promptslot_training.lessons.answers import AnswerIntents
from promptslot_training.lessons.lesson import Lesson


def plan_schema(lessons: Sequence[Lesson], prompts: Prompts, answers: AnswerIntents) -> Schema:
    """A blank for each annotated intent and slot, and one for every slot under a general answer."""
    counts = Counter((str(lesson.intent), slot) for lesson in lessons for slot in lesson.slots)
    requested = {slot.entity for intent, slot in counts if intent not in answers}
    pairs = sorted(counts, key=lambda pair: (pair[0] in answers, -counts[pair]))
    if answers.general:
        pairs += [(answers.general, slot) for _, slot in pairs]
    blanks = []
    main_blanks: dict[Slot, Blank] = {}
    for intent, slot in dict.fromkeys(pairs):
        main = main_blanks.get(slot)
        default = main.prompt if main and intent in answers else made_prompt(intent, slot)
        prompt = prompts.get((intent, slot.name), default)
        blanks.append(Blank(intent, slot, prompt, not main and slot.entity not in requested))
        main_blanks.setdefault(slot, blanks[-1])
    intents = tuple(sorted({str(lesson.intent) for lesson in lessons}))
    return Schema(intents, tuple(blanks), tuple(name for name in intents if name in answers))
