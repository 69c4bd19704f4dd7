"""Checking the options that users give, in the same way and words wherever they give them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from promptslot.errors import DataError

DEFAULT_THRESHOLD = 0.4


class Rule(NamedTuple):
    expected: str  # completes "the option must be ..."
    accepts: Callable[[Any], bool]

    def or_none(self) -> "Rule":
        return Rule(self.expected, lambda value: value is None or self.accepts(value))


def of_type(kind: type, expected: str) -> Rule:
    return Rule(expected, lambda value: isinstance(value, kind))


def one_of(choices: Sequence[str]) -> Rule:
    return Rule(f"one of {', '.join(choices)}", lambda value: value in choices)


def number(most: float, *, whole: bool = False, zero: bool = False) -> Rule:
    """Above 0, or with `zero` from 0."""

    def accepts(value: Any) -> bool:
        is_number = isinstance(value, int if whole else int | float) and not isinstance(value, bool)
        return is_number and (value >= 0 if zero else value > 0) and value <= most

    span = f"from 0 to {most}" if zero else f"above 0, at most {most}"
    return Rule(f"a {'whole ' * whole}number {span}", accepts)


def check(name: str, value: Any, rule: Rule) -> None:
    if not rule.accepts(value):
        raise DataError(f"{name} must be {rule.expected}, not {value!r}")


def check_options(values: Mapping[str, Any], rules: Mapping[str, Rule]) -> None:
    for name, rule in rules.items():
        check(name, values[name], rule)


def thresholds_by_entity(
    entities: Iterable[str], threshold: float, thresholds: Mapping[str, float]
) -> dict[str, float]:
    """How confident a span of each of the model's entities has to be."""
    check("thresholds", thresholds, of_type(Mapping, "a map of entity names to numbers"))
    entities = sorted(entities)
    if unknown := [name for name in thresholds if name not in entities]:
        raise DataError(f"thresholds: no entity '{unknown[0]}' among {', '.join(entities)}")
    for value in (threshold, *thresholds.values()):
        check("a threshold", value, number(1, zero=True))
    return {entity: thresholds.get(entity, threshold) for entity in entities}
