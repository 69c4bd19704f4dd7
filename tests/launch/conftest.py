"""A tiny Rasa project with no model of ours, and ways to run commands as a person does."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pexpect
import psutil
import pytest

from promptslot_rasa.launch.project import Project
from promptslot_rasa.launch.training import trained_model

BIN = Path(sys.executable).parent
START_SECONDS = 180  # only reached when something hangs


@pytest.fixture(scope="session")
def trained_tiny(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained") / "tiny"
    shutil.copytree(Path(__file__).parent / "tiny_project", folder)
    trained_model(Project.at(folder))
    return folder


@pytest.fixture
def tiny(trained_tiny, tmp_path):
    """A trained copy of the tiny project, free to be changed."""
    return shutil.copytree(trained_tiny, tmp_path / "tiny")


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


@pytest.fixture(scope="session")
def nowhere():
    """A loopback URL that refuses every connection."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{reserved.getsockname()[1]}"


@pytest.fixture(scope="session")
def user_env(nowhere):
    """The environment of somebody who has set nothing, and whose services cannot be reached."""
    settings = ("RASA_", "SANIC_", "TF_", "MPD_", "SQLALCHEMY_", "PROMPTSLOT_")
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(settings) or name in ("PROMPTSLOT_CACHE", "PROMPTSLOT_MODEL")
    }
    return {"SNIPS_DIR": nowhere, **kept, "PROMPTSLOT_SERVICES_URL": nowhere}


@pytest.fixture(scope="session")
def command(user_env):
    """Run one of the environment's commands to its end, typing `lines`."""

    def run(program, *arguments, lines=(), timeout=START_SECONDS, **options):
        return subprocess.run(
            [BIN / program, *map(str, arguments)],
            input="".join(f"{line}\n" for line in lines),
            capture_output=True,
            text=True,
            timeout=timeout,
            **{"env": user_env, **options},
        )

    return run


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Terminal(pexpect.spawn):
    def family(self):
        process = psutil.Process(self.pid)
        return [process, *process.children(recursive=True)]

    def addresses(self):
        """Where the command and its children listen."""
        connections = [c for process in self.family() for c in process.net_connections()]
        return sorted(c.laddr for c in connections if c.status == psutil.CONN_LISTEN)

    def survivors(self, ending):
        """Call `ending`, and give the command's processes that are still running after it."""
        family = self.family()
        ending()
        if not self.ptyproc.fileobj.closed:
            self.expect(pexpect.EOF)
        deadline = time.monotonic() + 30
        while any(map(is_running, family)) and time.monotonic() < deadline:
            time.sleep(0.05)
        return list(filter(is_running, family))

    def wait_for_prompt(self):
        self.expect_exact("Your input ->")

    def wait_for_url(self):
        self.expect(r"Ready: (\S+) ")
        return self.match.group(1)


@pytest.fixture
def terminal(user_env):
    """Start one of the environment's commands in a pseudo-terminal."""
    started = []

    def start(program, *arguments, **options):
        options = {"env": user_env, "encoding": "utf-8", "timeout": START_SECONDS, **options}
        started.append(Terminal(str(BIN / program), list(map(str, arguments)), **options))
        started[-1].setwinsize(40, 200)
        return started[-1]

    yield start
    for each in started:
        each.close(force=True)


@pytest.fixture
def post():
    """Send a message to a REST channel, and give the texts of its replies."""

    def send(url, message, sender="somebody"):
        body = json.dumps({"sender": sender, "message": message}).encode()
        with build_opener(ProxyHandler({})).open(Request(url, body), timeout=60) as response:
            return [reply["text"] for reply in json.load(response)]

    return send
