"""Giving the spans of typed slots their values."""

import importlib
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from itertools import count
from typing import Any

from promptslot.errors import ModelError
from promptslot.results import Parse, ParsedRequest, Span
from promptslot.values import MAX_PHRASE_CHARS
from promptslot.values.context import Context

Resolve = Callable[[str, Context], dict[str, Any] | None]

# By Duckling's name for it, the module that resolves each type.
TYPES = {
    "number": "numbers",
    "time": "moments",
    "duration": "durations",
    "amount-of-money": "money",
}
MAX_VALUES = 50  # of one message, as a time takes milliseconds
TYPES_KEY, CONTEXT_KEY = "types", "context"  # in a model's configuration


@cache
def resolver_of(type_name: str) -> Resolve:
    """The function from a phrase to Duckling's value, or None. Its libraries are loaded now."""
    if type_name not in TYPES:
        raise ModelError(f"the model has a slot of type '{type_name}'; upgrade promptslot")
    try:
        resolve = importlib.import_module(f"promptslot.values.{TYPES[type_name]}").resolve
    except ImportError as error:
        raise ModelError(
            f"a slot of type '{type_name}' needs {error.name}: install promptslot[types]"
        ) from error

    def within_limits(text: str, context: Context) -> dict[str, Any] | None:
        text = " ".join(text.split()).rstrip("!?,;")
        try:
            return resolve(text, context) if 0 < len(text) <= MAX_PHRASE_CHARS else None
        except (ArithmeticError, ValueError):  # too large for a float or the calendar
            return None

    within_limits("tomorrow at 7", Context())  # the library compiles its patterns on first use
    return within_limits


class Resolver:
    def __init__(self, config: Mapping[str, Any]) -> None:
        """`config` is that of a model with typed slots."""
        types = config[TYPES_KEY]
        by_type = {name: resolver_of(name) for name in set(types.values())}
        self._by_slot = {slot: by_type[name] for slot, name in types.items()}
        self._defaults = Context.from_dict(config.get(CONTEXT_KEY, {}))

    def resolved(self, parse: Parse, context: Context | None) -> Parse:
        """A span that cannot be resolved moves from `entities` to `unresolved`."""
        if not parse.requests:
            return parse
        context, counter = (context or Context()).over(self._defaults), count()
        requests = tuple(self._request(one, parse.text, context, counter) for one in parse.requests)
        spans = {key: getattr(requests[0], key) for key in ("entities", "negated", "unresolved")}
        return replace(parse, requests=requests, **spans)

    def _request(
        self, request: ParsedRequest, text: str, context: Context, counter: Iterator[int]
    ) -> ParsedRequest:
        def resolved(span: Span) -> Span | None:
            resolve = self._by_slot.get(span.slot.name) or self._by_slot.get(span.slot.entity)
            if not resolve:
                return span
            found = next(counter) < MAX_VALUES and resolve(_phrase(span, text), context)
            return replace(span, resolution=found) if found else None

        pairs = [(span, resolved(span)) for span in request.entities]
        return replace(
            request,
            entities=tuple(new for _, new in pairs if new),
            unresolved=tuple(span for span, new in pairs if not new),
            negated=tuple(resolved(span) or span for span in request.negated),
        )


def _phrase(span: Span, text: str) -> str:
    """After "from", the span "5 to 8" is a range, and not five minutes to eight."""
    is_range = " to " in span.value and re.search(r"(?i)\bfrom\s+$", text[: span.start][-20:])
    return f"from {span.value}" if is_range else span.value
