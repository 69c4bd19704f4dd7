"""The process that trains a model of the project in the current folder, for review."""

import logging
import sys
from dataclasses import replace
from pathlib import Path

from promptslot.errors import PromptslotError
from promptslot.extension import extended
from promptslot.folder import replacing
from promptslot_rasa.extractor_options import Options
from promptslot_rasa.launch.project import Project
from promptslot_rasa.review.settings import component_options, read_settings
from promptslot_training.data.reader import read_corpus
from promptslot_training.plan import make_plan
from promptslot_training.settings import NO_ENCODER
from promptslot_training.trainer import cached_model


def train(project: Project, out: Path) -> None:
    """With the component's options, so that `rasa train` then finds the weights in the cache."""
    given = component_options(project.config, "PromptedExtractor")
    own = {"preset": "quick"} if given is None else given | {"intent_classification": True}
    options = Options(own, read_settings(project.config).get("language"))
    settings, prompts = options.settings, options.prompts()
    if settings.sentence_encoder == NO_ENCODER:
        settings = replace(settings, sentence_encoder=None)
    model = cached_model(make_plan(read_corpus([project.data]), settings, prompts))
    model.config = extended(model.config, prompts)
    with replacing(out) as staging:
        model.copy_to(staging)


if __name__ == "__main__":
    logging.getLogger("promptslot_training").addHandler(logging.StreamHandler())
    logging.getLogger("promptslot_training").setLevel(logging.INFO)
    try:
        train(Project.at(Path.cwd()), Path(sys.argv[1]))
    except (PromptslotError, OSError) as error:
        print(f"\n{error}")
        sys.exit(1)
