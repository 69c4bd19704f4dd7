"""The `drill` command, whose code is in a clone and not in the wheel."""

from importlib.util import find_spec

from promptslot.errors import PromptslotError

if not find_spec("promptslot_rasa.drill"):
    raise PromptslotError("the drills need a clone of promptslot: run `make setup` in one")

from promptslot_rasa.drill.command import add_arguments, run

__all__ = ["add_arguments", "run"]
