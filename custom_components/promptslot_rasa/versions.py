"""Whether this environment has what a command needs. Imports nothing of Rasa."""

import sys
from importlib import metadata
from importlib.util import find_spec

from promptslot.errors import PromptslotError

RASA_SERIES = "3.6."
RASA_TESTED = "3.6.21"


def require_rasa() -> None:
    _require_python()
    try:
        installed = metadata.version("rasa")
    except metadata.PackageNotFoundError:
        raise PromptslotError(
            "Rasa is not installed: install promptslot again with its extra `rasa`, or with"
            " `assistant` for the seven skills too"
        ) from None
    if not installed.startswith(RASA_SERIES):
        raise PromptslotError(
            f"promptslot needs Rasa 3.6, and this is {installed}:"
            f" run `pip install rasa=={RASA_TESTED}` and train again"
        )


def require_skills() -> None:
    _require_python()
    if not all(map(find_spec, ("rasa_sdk", "alembic", "mpd"))):
        raise PromptslotError(
            "the seven skills' packages are missing: install promptslot again with its extra"
            " `assistant`"
        )


def _require_python() -> None:
    if sys.version_info[:2] != (3, 10):
        raise PromptslotError(
            "Rasa 3.6 needs Python 3.10, and this is {}.{}: make an environment with"
            " `uv venv --python 3.10` and install promptslot there".format(*sys.version_info)
        )
