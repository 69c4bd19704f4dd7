"""Label what people really typed, on a local page, and add it to the project's examples."""

import argparse
import os
import sys
from pathlib import Path

from filelock import FileLock, Timeout

from promptslot.errors import DataError
from promptslot_rasa.launch.environment import free_port
from promptslot_rasa.launch.project import Project
from promptslot_rasa.review.data import ProjectData
from promptslot_rasa.review.logs.sources import open_source
from promptslot_rasa.review.server import serve
from promptslot_rasa.review.session import TEST_SHARE, Review


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="DIR", type=Path, nargs="?", default=Path(), help="a Rasa project")
    add(
        "--messages",
        metavar="SOURCE",
        help="a text, CSV or JSON lines file, or a tracker store's file or URL"
        " (default: the store in endpoints.yml)",
    )
    add("--days", metavar="N", type=float, help="only the conversations of the last N days")
    add("--out", metavar="FILE", type=Path, help="for the examples (default: data/reviewed.yml)")
    add(
        "--test-share",
        metavar="SHARE",
        type=float,
        default=TEST_SHARE,
        help="of the examples, to keep in tests/reviewed.yml (default: %(default)s)",
    )
    add("--model", type=Path, help="a model folder or an archive (default: the project's newest)")
    add("--port", metavar="N", type=int, default=0, help="default: any that is free")


def run(arguments: argparse.Namespace) -> None:
    if not 0 <= arguments.test_share <= 1:
        raise DataError(f"--test-share must be from 0 to 1, not {arguments.test_share}")
    if arguments.days is not None and not arguments.days > 0:
        raise DataError(f"--days must be above 0, not {arguments.days}")
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")  # or it warns when training starts
    project = Project.at(arguments.folder)
    data = ProjectData(project, arguments.out)
    source = open_source(project, arguments.messages, arguments.days)
    free_port(arguments.port)  # a busy one is reported before the wait
    lock = FileLock(project.state("review.lock"))
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise DataError(f"{project.folder} is being reviewed already; use that page") from None
    try:
        print(f"Reading {source.name}...", file=sys.stderr)
        review = Review(data, source, arguments.model, arguments.test_share)
        serve(review, arguments.port)
        review.forget_erased()
    finally:
        lock.release()
