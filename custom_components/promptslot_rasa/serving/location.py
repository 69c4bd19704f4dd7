"""Where conversations are kept by default. This imports no Rasa, so that review starts quickly."""

import os
from pathlib import Path


def default_url(subfolder: str = "", project: Path = Path()) -> str:
    folder = project / (os.environ.get("PROMPTSLOT_DATA", "").strip() or ".promptslot") / subfolder
    return f"sqlite:///{folder.resolve()}/conversations.db"
