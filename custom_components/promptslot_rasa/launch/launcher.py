"""What `chat` and `run` share: from a project's folder to Rasa running beside its actions."""

import argparse
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from promptslot.errors import PromptslotError
from promptslot_rasa.launch.action_server import ActionServer
from promptslot_rasa.launch.environment import PRESET, rasa_environment
from promptslot_rasa.launch.project import Project
from promptslot_rasa.launch.rasa_command import Defaults, import_rasa, run_rasa
from promptslot_rasa.launch.snips import ALL, add_snips
from promptslot_rasa.launch.training import trained_model
from promptslot_training.settings import PRESETS


def add_launch_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        metavar="DIR",
        type=Path,
        nargs="?",
        default=Path(),
        help="a Rasa project (default: this folder)",
    )
    parser.add_argument(
        "--demo", action="store_true", help="answer from sample data, with no network"
    )
    parser.add_argument(
        "--snips",
        metavar="N",
        type=_snips_amount,
        help=f"train on N Snips sentences an intent from now on, or on '{ALL}'",
    )
    parser.add_argument(
        "--preset", choices=PRESETS, help="the kind of model to train, in place of config.yml's"
    )
    parser.add_argument("--verbose", action="store_true", help="show Rasa's log")


def _snips_amount(text: str) -> int | str:
    if text != ALL and not text.isdecimal():
        raise argparse.ArgumentTypeError(f"expected a whole number or '{ALL}', got '{text}'")
    return text if text == ALL else int(text)


def launch(project: Project, arguments: argparse.Namespace, rasa_argv: Sequence[str]) -> None:
    if not project.is_our_assistant and (arguments.demo or arguments.snips is not None):
        raise PromptslotError(
            "--demo and --snips are for the assistant that `promptslot-assistant init` makes"
        )
    # Until Rasa's server takes over SIGTERM, leave by an exception so that the clean-up runs.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as it is under nohup
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    os.environ.update(rasa_environment())
    if arguments.preset:
        os.environ[PRESET] = arguments.preset

    with ExitStack() as running:
        actions = None
        if project.actions_module:
            actions = ActionServer(project, project.state("actions.log"), arguments.demo)
            running.callback(actions.stop)
        import_rasa()  # while the action server starts
        if actions:
            actions.wait_until_ready()  # a wrong setting shows before minutes of training
            actions.keep_running()
        if project.is_our_assistant:
            add_snips(project, arguments.snips)
        model = trained_model(project)

        os.chdir(project.folder)
        log = None if arguments.verbose else project.state("rasa.log")
        defaults = Defaults(actions, log, with_page=rasa_argv[0] == "run")
        run_rasa([*rasa_argv, "--model", str(model)], defaults)
