"""`promptslot parse`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from promptslot import Parse, SlotFiller
from promptslot.errors import MessageError
from promptslot.filler import DEFAULT_THRESHOLD
from promptslot.runtimes import DEVICES

_MAX_LINE_BYTES = 1_000_000
_COLOURS = ("cyan", "green", "magenta", "yellow", "blue", "red")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("model", type=Path, metavar="MODEL", help="a model folder")
    add(
        "text",
        nargs="?",
        metavar="TEXT",
        help='default: lines of {"text": ..., "requested_slot": optional} on standard input',
    )
    add("--json", action="store_true", help="print a line in Rasa's shape for each message")
    add("--show-prompts", action="store_true", help="print the filled prompts too")
    add("--requested-slot", metavar="SLOT", help="the slot that a form has just asked for")
    add("--threshold", type=float, default=DEFAULT_THRESHOLD, help="least confidence of a span")
    add("--device", choices=DEVICES, default="auto")


def run(arguments: Namespace) -> None:
    filler = SlotFiller.load(arguments.model, arguments.device, arguments.threshold)
    if arguments.text is not None:
        _show(filler.parse(arguments.text, arguments.requested_slot), filler, arguments)
        return
    n_refused = 0
    for number, line in enumerate(_lines(), start=1):
        if not line.strip():
            continue
        try:
            text, requested_slot = _read_request(line)
            _show(filler.parse(text, requested_slot or arguments.requested_slot), filler, arguments)
        except MessageError as error:
            n_refused += 1
            print(f"promptslot: line {number}: {error}", file=sys.stderr)
            if arguments.json:  # so that replies stay in step with requests
                print(json.dumps({"error": str(error), "line": number}), flush=True)
    if n_refused:
        sys.exit(1)


def _lines() -> Iterator[bytes]:
    """Standard input's lines. Of one past the limit only the start is kept."""
    while line := sys.stdin.buffer.readline(_MAX_LINE_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(_MAX_LINE_BYTES)
        yield line


def _read_request(line: bytes) -> tuple[str, str | None]:
    if len(line) > _MAX_LINE_BYTES:
        raise MessageError(f"longer than {_MAX_LINE_BYTES:,} bytes")
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        request = None
    if not (isinstance(request, dict) and isinstance(request.get("text"), str)):
        raise MessageError('expected JSON such as {"text": "table for two"}')
    if not isinstance(request.get("requested_slot"), str | None):
        raise MessageError("requested_slot must be a slot's name, or null")
    return request["text"], request.get("requested_slot")


def _show(parse: Parse, filler: SlotFiller, arguments: Namespace) -> None:
    prompts = filler.filled_prompts(parse) if arguments.show_prompts else []
    if arguments.json:
        extra = {"prompts": prompts} if arguments.show_prompts else {}
        print(json.dumps(parse.as_dict() | extra), flush=True)
    else:
        _show_in_colour(parse, prompts)


def _show_in_colour(parse: Parse, prompts: list[str]) -> None:
    from rich import get_console
    from rich.text import Text

    message = Text(_printable(parse.text))
    lines = [message, Text(f"  {parse.intent.name or 'no intent'}  {parse.intent.confidence:.2f}")]
    width = max((len(span.slot.name) for span in parse.entities), default=0)
    for span, colour in zip(parse.entities, cycle(_COLOURS)):
        message.stylize(f"bold {colour}", span.start, span.end)
        value = (_printable(span.value), colour)
        lines.append(Text.assemble(f"  {span.slot.name:{width}}  {span.confidence:.2f}  ", value))
    lines += [Text(f"  {_printable(prompt)}", style="dim") for prompt in prompts]
    get_console().print(Text("\n").join(lines), soft_wrap=True)


def _printable(text: str) -> str:
    """The text, at the same length, with nothing in it that a terminal would obey."""
    return "".join(c if c.isprintable() or c == "\u200d" else " " for c in text)
