"""Having a model archive that matches the project."""

import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from filelock import FileLock, Timeout

from promptslot.errors import ModelError
from promptslot_rasa.launch.child import Child
from promptslot_rasa.launch.environment import rasa_environment
from promptslot_rasa.launch.fingerprint import fingerprint
from promptslot_rasa.launch.logs import one_line
from promptslot_rasa.launch.project import Project

ARCHIVE_PATTERN = f"promptslot-{'[0-9a-f]' * 16}.tar.gz"


def archive_for(project: Project) -> Path:
    """Where the model of the project as it is now lies, or will lie."""
    return project.folder / "models" / f"promptslot-{fingerprint(project)}.tar.gz"


def trained_model(project: Project) -> Path:
    """The project's archive, trained now if need be. Earlier ones go only once it is whole."""
    archive = archive_for(project)
    if archive.exists():
        return archive
    lock = FileLock(project.state("train.lock"))
    try:
        lock.acquire(timeout=0)
    except Timeout:
        print("Waiting for another training of this project to end.", file=sys.stderr)
        lock.acquire()
    try:
        archive = archive_for(project)
        if not archive.exists():
            _train(project, archive)
            for earlier in set(archive.parent.glob(ARCHIVE_PATTERN)) - {archive}:
                earlier.unlink()
    finally:
        lock.release()
    return archive


def _train(project: Project, archive: Path) -> None:
    """Train in a process of its own, so that the memory it took is free again for serving."""
    print(f"Training the model for {project.folder}", file=sys.stderr)
    log = project.state("train.log")
    scratch = archive.parent / ".training"
    command = ["promptslot_rasa.launch.trainer", str(scratch / archive.name), str(log)]
    environment = {**rasa_environment(), "TMPDIR": str(scratch)}
    with ExitStack() as cleanup:
        shutil.rmtree(scratch, ignore_errors=True)  # left by a training that was killed
        cleanup.callback(shutil.rmtree, scratch, ignore_errors=True)
        scratch.mkdir(parents=True)
        trainer = Child(command, project.folder, environment, stdout=subprocess.PIPE)
        cleanup.callback(trainer.stop)
        cause = one_line(trainer.process.communicate()[0].decode(errors="replace"))
        if status := trainer.process.returncode:
            cause = cause or f"it ended with status {status}, perhaps for lack of memory"
            raise ModelError(f"training failed: {cause} (log: {log})")
        (scratch / archive.name).replace(archive)
