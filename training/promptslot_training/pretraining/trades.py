"""Reading the written corpus: trades, each with its slots, their prompts, and templates."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import yaml

from promptslot.errors import DataError
from promptslot.prompts import BLANK

CORPUS = Path(__file__).with_name("corpus")
ALTERNATIVES = re.compile(r"\(([^()]*\|[^()]*)\)")
PLACEHOLDER = re.compile(
    r"\{(?P<unwanted>-?)(?P<slots>[\w/]+)(?P<many>\*?)(?:=(?P<value>[^}]+))?\}"
)


@dataclass(frozen=True)
class TradeSlot:
    values: Sequence[str]  # the names of pools
    names: Sequence[str]
    questions: Sequence[str]
    continuations: Sequence[str]
    answers: Sequence[str]


@dataclass(frozen=True)
class Trade:
    name: str
    values: Mapping[str, Sequence[str]]
    slots: Mapping[str, TradeSlot]
    intents: Mapping[str, Sequence[str]]
    remarks: Sequence[str]

    @cached_property
    def slots_by_intent(self) -> dict[str, list[str]]:
        return {intent: slots_in(own) for intent, own in self.intents.items()}


def slots_in(templates: Sequence[str]) -> list[str]:
    found = (match for template in templates for match in PLACEHOLDER.finditer(template))
    return sorted({slot for match in found for slot in match["slots"].split("/")})


def read_trades(shared_pools: Sequence[str]) -> list[Trade]:
    return [read_trade(path, shared_pools) for path in sorted(CORPUS.glob("trades/*.yml"))]


def read_trade(path: Path, shared_pools: Sequence[str]) -> Trade:
    try:
        written = _read(path)
        slots = {name: TradeSlot(**slot) for name, slot in written.pop("slots").items()}
        trade = Trade(path.stem, slots=slots, **written)
        faults = list(_faults(trade, {*shared_pools, *trade.values}))
    except (AttributeError, KeyError, TypeError, yaml.YAMLError) as error:
        faults = [str(error)]
    if faults:
        raise DataError(f"{path}: {'; '.join(faults)}")
    return trade


def _read(path: Path) -> dict:
    return yaml.load(path.read_bytes(), Loader=yaml.CBaseLoader)


def _faults(trade: Trade, pools: set[str]) -> Iterator[str]:
    templates = [*trade.remarks, *(one for own in trade.intents.values() for one in own)]
    for name, slot in trade.slots.items():
        templates += slot.answers
        if not all(own and isinstance(own, list) for own in vars(slot).values()):
            yield f"each part of the slot '{name}' must be a list"
        yield from (f"there is no pool '{pool}'" for pool in set(slot.values) - pools)
        yield from (f"'{one}' needs a blank" for one in slot.continuations if one.count(BLANK) != 1)
        yield from (f"'{one}' has a blank" for one in slot.questions if BLANK in one)
    for pool, values in trade.values.items():
        if not (isinstance(values, list) and all(value.strip() for value in values)):
            yield f"the pool '{pool}' must be a list of values"
    yield from (f"there is no slot '{one}'" for one in set(slots_in(templates)) - set(trade.slots))
    for template in templates:
        if re.search(r"[{}|]", PLACEHOLDER.sub("", ALTERNATIVES.sub("", template))):
            yield f"'{template}' has a stray brace or bar"
