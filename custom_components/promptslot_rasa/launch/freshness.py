"""Whether an archive from `rasa train` is what `rasa train` would write now.

An archive does not say what it was trained on. Rasa's cache does: it gives the trained components
for the project as it is, and a fresh archive holds exactly those files.
"""

import filecmp
import logging
import tempfile
from pathlib import Path
from typing import Any

from promptslot.archive import archives_in
from promptslot_rasa.launch.project import Project
from promptslot_rasa.launch.training import ARCHIVE_PATTERN

logger = logging.getLogger("launch")

_HALF_MODELS = ("nlu-", "core-")  # from `rasa train nlu` and `rasa train core`


def archive_of_rasa(project: Project) -> Path | None:
    """The newest that `rasa train` wrote."""
    whole = (
        path
        for path in archives_in(project.folder / "models")
        if not (path.match(ARCHIVE_PATTERN) or path.name.startswith(_HALF_MODELS))
    )
    return next(whole, None)


def is_fresh(archive: Path, project: Project) -> bool:
    """Call it in the project's folder, where Rasa looks for its cache."""
    try:
        with tempfile.TemporaryDirectory() as packed, tempfile.TemporaryDirectory() as cached:
            return _matches_cache(project, archive, Path(packed), Path(cached))
    except (Exception, SystemExit):  # training then says what is wrong, if it is the project
        logger.debug("Could not compare %s with its project", archive, exc_info=True)
        return False


def _matches_cache(project: Project, archive: Path, packed: Path, cached: Path) -> bool:
    from rasa.engine.caching import LocalTrainingCache
    from rasa.engine.runner.dask import DaskGraphRunner
    from rasa.engine.storage.local_model_storage import LocalModelStorage
    from rasa.engine.training.graph_trainer import GraphTrainer
    from rasa.shared.importers.importer import TrainingDataImporter

    importer = TrainingDataImporter.load_from_config(
        str(project.config), str(project.domain), [str(project.data)]
    )
    wanted, cache, storage = _graphs(importer), LocalTrainingCache(), LocalModelStorage(cached)
    trainer = GraphTrainer(storage, cache, DaskGraphRunner)
    statuses = trainer.fingerprint(wanted.train_schema, importer)  # this also stores the domain
    served = {node.resource.name for node in wanted.predict_schema.nodes.values() if node.resource}
    for name in served:
        if not wanted.train_schema.nodes[name].is_input:
            status = statuses[name]
            if not status.is_hit:
                return False
            cache.get_cached_result(status.output_fingerprint, name, storage)
    _, metadata = LocalModelStorage.from_model_archive(packed, archive)
    return _steps(metadata.predict_schema) == _steps(wanted.predict_schema) and all(
        _hold_the_same(packed / name, cached / name) for name in served
    )


def _graphs(importer: Any) -> Any:
    """Rasa's graphs for the project, made without writing its defaults into config.yml."""
    from rasa.engine.recipes.default_recipe import DefaultV1Recipe
    from rasa.engine.recipes.recipe import Recipe
    from rasa.shared.data import TrainingType

    config = importer.get_config()
    if left_open := {key for key in ("pipeline", "policies") if config.get(key) is None}:
        config = DefaultV1Recipe.complete_config(config, left_open)
    is_end_to_end = importer.get_nlu_data().has_e2e_examples()
    kind = TrainingType.END_TO_END if is_end_to_end else TrainingType.BOTH
    return Recipe.recipe_for_name(config.get("recipe")).graph_config_for_recipe(config, {}, kind)


def _steps(schema: Any) -> dict[str, tuple[object, ...]]:
    return {name: (node.uses, node.config, node.needs) for name, node in schema.nodes.items()}


def _hold_the_same(one: Path, other: Path) -> bool:
    names, other_names = (
        {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}
        for folder in (one, other)
    )
    return names == other_names and all(
        filecmp.cmp(one / name, other / name, shallow=False) for name in names
    )
