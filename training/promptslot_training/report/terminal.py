"""A parse as the terminal shows it."""

from collections.abc import Iterator, Sequence
from itertools import cycle, zip_longest

from rich import get_console
from rich.text import Text

from promptslot.results import Parse, ParsedRequest, Span
from promptslot_training.nearest import Neighbour

_COLOURS = ("cyan", "green", "magenta", "yellow", "blue", "red")


def print_parse(
    parse: Parse,
    prompts: Sequence[str] = (),
    nearest: Sequence[Sequence[Neighbour]] = (),
    fallback_threshold: float | None = None,
) -> None:
    """`nearest` has the nearest examples of each request."""
    message = Text(_printable(parse.text))
    lines, colours = [message], cycle(_COLOURS)
    for request, neighbours in zip_longest(parse.requests, nearest):
        heading = Text(_printable(f"  {request.intent.name}  {request.intent.confidence:.2f}"))
        if len(parse.requests) > 1:
            heading.append(f"  {_printable(request.text)}", "dim")
        if request.intent.confidence < (fallback_threshold or 0):
            heading.append(f"  (under the fallback threshold of {fallback_threshold})", "dim")
        lines += [heading, *_values(request, message, colours), *_examples(neighbours or ())]
    if not parse.requests:
        lines.append(Text("  no intent  0.00"))
    lines += [Text(f"  {_printable(prompt)}", style="dim") for prompt in prompts]
    get_console().print(Text("\n").join(lines), soft_wrap=True)


def _values(request: ParsedRequest, message: Text, colours: Iterator[str]) -> Iterator[Text]:
    """A line for each value, which also gets that line's colour in the message."""
    values = [(span.slot.name, span, "bold") for span in request.entities]
    values += [(f"not {span.slot.name}", span, "strike") for span in request.negated]
    values += [(f"unresolved {span.slot.name}", span, "dim") for span in request.unresolved]
    width = max((len(name) for name, *_ in values), default=0)
    for (name, span, style), colour in zip(values, colours, strict=False):
        message.stylize(f"{style} {colour}", span.start, span.end)
        label = _printable(f"  {name:{width}}  {span.confidence:.2f}  ")
        yield Text.assemble(label, (_printable(span.value + _resolution(span)), colour))


def _resolution(span: Span) -> str:
    if not span.resolution:
        return ""
    value = span.as_dict()["value"]
    if isinstance(value, dict):
        value = f"{value['from'] or '...'} to {value['to'] or '...'}"
    return f" = {value} {span.resolution.get('unit', '')}".rstrip()


def _examples(neighbours: Sequence[Neighbour]) -> Iterator[Text]:
    for example, similarity in neighbours:
        line = f"  like  {similarity:.2f}  {example.place}  {example.intent}: {example.text}"
        yield Text(_printable(line), style="dim")


def _printable(text: str) -> str:
    """The text, at the same length, with nothing in it that a terminal would obey."""
    return "".join(c if c.isprintable() or c == "\u200d" else " " for c in text)
