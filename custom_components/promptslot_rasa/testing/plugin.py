"""The pytest hooks and fixtures. pytest loads this in every run, so it imports the rest late."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from fnmatch import fnmatch
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from promptslot_rasa.testing.assistant import Assistant
    from promptslot_rasa.testing.pool import Pool


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini(
        "conversation_files",
        "glob patterns of the YAML files that hold conversations with a Rasa assistant",
        type="args",
        default=["conversations/*.yml", "conversations/*.yaml"],
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "conversation: a conversation from a YAML file")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix not in (".yml", ".yaml"):
        return None
    root = parent.config.rootpath.parent
    inside = file_path.relative_to(root) if file_path.is_relative_to(root) else file_path
    patterns = parent.config.getini("conversation_files")
    if not any(fnmatch(f"/{inside.as_posix()}", f"*/{pattern}") for pattern in patterns):
        return None
    if not (parent.session.isinitpath(file_path) or _holds_conversations(file_path)):
        return None
    from promptslot_rasa.testing.collection import ConversationFile

    return ConversationFile.from_parent(parent, path=file_path)


def _holds_conversations(path: Path) -> bool:
    """Whether the file is meant for us. It is not parsed, since another tool's may not parse.

    In a Rasa project either of our two keys will do, so that a typo in the other is reported.
    """
    text = path.read_bytes().replace(b"\0", b"")  # so that UTF-16 matches too
    keys = re.findall(rb"\b(conversations|turns)['\" ]?:", text)
    return len(set(keys)) >= (1 if _project_above(path) else 2)


def _project_above(path: Path) -> Path | None:
    return next((folder for folder in path.parents if (folder / "config.yml").is_file()), None)


@contextmanager
def _failing_in_one_line() -> Iterator[None]:
    from promptslot.errors import PromptslotError

    try:
        yield
    except PromptslotError as error:
        raise pytest.fail.Exception(str(error), pytrace=False) from None


@pytest.fixture(scope="session")
def _rasa_pool(
    pytestconfig: pytest.Config, tmp_path_factory: pytest.TempPathFactory
) -> Iterator["Pool"]:
    from promptslot_rasa.versions import require_rasa

    with _failing_in_one_line():
        require_rasa()
    from promptslot_rasa.testing.pool import Pool

    capture = pytestconfig.pluginmanager.getplugin("capturemanager")  # unless `-p no:capture`
    uncaptured = capture.global_and_fixture_disabled if capture else nullcontext
    pool = Pool(tmp_path_factory.mktemp("rasa"), uncaptured)
    yield pool
    pool.close()


@pytest.fixture
def rasa_project_dir(request: pytest.FixtureRequest) -> Path:
    """The Rasa project under test: the nearest folder above the test with a config.yml."""
    if folder := _project_above(request.path):
        return folder
    pytest.fail(
        f"no folder above {request.path} has a config.yml: override the fixture rasa_project_dir",
        pytrace=False,
    )


@pytest.fixture
def rasa_model(_rasa_pool: "Pool", rasa_project_dir: Path) -> Path:
    """The project's model archive, trained unless one in its models/ is fresh."""
    with _failing_in_one_line():
        return _rasa_pool.model(Path(rasa_project_dir))


@pytest.fixture(scope="session")
def action_server_env() -> Mapping[str, object]:
    """Variables for the action server, on top of pytest's own. None removes one."""
    return {}


@pytest.fixture
def rasa_assistant(
    request: pytest.FixtureRequest,
    _rasa_pool: "Pool",
    rasa_project_dir: Path,
    rasa_model: Path,
    action_server_env: Mapping[str, object],
) -> Iterator["Assistant"]:
    """The trained assistant with its action server: `await rasa_assistant.person().say("hi")`."""
    marker = request.node.get_closest_marker("conversation")
    wanted = {**action_server_env, **(marker.kwargs.get("env", {}) if marker else {})}
    variables = {name: None if value is None else str(value) for name, value in wanted.items()}
    with _failing_in_one_line():
        assistant = _rasa_pool.assistant(
            Path(rasa_project_dir), Path(rasa_model).resolve(), variables
        )
    yield assistant
    assistant.set_clock(None)
