"""The card that says what a model folder holds and how it was made."""

from collections import Counter
from dataclasses import asdict
from importlib.metadata import version

from promptslot_training.plan import Plan

_LIBRARIES = ("promptslot", "torch", "transformers", "accelerate", "onnxruntime")


def write_card(plan: Plan) -> str:
    settings, schema = plan.settings, plan.sampler.schema
    assert settings.style
    examples = Counter(sample.intent for sample in plan.data.examples)
    n_examples = examples.total()
    values = Counter(
        (sample.intent, slot) for sample in plan.data.examples for slot in sample.slots
    )
    blanks = [
        (blank.intent, blank.slot.name, count, blank.prompt.sentence(settings.style))
        for blank in schema.blanks
        if (count := values[blank.intent, blank.slot])
    ]
    return f"""# A promptslot `{settings.preset}` model

It names one of {len(schema.intents)} intents and fills {len(schema.slots)} slots.
It was fine-tuned on {n_examples} examples from `{"` and `".join(plan.sources)}`, whose
licences apply. Its `.json` files hold the project's words, labelled values, lookup tables, regexes
and synonyms as text.

    promptslot parse THIS_FOLDER "a message"

Every example went into training, so there is no held-out score here. To measure one, run
`promptslot evaluate THIS_FOLDER OTHER_DATA`.

## Intents

{_table(("Intent", "Examples"), [(intent, examples[intent]) for intent in schema.intents])}

Bare answers to a form take {_answer_intent(plan)}.

## Slots

{_table(("Intent", "Slot", "Labelled values", "Prompt"), sorted(blanks))}

## Settings

{_table(("Setting", "Value"), list(asdict(settings).items()))}

Made with {", ".join(f"{name} {version(name)}" for name in _LIBRARIES)}.
"""


def _answer_intent(plan: Plan) -> str:
    general = plan.sampler.answer_intents.general
    return f"the intent `{general}`" if general else "an intent under which their slot is labelled"


def _table(header: tuple[str, ...], rows: list) -> str:
    def line(cells: tuple) -> str:
        escaped = (str(cell).replace("|", "\\|").replace("<", "&lt;") for cell in cells)
        return f"| {' | '.join(escaped)} |"

    return "\n".join(map(line, [header, ("---",) * len(header), *rows]))
