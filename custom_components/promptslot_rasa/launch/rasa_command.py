"""Rasa's own command line with safe defaults: `promptslot-rasa`, and the heart of `chat` and `run`.

Rasa has no project setting for its interface or its telemetry, so they are set from outside,
through the plugin hooks of its command line.
"""

import argparse
import logging
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import pluggy

from promptslot.errors import PromptslotError
from promptslot.server.logs import causes
from promptslot_rasa import patches
from promptslot_rasa.launch.action_server import ActionServer, guard_actions, is_healthy
from promptslot_rasa.launch.environment import LOOPBACK, free_port, rasa_environment, server_port
from promptslot_rasa.launch.logs import explain, hide_deprecations, log_privately, log_to
from promptslot_rasa.launch.project import LOCAL_HOSTS, Project
from promptslot_rasa.versions import require_rasa

hook = pluggy.HookimplMarker("rasa")

_LOG_OPTIONS = ("loglevel", "log_file", "logging_config_file", "use_syslog")


@dataclass(eq=False)
class Defaults:
    """With no arguments, the action endpoint and the channels stay as the user set them."""

    actions: ActionServer | None = None
    log: Path | None = None
    with_page: bool = False

    @hook
    def refine_cli(self, subparsers: Any) -> None:
        subparsers.choices["run"].set_defaults(interface=LOOPBACK, port=None)
        subparsers.choices["shell"].set_defaults(interface=LOOPBACK, port=0)

    @hook
    def configure_commandline(self, cmdline_arguments: argparse.Namespace) -> None:
        cmdline_arguments.func = partial(self._run, cmdline_arguments.func)

    def _run(self, command: Callable[[Any], None], arguments: argparse.Namespace) -> None:
        if self.log:
            log_to(self.log, privately=True)
        elif command.__name__ == "run" and not any(map(vars(arguments).get, _LOG_OPTIONS)):
            log_privately()
            hide_deprecations()
        try:
            if command.__name__ in ("run", "shell", "shell_nlu"):
                from promptslot_rasa.launch import startup

                arguments.port = server_port(arguments.port, arguments.interface)
                with ExitStack() as running:
                    actions = self.actions
                    if command.__name__ == "shell" and not actions:
                        actions = _start_missing_actions(Project(Path.cwd()), running)
                    startup.serve(command, arguments, actions, self.with_page)
            elif command.__name__ == "run_actions":
                free_port(arguments.port, os.environ["SANIC_HOST"])
                guard_actions()
                arguments.actions = arguments.actions or Project(Path.cwd()).actions_module
                command(arguments)
            else:
                command(arguments)
        except Exception as error:
            is_expected = any(isinstance(e, (PromptslotError, OSError)) for e in causes(error))
            if not is_expected or arguments.loglevel == logging.DEBUG:
                raise
            raise PromptslotError(explain(error)) from error


def _start_missing_actions(project: Project, running: ExitStack) -> ActionServer | None:
    """Start our assistant's actions, unless they are served where endpoints.yml says."""
    url = project.action_url
    if not project.is_our_assistant or url.hostname not in LOCAL_HOSTS or is_healthy(url.port):
        return None
    actions = ActionServer(project, project.state("actions.log"))
    running.callback(actions.stop)
    actions.wait_until_ready()
    actions.keep_running()
    return actions


def import_rasa() -> Callable[[], None]:
    """Import Rasa's command line quietly, which takes seconds, and give its `main`."""
    os.environ.update(rasa_environment())
    hide_deprecations()
    import rasa.__main__

    if os.environ["RASA_TELEMETRY_ENABLED"].lower() != "true":
        patches.install(patches.skip_telemetry)
    return rasa.__main__.main


def run_rasa(argv: Sequence[str], defaults: Defaults) -> None:
    rasa_main = import_rasa()
    from rasa.plugin import plugin_manager

    plugin_manager().register(defaults)
    sys.argv = ["rasa", *argv]
    rasa_main()


def main() -> None:
    try:
        require_rasa()
        run_rasa(sys.argv[1:], Defaults())
    except PromptslotError as error:
        sys.exit(f"rasa: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
