"""Declaring a skill, and finding the ones that are declared."""

import importlib
import pkgutil
import runpy
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

from promptslot_actions.dialogue.turn import Turn

Run = Callable[[Turn], Awaitable[None]]
Suggest = Callable[[Turn], Awaitable[str | None]] | str | None


@dataclass(frozen=True)
class Skill:
    """What the shared conversation code needs to know about a skill.

    `run` starts from the top on every turn of its request, until it ends without asking
    anything, so it should change nothing before its last question.
    """

    run: Run
    doing: str  # completes "Shall we go back to ...?"
    slots: tuple[str, ...]
    correctable: bool  # "actually, make it six" runs it again once it has finished
    follow_ups: bool  # so does "what about Friday?": for skills that store nothing
    undo: str  # the intent that "cancel that" means once it has finished
    suggest: Suggest  # a request for the greeting


SKILLS: dict[str, Skill] = {}


def skill(
    intent: str,
    doing: str,
    slots: str = "",
    *,
    correctable: bool = False,
    follow_ups: bool = False,
    undo: str = "",
    suggest: Suggest = None,
) -> Callable[[Run], Run]:
    """Make the decorated function handle an intent. `slots` is separated by spaces."""

    def register(run: Run) -> Run:
        names = tuple(slots.split())
        SKILLS[intent] = Skill(
            run, doing, names, correctable or follow_ups, follow_ups, undo, suggest
        )
        return run

    return register


def load_skills(project: Path) -> None:
    """Import our skills, then the project's, which may replace them."""
    package = importlib.import_module("promptslot_actions.skills")
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
    for path in sorted(project.glob("skills/*.py")):
        runpy.run_path(str(path))
