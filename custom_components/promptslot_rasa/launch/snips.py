"""Adding Snips' sentences to the assistant's training data on its first run."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from promptslot.errors import DataError
from promptslot_rasa.launch.project import Project
from promptslot_rasa.launch.training import archive_for

CPU_SAMPLE = 150  # sentences an intent: what two cores can train on in a few minutes
SEED = 0
ALL = "all"


def add_snips(project: Project, amount: int | str | None = None) -> None:
    """Write data/snips.yml if it is missing, or anew when an `amount` an intent is asked for."""
    target = project.data / "snips.yml"
    failed_before = project.state("snips-was-unreachable")
    if amount is not None:
        _write(project, target, amount)
    elif not target.exists():
        if failed_before.exists() and not os.getenv("SNIPS_DIR") and archive_for(project).exists():
            return  # a start that needs no training does not wait for the download again
        try:
            _write(project, target, ALL if _has_gpu() else CPU_SAMPLE)
        except DataError as error:
            failed_before.touch()
            print(f"Going on without Snips: {error}", file=sys.stderr)


def _write(project: Project, target: Path, amount: int | str) -> None:
    from promptslot_training.data.snips import convert

    with tempfile.TemporaryDirectory(dir=project.state("")) as scratch:
        converted = Path(scratch, "train.yml")
        if amount == 0:
            converted.write_text('version: "3.1"\nnlu: []\n')
        else:
            convert(None, Path(scratch), None if amount == ALL else int(amount), SEED)
        shutil.move(converted, target)
    if amount == ALL:
        print("Added all of Snips to the training data.", file=sys.stderr)
    else:
        print(
            f"Added {amount} Snips sentences an intent to the training data. To train on all of"
            " them: `make chat SNIPS=all` or `promptslot-assistant chat --snips all`.",
            file=sys.stderr,
        )


def _has_gpu() -> bool:
    if not shutil.which("nvidia-smi"):  # spares most machines the import
        return False
    import torch

    return torch.cuda.is_available()
