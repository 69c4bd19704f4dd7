"""The `promptslot-assistant` command."""

import sys
from collections.abc import Sequence

from promptslot.errors import PromptslotError
from promptslot_rasa.versions import require_rasa, require_skills
from promptslot_training.cli import dispatch

PROGRAM = "promptslot-assistant"

RASA_COMMANDS = {
    "init": "make a copy of the assistant to change as you like",
    "chat": "train if needed, start the actions and open rasa shell",
    "run": "train if needed, start the actions and serve the channels on loopback",
    "compare": "cross-validate a project's present pipeline against promptslot's",
    "review": "label what people really typed, on a local page, and learn from it",
}
CLONE_COMMANDS = {"drill": "in a clone, try the deployment under load and faults"}
OPERATOR_COMMANDS = {
    "doctor": "check each live service and setting",
    "import-listings": "import cinema listings from iCalendar, JSON-LD or CSV",
    "bookings": "list the confirmed bookings at your venues",
}


def main(argv: Sequence[str] | None = None) -> None:
    argv = sys.argv[1:] if argv is None else argv
    try:
        if argv and argv[0] in RASA_COMMANDS:
            require_rasa()
        elif argv and argv[0] in OPERATOR_COMMANDS:
            require_skills()
    except PromptslotError as error:
        sys.exit(f"{PROGRAM}: {error}")
    modules = {
        name: f"promptslot_actions.commands.{name.replace('-', '_')}" for name in OPERATOR_COMMANDS
    }
    dispatch(PROGRAM, __name__, RASA_COMMANDS | CLONE_COMMANDS | OPERATOR_COMMANDS, argv, modules)
