"""Finding where a project's conversations are kept."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from sqlalchemy.engine import URL

from promptslot.errors import DataError
from promptslot_rasa.launch.project import Project
from promptslot_rasa.review.logs.files import MessageFile
from promptslot_rasa.review.logs.stores import Store
from promptslot_rasa.review.logs.turns import Source
from promptslot_rasa.review.settings import read_settings
from promptslot_rasa.serving.location import default_url

_SQLITE = "sqlite:///"


def open_source(project: Project, given: str | None = None, days: float | None = None) -> Source:
    """`given` is a file or a database's URL. With none, it is the project's tracker store."""
    if given is None:
        url = _store_url(project)
        if url.startswith(_SQLITE):  # Rasa runs in the project's folder
            url = f"{_SQLITE}{project.folder / url.removeprefix(_SQLITE)}"
        return Store(url, days)
    if "://" in given:
        return Store(given, days)
    if _is_sqlite(Path(given)):
        return Store(f"{_SQLITE}{given}", days)
    if days:
        raise DataError("--days is for a tracker store, as a file's messages have no dates")
    return MessageFile(Path(given))


def _is_sqlite(path: Path) -> bool:
    if not path.is_file():
        raise DataError(f"{path}: no such file")
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def _store_url(project: Project) -> str:
    path = project.folder / "endpoints.yml"
    store = read_settings(path).get("tracker_store")
    store = store if isinstance(store, dict) else {}
    kind = str(store.get("type") or "")
    if kind.endswith(".ConversationStore"):
        return str(store.get("url") or default_url(project=project.folder))
    if kind.lower() != "sql":
        has = f"a tracker store of type '{kind}'" if kind else "no tracker store"
        raise DataError(
            f"{path} has {has}, and review reads promptslot's or Rasa's SQL one;"
            " or give a file with --messages"
        )
    try:
        return _rasa_url(store)
    except (TypeError, ValueError) as error:
        raise DataError(f"{path}: tracker_store: {error}") from error


def _rasa_url(store: dict[str, Any]) -> str:
    """As Rasa's SQLTrackerStore puts it together."""
    if "://" in (host := str(store.get("url") or "")):
        return host
    dialect, database = store.get("dialect", "sqlite"), store.get("db", "rasa.db")
    if dialect == "sqlite":
        return f"{_SQLITE}{database}"
    address = urlsplit(f"//{host}")
    user, password = store.get("username"), store.get("password")
    port = address.port or store.get("port")
    query = store.get("query") or {}
    url = URL.create(dialect, user, password, address.hostname, port, database, query)
    return url.render_as_string(hide_password=False)
