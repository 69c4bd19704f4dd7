"""Batches for pre-training. Each has a schema of its own, with prompts that are drawn afresh."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from promptslot.prompts import STYLES, Prompt, made_prompt
from promptslot.results import Slot
from promptslot.schema import Blank, Schema
from promptslot_training.pretraining.trades import ALTERNATIVES, PLACEHOLDER, Trade
from promptslot_training.sampling.augmentation import loosen, retype, splice
from promptslot_training.sampling.language import Phrases
from promptslot_training.sampling.sample import Piece, Sample

SAMPLES_AN_INTENT = 4  # they share their prompts, which take longer to encode than they do
_LIST_JOINERS = (", ", ", ", " ", " ", " and ", " & ", " + ")
_OPEN_POOLS = {"title", "performer", "venue_name", "shop_name"}  # any words could be one


class Batches:
    def __init__(self, trades: Sequence[Trade], pools: Mapping[str, Sequence[str]]) -> None:
        self._trades, self._pools, self._phrases = trades, pools, Phrases.of("en")
        self._intents = {
            f"{trade.name}/{intent}": (trade, intent)
            for trade in trades
            for intent in trade.intents
        }
        self.schema = Schema(tuple(self._intents), ())

    def draw(self, n_intents: int, rng: random.Random) -> tuple[Schema, list[Sample]]:
        blanks: list[Blank] = []
        samples = []
        for name in rng.sample(self.schema.intents, n_intents):
            trade, intent = self._intents[name]
            own = self._blanks(name, rng)
            slots = {blank.slot for blank in own}
            askable = [n for n, blank in enumerate(own) if blank.slot.entity in trade.slots]
            for _ in range(SAMPLES_AN_INTENT):
                asked = rng.choice(askable) if askable and rng.random() < 0.28 else None
                slot = None if asked is None else own[asked].slot.entity
                pieces = self._fill(self._template(trade, intent, slot, rng), trade, rng)
                pieces = tuple(one if one.slot in slots else Piece(one.text) for one in pieces)
                sample = Sample(pieces, name, None if asked is None else len(blanks) + asked)
                if asked is None:
                    sample = loosen(sample, self._phrases, rng)
                samples.append(retype(sample, rng))
            blanks += own
        return replace(self.schema, blanks=tuple(blanks)), samples

    def _blanks(self, name: str, rng: random.Random) -> list[Blank]:
        """Most of the intent's slots, and a few of other trades, for which it holds no value."""
        trade, intent = self._intents[name]
        slots = trade.slots_by_intent[intent]
        chosen = {slot: trade.slots[slot] for slot in slots if rng.random() < 0.9}
        pools = {pool for slot in trade.slots.values() for pool in slot.values}
        for other in rng.sample(self._trades, 2):
            slot, written = rng.choice(list(other.slots.items()))
            if pools.isdisjoint(written.values):
                chosen[f"{other.name}/{slot}"] = written
        style, is_terse = rng.choice(STYLES), rng.random() < 0.35
        blanks = []
        for slot, written in chosen.items():
            if is_terse:
                topic = rng.choice((intent, intent, "inform", trade.name))
                prompt = made_prompt(topic, rng.choice(written.names))
            else:
                prompt = Prompt(rng.choice(written.questions), rng.choice(written.continuations))
            blanks.append(Blank(name, Slot(slot), replace(prompt, only=style)))
        return blanks

    def _template(self, trade: Trade, intent: str, asked: str | None, rng: random.Random) -> str:
        chance, request = rng.random(), rng.choice(trade.intents[intent])
        if asked and chance < 0.3:
            return f"{{{asked}}}"
        if asked and chance < 0.4:
            return rng.choice(self._phrases.answers).format(f"{{{asked}}}")
        if asked and chance < 0.7:
            return rng.choice(trade.slots[asked].answers)
        if asked and chance < 0.8:
            return rng.choice((*trade.remarks, rng.choice(self._phrases.non_answers)))
        if chance < 0.03:
            return rng.choice(trade.remarks)
        if chance < 0.12:
            parts = rng.sample((request, rng.choice(trade.remarks)), 2)
            return rng.choice((", ", ". ", " ")).join(parts)
        return request

    def _fill(self, template: str, trade: Trade, rng: random.Random) -> tuple[Piece, ...]:
        template = ALTERNATIVES.sub(lambda match: rng.choice(match[1].split("|")), template)
        template, done = " ".join(template.split()), 0
        pieces: list[Piece] = []
        for match in PLACEHOLDER.finditer(template):
            name = rng.choice(match["slots"].split("/"))
            slot = None if match["unwanted"] else Slot(name)
            between = [template[done : match.start()], *_joiners(match, rng)]
            for text in between:
                value = match["value"] or self._value(trade, name, rng)
                pieces += [Piece(text), Piece(value, slot)]
            done = match.end()
        return (*pieces, Piece(template[done:]))

    def _value(self, trade: Trade, slot: str, rng: random.Random) -> str:
        pool = rng.choice(trade.slots[slot].values)
        values = trade.values.get(pool) or self._pools[pool]
        value = rng.choice(values)
        if pool in _OPEN_POOLS and rng.random() < 0.4:
            return splice(value, rng.choice(values), rng)
        return value


def _joiners(placeholder: re.Match[str], rng: random.Random) -> list[str]:
    """What stands between the values of a list, if it is one."""
    if not placeholder["many"] or placeholder["value"]:
        return []
    joiners = [rng.choice(_LIST_JOINERS)] * rng.randrange(4)
    return [*joiners[:-1], " and "] if joiners and rng.random() < 0.4 else joiners
