"""The model that review works with: the newest of the project's archives and of its own."""

import os
import sys
from pathlib import Path

from promptslot.archive import archives_in, find_model, open_model
from promptslot.errors import ModelError
from promptslot.folder import CLASSIFIER, ModelFolder, replacing
from promptslot_rasa.launch.child import Child
from promptslot_rasa.launch.environment import rasa_environment
from promptslot_rasa.launch.project import Project

_TRAINER = "promptslot_rasa.review.training"


class Models:
    def __init__(self, project: Project, folder: Path) -> None:
        """They are kept in `folder`."""
        self._project, self._folder = project, folder
        self._trained, self._log = folder / "trained", folder / "train.log"

    def starting_model(self, given: Path | None = None) -> Path:
        """A model folder, which is trained now if the project has none that will do."""
        if given:
            return self._unpacked(find_model(given))
        trained_at = self._trained.stat().st_mtime if self._trained.exists() else 0
        for archive in archives_in(self._project.folder / "models")[:1]:
            if archive.stat().st_ctime > trained_at:
                try:
                    return self._unpacked(archive)
                except ModelError as error:
                    print(f"Review uses a model of its own, as {error}.", file=sys.stderr)
        if not trained_at:
            print("Training a model to review with. This happens once.", file=sys.stderr)
            return self.train(is_shown=True)
        os.utime(self._trained)  # so that an archive of no use is not opened at every start
        return self._trained

    def train(self, is_shown: bool = False) -> Path:
        """In a process of its own, which ends with this one and gives its memory back."""
        environment = rasa_environment()
        with self._log.open("wb") as log:
            command = [_TRAINER, str(self._trained)]
            stderr = None if is_shown else log.fileno()
            trainer = Child(command, self._project.folder, environment, log, stderr)
        try:
            status = trainer.process.wait()
        finally:
            trainer.stop()
        if status:
            cause = self.progress() if status == 1 else "it was stopped, perhaps for lack of memory"
            raise ModelError(f"training failed: {cause or 'see above'}")
        return self._trained

    def progress(self) -> str:
        """The last line that the training printed."""
        text = self._log.read_text("utf-8", "replace") if self._log.exists() else ""
        return text.strip().rpartition("\n")[2]

    def _unpacked(self, source: Path) -> Path:
        """An archive is unpacked once, since that takes seconds."""
        if not source.is_file():
            return _with_classifier(ModelFolder(source), source).path
        copy, note, stat = self._folder / "unpacked", self._folder / "unpacked.txt", source.stat()
        stamp = ascii((source.resolve(), stat.st_ctime_ns, stat.st_size))
        if not (copy.exists() and note.exists() and note.read_text() == stamp):
            note.unlink(missing_ok=True)
            with open_model(source) as model, replacing(copy) as staging:
                _with_classifier(model.folder, source).copy_to(staging)
            note.write_text(stamp)
        return copy


def _with_classifier(folder: ModelFolder, source: Path) -> ModelFolder:
    if not folder.part(CLASSIFIER):
        raise ModelError(f"{source} has no intent classifier of promptslot's")
    return folder
