"""Run docker/compose.yml's services as plain processes, and try them under load and faults."""

import argparse
import asyncio
import signal
import sys
from contextlib import closing, suppress
from pathlib import Path

import aiohttp

from promptslot.errors import PromptslotError
from promptslot.server.access import bearer
from promptslot_rasa.drill.drills import Drills
from promptslot_rasa.drill.topology import running
from promptslot_rasa.launch.project import Project
from promptslot_rasa.launch.snips import add_snips
from promptslot_rasa.launch.training import trained_model
from promptslot_rasa.versions import require_rasa, require_skills

DRILLS = ("load", "kill", "soak", "stay")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("drills", nargs="+", choices=DRILLS, help="`stay` serves until Ctrl-C")
    add("--project", type=Path, default=Path(), metavar="DIR", help="the assistant's folder")
    add("--archive", type=Path, metavar="FILE", help="default: the project's, trained if need be")
    add("--compose", type=Path, default=Path("docker/compose.yml"), metavar="FILE")
    add("--without", action="append", default=[], choices=["model"], help="as for DIET")
    add("--conversations", type=_positive, default=200, metavar="N", help="at once, for `load`")
    add("--minutes", type=_positive, default=20, metavar="N", help="for `soak`")
    add("--rate", type=_positive, default=3, metavar="N", help="turns a second, for `soak`")


def _positive(text: str) -> int:
    if not (text.isdecimal() and int(text)):
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, got '{text}'")
    return int(text)


def run(arguments: argparse.Namespace) -> None:
    require_rasa()
    require_skills()
    project = Project.at(arguments.project)
    if not project.is_our_assistant:
        raise PromptslotError("the drills talk to the assistant that `init` makes")
    if not arguments.archive:
        add_snips(project)
    with suppress(asyncio.CancelledError):
        return asyncio.run(_drill(project, arguments.archive or trained_model(project), arguments))
    sys.exit(130)


async def _drill(project: Project, archive: Path, arguments: argparse.Namespace) -> None:
    from promptslot_actions.demo.server import StandIns

    this = asyncio.current_task()
    assert this
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, this.cancel)
    print(f"Starting the services; their logs go to {project.state('drill')}", file=sys.stderr)
    with closing(StandIns()) as stand_ins:
        services = stand_ins.environment()
        async with (
            running(arguments.compose, project, archive, services, arguments.without) as topology,
            aiohttp.ClientSession(
                topology.url,
                headers=bearer(topology.token),
                connector=aiohttp.TCPConnector(limit=0),
            ) as session,
        ):
            drills = Drills(topology, session)
            for name in arguments.drills:
                print(f"## {name}", flush=True)
                if name == "load":
                    await drills.load(arguments.conversations)
                elif name == "kill":
                    await drills.kill()
                elif name == "soak":
                    await drills.soak(arguments.minutes, arguments.rate)
                else:
                    print(f"Chat at {topology.url}/chat/; the REST token is {topology.token}")
                    await asyncio.Event().wait()
    if drills.faults:
        print(*drills.faults[:20], sep="\n")
        raise PromptslotError(f"the drills found {len(drills.faults)} faults")
