"""A Rasa project on disk, as far as it can be known without importing Rasa."""

import os
import uuid
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

from promptslot.errors import DataError
from promptslot.files import read_mapping, read_yaml

OUR_ACTIONS = "promptslot_actions"
LOCAL_HOSTS = {None, "localhost", "127.0.0.1", "::1", "0.0.0.0"}


@dataclass(frozen=True)
class Project:
    folder: Path

    @classmethod
    def at(cls, folder: Path) -> "Project":
        """The project in `folder`, or in its rasa_project/ as in promptslot's own checkout."""
        for candidate in (folder, folder / "rasa_project"):
            if (candidate / "config.yml").is_file():
                return cls(candidate.resolve())
        raise DataError(
            f"{folder.resolve()} has no config.yml: name the folder of a Rasa project,"
            " or make one with `promptslot-assistant init DIR`"
        )

    @property
    def config(self) -> Path:
        return self.folder / "config.yml"

    @property
    def data(self) -> Path:
        return self.folder / "data"

    @property
    def domain(self) -> Path:
        for name in ("domain.yml", "domain.yaml", "domain"):
            if (self.folder / name).exists():
                return self.folder / name
        raise DataError(f"{self.folder} has no domain.yml and no folder named domain")

    def state(self, name: str) -> Path:
        """A path among the project's private files: logs, locks and the chat identity."""
        folder = self.folder / ".promptslot"
        folder.mkdir(mode=0o700, exist_ok=True)
        if not (folder / ".gitignore").exists():
            (folder / ".gitignore").write_text("*\n")
        return folder / name

    def identity(self) -> str:
        """The sender id of whoever chats here: random, so that no channel's id can equal it."""
        path = self.state("identity")
        if not path.exists() or not path.read_text().strip():
            path.write_text(f"shell-{uuid.uuid4().hex}\n")
        return path.read_text().strip()

    @cached_property
    def actions_module(self) -> str | None:
        """The actions to serve. None if there are none, or if another machine serves them."""
        if named := self.endpoint("action_endpoint", "actions_module"):
            return named
        if self.action_url.hostname not in LOCAL_HOSTS:
            return None
        has_actions = (self.folder / "actions").is_dir() or (self.folder / "actions.py").is_file()
        return "actions" if has_actions else None

    @property
    def action_url(self) -> SplitResult:
        return urlsplit(os.path.expandvars(self.endpoint("action_endpoint", "url")))

    @property
    def is_our_assistant(self) -> bool:
        return str(self.actions_module).partition(".")[0] == OUR_ACTIONS

    def endpoint(self, section: str, key: str) -> str:
        """A setting from endpoints.yml as it is written, or the empty string."""
        path = self.folder / "endpoints.yml"
        node = read_yaml(path) if path.exists() else None
        for name in (section, key):
            if node is None or node.tag.endswith(":null"):
                return ""
            node = read_mapping(path, node, f"a mapping that may hold '{name}'").get(name)
        return str(node.value) if node else ""
