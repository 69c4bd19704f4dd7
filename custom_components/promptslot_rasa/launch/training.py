"""Having a model archive that matches the project, by running `rasa train` if need be."""

import io
import logging
import os
import shutil
import subprocess
import sys
import warnings
from contextlib import ExitStack, redirect_stdout
from pathlib import Path

from filelock import FileLock, Timeout

from promptslot.errors import DataError, ModelError
from promptslot_rasa.launch.child import Child
from promptslot_rasa.launch.environment import rasa_environment
from promptslot_rasa.launch.fingerprint import fingerprint
from promptslot_rasa.launch.logs import explain, hide_deprecations, log_to, one_line
from promptslot_rasa.launch.project import Project

logger = logging.getLogger("rasa.train")

ARCHIVE_PATTERN = f"promptslot-{'[0-9a-f]' * 16}.tar.gz"
_SHOW_STEPS = "--show-steps"


def archive_for(project: Project) -> Path:
    """Where the model of the project as it is now lies, or will lie."""
    return project.folder / "models" / f"promptslot-{fingerprint(project)}.tar.gz"


def trained_model(project: Project, show_steps: bool = False) -> Path:
    """The project's archive, trained now if need be. Earlier ones go only once it is whole.

    Fine-tuning always shows its progress. With `show_steps`, so do Rasa's own components.
    """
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
            _train_apart(project, archive, show_steps)
            for earlier in set(archive.parent.glob(ARCHIVE_PATTERN)) - {archive}:
                earlier.unlink()
    finally:
        lock.release()
    return archive


def _train_apart(project: Project, archive: Path, show_steps: bool) -> None:
    """Train in a process of its own, so that the memory it took is free again for serving."""
    print(f"Training the model for {project.folder}", file=sys.stderr)
    log = project.state("train.log")
    scratch = archive.parent / ".training"
    command = [__name__, str(scratch / archive.name), str(log), *[_SHOW_STEPS] * show_steps]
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


def _validate(project: Project) -> None:
    """Make the checks on which `rasa train` stops, keeping the warning that says why."""
    from rasa.shared.importers.importer import TrainingDataImporter
    from rasa.validator import Validator

    importer = TrainingDataImporter.load_from_config(
        str(project.config), str(project.domain), [str(project.data)]
    )
    if importer.get_domain().is_empty():
        raise DataError(f"{project.domain}: the domain is empty")
    validator = Validator.from_importer(importer)
    for verify in (
        validator.verify_domain_validity,
        validator.verify_actions_in_stories_rules,
        validator.verify_forms_in_stories_rules,
        validator.verify_form_slots,
        validator.verify_slot_mappings,
    ):
        with warnings.catch_warnings(record=True) as raised:
            warnings.simplefilter("always", UserWarning)
            if not verify():
                raise DataError(str(raised[0].message) if raised else "see `rasa data validate`")


def _train(project: Project, archive: Path) -> None:
    from rasa.model_training import train as rasa_train

    _validate(project)
    result = rasa_train(
        str(project.domain),
        str(project.config),
        [str(project.data)],
        output=str(archive.parent),
        fixed_model_name=archive.name,
    )
    if result.code:
        raise DataError(f"{project.data} holds no training data")


def _name_each_component() -> None:
    handler = logging.StreamHandler()
    handler.addFilter(lambda record: record.getMessage().startswith("Starting to train"))
    logging.getLogger("rasa.engine.training.hooks").addHandler(handler)


def main(archive: Path, log: Path, show_steps: bool) -> None:
    """The training process. Its standard output carries nothing but the cause of a failure."""
    # WARNING turns off the bars that Rasa draws for every step, which would fill a log.
    os.environ["LOG_LEVEL"] = "INFO" if show_steps and sys.stderr.isatty() else "WARNING"
    if show_steps:
        _name_each_component()
    printed = io.StringIO()
    try:
        log_to(log, show_errors=False)
        hide_deprecations()
        with redirect_stdout(printed):
            _train(Project.at(Path.cwd()), archive)
    except SystemExit as stop:  # Rasa prints its reason, then exits
        print(stop.code if isinstance(stop.code, str) else printed.getvalue())
        sys.exit(1)
    except Exception as error:
        logger.exception("Training failed")
        print(explain(error))
        sys.exit(1)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), _SHOW_STEPS in sys.argv[3:])
