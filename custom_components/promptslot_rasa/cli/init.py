"""Make a copy of the assistant to change as you like."""

import argparse
import shlex
import shutil
import tempfile
from pathlib import Path

import promptslot_rasa
from promptslot.errors import PromptslotError
from promptslot_rasa.launch.logs import explain

PACKAGE = Path(promptslot_rasa.__path__[0])


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder")


def run(arguments: argparse.Namespace) -> None:
    copy_assistant(arguments.folder)
    folder = shlex.quote(str(arguments.folder))
    print(f"Made the assistant in {folder}. Talk to it: promptslot-assistant chat {folder}")


def copy_assistant(folder: Path) -> None:
    # The wheel holds the project; an editable install finds it in the checkout.
    source = PACKAGE / "project"
    if not source.is_dir():
        source = PACKAGE.parents[1] / "rasa_project"
    if folder.resolve().is_relative_to(source.resolve()):
        raise PromptslotError(f"{folder} is inside the assistant itself: name another folder")
    if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise PromptslotError(f"{folder} is not empty: name a new or empty folder")

    ignored = (source / ".gitignore").read_text()
    skip = shutil.ignore_patterns(".*", *(Path(line).name for line in ignored.split()))
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=folder) as whole:  # all of it, or nothing
        try:
            shutil.copytree(source, whole, ignore=skip, dirs_exist_ok=True)
        except OSError as error:
            raise PromptslotError(f"cannot write {folder}: {explain(error)}") from error
        with (folder / ".gitignore").open("a") as file:
            file.write(f"\n{ignored}" if file.tell() else ignored)
        for path in Path(whole).iterdir():
            path.rename(folder / path.name)
