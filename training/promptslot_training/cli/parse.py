"""`promptslot parse`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import count, cycle
from pathlib import Path

from promptslot import Parse, Request, SlotFiller
from promptslot.errors import MessageError
from promptslot.filler import check_message
from promptslot.options import DEFAULT_THRESHOLD
from promptslot.runtimes import DEVICES, one_at_a_time
from promptslot.server.protocol import message_fields

_MAX_LINE_BYTES = 1_000_000
_READ_BYTES = 1 << 16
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
    add("--prompts", type=Path, metavar="FILE", help="adds slots to a reader or gpt2 model")
    add("--threshold", type=float, default=DEFAULT_THRESHOLD, help="least confidence of a span")
    add("--device", choices=DEVICES, default="auto")


def run(arguments: Namespace) -> None:
    device = arguments.device if arguments.text is None else one_at_a_time(arguments.device)
    filler = SlotFiller.load(
        arguments.model, device, arguments.threshold, prompts=arguments.prompts
    )
    if arguments.text is not None:
        _show(filler.parse(arguments.text, arguments.requested_slot), filler, arguments)
        return
    n_refused, numbers = 0, count(1)
    for lines in _arrivals():
        requests: dict[int, Request | MessageError] = {}
        for line, number in zip(lines, numbers, strict=False):
            try:
                if line.strip():
                    requests[number] = _read_request(line, arguments.requested_slot)
            except MessageError as error:
                requests[number] = error
        parses = iter(filler.parse_many(r for r in requests.values() if isinstance(r, Request)))
        for number, request in requests.items():
            if isinstance(request, Request):
                _show(next(parses), filler, arguments)
                continue
            n_refused += 1
            print(f"promptslot: line {number}: {request}", file=sys.stderr)
            if arguments.json:  # so that replies stay in step with requests
                print(json.dumps({"error": str(request), "line": number}))
        sys.stdout.flush()
    if n_refused:
        sys.exit(1)


def _arrivals() -> Iterator[list[bytes]]:
    """The lines of standard input that have come so far. One past the limit is cut short."""
    unfinished = b""
    while chunk := sys.stdin.buffer.read1(_READ_BYTES):  # type: ignore[union-attr]
        *lines, unfinished = (unfinished + chunk).split(b"\n")
        unfinished = unfinished[: _MAX_LINE_BYTES + 1]
        yield lines
    yield [unfinished]


def _read_request(line: bytes, requested_slot: str | None) -> Request:
    if len(line) > _MAX_LINE_BYTES:
        raise MessageError(f"longer than {_MAX_LINE_BYTES:,} bytes")
    request = message_fields(line)
    if not isinstance(request.get("requested_slot"), str | None):
        raise MessageError("requested_slot must be a slot's name, or null")
    check_message(request["text"])
    return Request(request["text"], request.get("requested_slot") or requested_slot)


def _show(parse: Parse, filler: SlotFiller, arguments: Namespace) -> None:
    prompts = filler.filled_prompts(parse) if arguments.show_prompts else []
    if arguments.json:
        extra = {"prompts": prompts} if arguments.show_prompts else {}
        print(json.dumps(parse.as_dict() | extra))
    else:
        _show_in_colour(parse, prompts)


def _show_in_colour(parse: Parse, prompts: list[str]) -> None:
    from rich import get_console
    from rich.text import Text

    message = Text(_printable(parse.text))
    lines, colours = [message], cycle(_COLOURS)
    for request in parse.requests:
        stretch = f"  {_printable(request.text)}" if len(parse.requests) > 1 else ""
        heading = f"  {request.intent.name}  {request.intent.confidence:.2f}"
        lines.append(Text.assemble(heading, (stretch, "dim")))
        width = max((len(span.slot.name) for span in request.entities), default=0)
        for span, colour in zip(request.entities, colours, strict=False):
            message.stylize(f"bold {colour}", span.start, span.end)
            label = f"  {span.slot.name:{width}}  {span.confidence:.2f}  "
            lines.append(Text.assemble(label, (_printable(span.value), colour)))
    if not parse.requests:
        lines.append(Text("  no intent  0.00"))
    lines += [Text(f"  {_printable(prompt)}", style="dim") for prompt in prompts]
    get_console().print(Text("\n").join(lines), soft_wrap=True)


def _printable(text: str) -> str:
    """The text, at the same length, with nothing in it that a terminal would obey."""
    return "".join(c if c.isprintable() or c == "\u200d" else " " for c in text)
