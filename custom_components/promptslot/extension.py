"""Adding slots to a trained model by writing their prompts, and giving its slots types."""

import difflib
import logging
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from promptslot.errors import DataError, ModelError
from promptslot.folder import FOLLOWS_PROMPTS
from promptslot.models import MODELS
from promptslot.prompts import Prompts, types_in
from promptslot.schema import Blank, Schema
from promptslot.values.resolver import TYPES_KEY

logger = logging.getLogger(__name__)

MAX_ADDED = 500


def extended(config: dict[str, Any], prompts: Prompts, insist: bool = False) -> dict[str, Any]:
    """A model's configuration, with the types, and a blank for each prompt that it lacks.

    A one-pass network takes no blank unless it was pre-trained; with `insist`, that is an error.
    """
    config = _with_blanks(config, prompts, insist)
    if not (types := types_in(prompts)):
        return config
    check_types(Schema.from_dict(config["schema"]), prompts, config["settings"].get("language"))
    names = {slot: given.name for slot, given in types.items()}
    return config | {TYPES_KEY: config.get(TYPES_KEY, {}) | names}


def check_types(schema: Schema, prompts: Prompts | None, language: str | None) -> None:
    """Refuse a type for a slot that is neither labelled nor prompted, or in another language."""
    known = {*schema.slots, *schema.entities, *(slot for _, slot in prompts or ())}
    for slot, given in types_in(prompts).items():
        if not (language or "en").lower().startswith("en"):
            raise DataError(
                f"{given.place}: types are for English, and this model's language is '{language}';"
                " use Duckling, or if the examples are English, set the language to 'en'"
            )
        if slot not in known:
            near = difflib.get_close_matches(slot, known, n=1)
            advice = f"did you mean '{near[0]}'?" if near else "label it, or give it a prompt"
            raise DataError(f"{given.place}: there is no slot '{slot}' to give a type; {advice}")


def _with_blanks(config: dict[str, Any], prompts: Prompts, insist: bool) -> dict[str, Any]:
    schema, preset = Schema.from_dict(config["schema"]), config["settings"]["preset"]
    refuse_misspelt(schema, prompts)
    given = (Blank(intent, schema.slot_named(slot), one) for (intent, slot), one in prompts.items())
    new = [blank for blank in given if not schema.has_blank(blank.slot, blank.intent)]
    if not new:
        return config
    names = ", ".join(f"{b.intent}.{b.slot.name}" for b in new[:10]) + ", ..." * (len(new) > 10)
    if not (MODELS[preset].reads_prompts or config.get(FOLLOWS_PROMPTS)):
        if insist:
            raise ModelError(
                f"this '{preset}' model takes no new slots, as it was not fine-tuned from the"
                f" pre-trained weights; label some examples, or train a 'reader': {names}"
            )
        return config
    if len(new) > MAX_ADDED:
        raise ModelError(f"the prompts would add {len(new):,} slots; the limit is {MAX_ADDED}")
    logger.info("Slots with a prompt and no examples: %s.", names)
    return config | {"schema": replace(schema, blanks=(*schema.blanks, *new)).as_dict()}


def refuse_misspelt(schema: Schema, prompts: Prompts) -> None:
    for _, fault in find_misspelt(schema, prompts):
        raise DataError(fault)


def find_misspelt(schema: Schema, prompts: Prompts) -> Iterator[tuple[tuple[str, str], str]]:
    """The prompts for a new slot that is one typing slip from a slot of its intent, and the fault.

    Such a slot would take the other's values. Whoever writes prompts for both of them means both.
    """
    for (intent, name), prompt in prompts.items():
        if name in schema.slots:
            continue
        for blank in schema.blanks_to_fill(intent):
            near = schema.blanks[blank].slot.name
            if (intent, near) not in prompts and _is_slip(name, near):
                yield (
                    (intent, name),
                    (
                        f"{prompt.place or 'prompts'}: '{intent}' has no slot '{name}'; did you"
                        f" mean '{near}'? If it is a new slot, also give '{near}' a prompt there"
                    ),
                )


def _is_slip(typed: str, meant: str) -> bool:
    """Case and separators aside, one letter is added, lost or changed, or two are swapped."""
    one, other = (re.sub(r"[\W_]", "", name.casefold()) for name in (typed, meant))
    for _ in ("from the start", "from the end"):
        while one and one[:1] == other[:1]:
            one, other = one[1:], other[1:]
        one, other = one[::-1], other[::-1]
    is_small = max(len(one), len(other)) < 2 or (len(one) == 2 and one == other[::-1])
    return is_small and not (one + other).isdigit()  # `line2` is no slip for `line1`
