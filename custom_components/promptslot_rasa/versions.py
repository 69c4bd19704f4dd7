"""Whether this environment has a Rasa that promptslot works with. Imports nothing of Rasa."""

import sys
from importlib import metadata

from promptslot.errors import PromptslotError

RASA_SERIES = "3.6."
RASA_TESTED = "3.6.21"


def require_rasa() -> None:
    if sys.version_info[:2] != (3, 10):
        raise PromptslotError(
            "Rasa 3.6 with promptslot needs Python 3.10, and this is {}.{}: make an environment"
            " with `uv venv --python 3.10` and install promptslot there".format(*sys.version_info)
        )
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
