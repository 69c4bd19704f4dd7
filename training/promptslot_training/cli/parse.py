"""`promptslot parse`."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from promptslot import Context, Parse, Request, SlotFiller
from promptslot.archive import OpenModel
from promptslot.errors import DataError, MessageError
from promptslot.filler import check_message
from promptslot.runtimes import one_at_a_time
from promptslot.server.protocol import message_fields
from promptslot_training.cli.model_arguments import add_model_arguments, named_model
from promptslot_training.data.reader import read_corpus
from promptslot_training.nearest import model_encoder
from promptslot_training.report.explanation import Explainer

_MAX_LINE_BYTES = 1_000_000
_READ_BYTES = 1 << 16


def add_arguments(parser: ArgumentParser) -> None:
    add_model_arguments(parser)
    add = parser.add_argument
    add(
        "text",
        nargs="?",
        metavar="TEXT",
        help='default: lines of {"text": ..., "requested_slot": optional} on standard input',
    )
    add("--json", action="store_true", help="print a line in Rasa's shape for each message")
    add("--show-prompts", action="store_true", help="print the filled prompts too")
    add("--requested-slot", metavar="SLOT", help="the slot that a form has just asked for")
    add("--explain", action="store_true", help="print the nearest training examples too")
    add("--data", nargs="+", type=Path, help="where those are (default: the model's project)")


def run(arguments: Namespace) -> None:
    if arguments.data and not arguments.explain:
        raise DataError("--data names the examples for --explain; give both, or neither")
    device = arguments.device if arguments.text is None else one_at_a_time(arguments.device)
    with named_model(arguments) as model:
        explainer = _explainer(model, arguments.data) if arguments.explain else None
        filler = model.load(device, arguments.prompts)
    show = partial(_show, filler, explainer, model.fallback_threshold, arguments)
    if arguments.text is None:
        _parse_input(filler, arguments, show)
    else:
        show(filler.parse(arguments.text, arguments.requested_slot))


def _explainer(model: OpenModel, data: list[Path] | None) -> Explainer:
    if not data:
        folder = model.source.parent
        is_in_project = folder.resolve().name == "models"
        data = [Path(os.path.normpath(folder / "../data"))]
        if not (is_in_project and data[0].is_dir()):
            raise DataError(
                f"{model.source} is not in a project's models/, so --explain needs --data"
                " to name its training examples"
            )
    return Explainer(read_corpus(data).examples, model_encoder(model.folder))


def _parse_input(filler: SlotFiller, arguments: Namespace, show: Callable[[Parse], None]) -> None:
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
                show(next(parses))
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
    try:
        context = Context.from_dict(request)
    except DataError as error:
        raise MessageError(str(error)) from None
    slot = request.get("requested_slot") or requested_slot
    return Request(request["text"], slot, context=context)


def _show(
    filler: SlotFiller,
    explainer: Explainer | None,
    fallback_threshold: float | None,
    arguments: Namespace,
    parse: Parse,
) -> None:
    prompts = filler.filled_prompts(parse) if arguments.show_prompts else []
    nearest = explainer.explain(parse) if explainer else []
    if not arguments.json:
        from promptslot_training.report.terminal import print_parse

        print_parse(parse, prompts, nearest, fallback_threshold)
        return
    reply: dict[str, Any] = parse.as_dict()
    reply |= {"prompts": prompts} if arguments.show_prompts else {}
    for request, neighbours in zip(reply["requests"], nearest, strict=False):
        request["nearest"] = [neighbour.as_dict() for neighbour in neighbours]
    print(json.dumps(reply))
