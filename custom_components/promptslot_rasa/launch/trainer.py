"""The training process: `rasa train` for the current folder, with only progress on the terminal.

Its standard output carries nothing but the cause of a failure.
"""

import contextlib
import io
import logging
import os
import sys
import warnings
from pathlib import Path

from promptslot.errors import DataError
from promptslot_rasa.launch.logs import explain, hide_deprecations, log_to
from promptslot_rasa.launch.project import Project

logger = logging.getLogger("rasa.train")


def validate(project: Project) -> None:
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


def train(project: Project, archive: Path) -> None:
    from rasa.model_training import train as rasa_train

    validate(project)
    result = rasa_train(
        str(project.domain),
        str(project.config),
        [str(project.data)],
        output=str(archive.parent),
        fixed_model_name=archive.name,
    )
    if result.code:
        raise DataError(f"{project.data} holds no training data")


def main(archive: Path, log: Path) -> None:
    os.environ["LOG_LEVEL"] = "WARNING"  # turns off the bars that Rasa draws for every step
    printed = io.StringIO()
    try:
        log_to(log, show_errors=False)
        hide_deprecations()
        with contextlib.redirect_stdout(printed):
            train(Project.at(Path.cwd()), archive)
    except SystemExit as stop:  # Rasa prints its reason, then exits
        print(stop.code if isinstance(stop.code, str) else printed.getvalue())
        sys.exit(1)
    except Exception as error:
        logger.exception("Training failed")
        print(explain(error))
        sys.exit(1)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
