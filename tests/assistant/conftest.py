"""The skills behind the SDK's executor, with stand-ins, and no model: tests give the parse."""

import argparse
import asyncio
import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
import uuid
import wave
from dataclasses import dataclass, field
from datetime import datetime, timezone
from pathlib import Path

import pytest
import time_machine
import yaml
from rasa_sdk.executor import ActionExecutor

from promptslot_actions.demo.server import StandIns

PROJECT = Path(__file__).parents[2] / "rasa_project"
DOMAIN = yaml.safe_load((PROJECT / "domain.yml").read_bytes())
NOW = datetime(2027, 3, 10, 12, tzinfo=timezone.utc)  # a Wednesday
MARKUP = re.compile(r"\[([^\]]+)\]\((\w+)\)")


@dataclass
class Person:
    executor: ActionExecutor
    loop: asyncio.AbstractEventLoop
    sender: str = field(default_factory=lambda: uuid.uuid4().hex)
    channel: str = "rest"
    slots: dict = field(default_factory=dict)
    responses: list = field(default_factory=list)

    def call(self, intent, marked="", **values):
        """Build the action call for a message in Rasa's markup, or for `/intent{values}`."""
        text = MARKUP.sub(r"\1", marked) or f"/{intent}"
        pairs = [(slot, value) for value, slot in MARKUP.findall(marked)] + list(values.items())
        entities = [{"entity": slot, "value": value} for slot, value in pairs]
        event = {
            "event": "user",
            "text": text,
            "message_id": uuid.uuid4().hex,
            "input_channel": self.channel,
            "parse_data": {"intent": {"name": intent}, "entities": entities},
        }
        tracker = {"sender_id": self.sender, "slots": dict(self.slots), "events": [event]}
        return {"next_action": "validate_request_form", "tracker": tracker, "domain": DOMAIN}

    async def send(self, call):
        result = await self.executor.run(call)
        self.slots.update({e["name"]: e["value"] for e in result["events"] if e["event"] == "slot"})
        self.responses = result["responses"]
        return "\n".join(response["text"] for response in self.responses)

    def say(self, intent, marked="", **values):
        return self.loop.run_until_complete(self.send(self.call(intent, marked, **values)))

    @property
    def buttons(self):
        return [button["title"] for response in self.responses for button in response["buttons"]]


@pytest.fixture(scope="session")
def _servers():
    servers = StandIns()
    yield servers
    servers.close()


@pytest.fixture
def stand_ins(_servers, monkeypatch, tmp_path):
    """Point every setting at the stand-ins and a scratch project, at a fixed time."""
    _servers.faults.clear()
    _servers.calls.clear()
    _servers.player.reset()
    for name in [name for name in os.environ if name.startswith("PROMPTSLOT_")]:
        monkeypatch.delenv(name)
    for name, value in {**_servers.environment(), "PROMPTSLOT_TIMEZONE": "UTC"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(tmp_path)
    with time_machine.travel(NOW, tick=False):
        yield _servers


@pytest.fixture
def new_person(stand_ins):
    from promptslot_actions.actions import ValidateRequestForm

    executor = ActionExecutor()
    executor.register_action(ValidateRequestForm)
    loop = asyncio.new_event_loop()  # caches and rate limits belong to a loop
    yield lambda **options: Person(executor, loop, **options)
    loop.close()


@pytest.fixture
def you(new_person):
    return new_person()


def _program(name, folders=()):
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, folders)]))
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{name} is not installed")
    return found


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture
def free_port():
    return _free_port()


@pytest.fixture(scope="session")
def postgresql():
    """The address, without a database name, of a scratch PostgreSQL."""
    programs = Path(_program("initdb", Path("/usr/lib/postgresql").glob("*/bin"))).resolve().parent
    user, port = "nobody" if os.geteuid() == 0 else None, _free_port()  # it refuses to run as root
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        run("pg_ctl", "start", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k {folder} -F")
        yield f"postgresql://test@127.0.0.1:{port}"
        run("pg_ctl", "stop", "-m", "immediate")


@pytest.fixture(params=["sqlite", "postgresql"])
def either_database(request, stand_ins, monkeypatch):
    if request.param == "postgresql":
        from sqlalchemy import create_engine, text

        server, name = request.getfixturevalue("postgresql"), f"test_{uuid.uuid4().hex}"
        with create_engine(f"{server}/postgres", isolation_level="AUTOCOMMIT").connect() as admin:
            admin.execute(text(f"CREATE DATABASE {name}"))
        monkeypatch.setenv("PROMPTSLOT_DATABASE_URL", f"{server}/{name}")


def _write_song(path, tags):
    """Write half a minute of silence, tagged in a RIFF INFO chunk."""
    with wave.open(str(path), "wb") as audio:
        audio.setparams((1, 1, 8000, 0, "NONE", ""))
        audio.writeframes(b"\x80" * 240_000)

    def chunk(name, body):
        return name + len(body).to_bytes(4, "little") + body + b"\0" * (len(body) % 2)

    names = (b"INAM", b"IART", b"IPRD", b"IGNR", b"ICRD")
    info = b"".join(chunk(n, f"{tag}\0".encode()) for n, tag in zip(names, tags, strict=True))
    path.write_bytes(chunk(b"RIFF", path.read_bytes()[8:] + chunk(b"LIST", b"INFO" + info)))


@pytest.fixture(scope="session")
def _mpd_port(tmp_path_factory):
    from mpd import MPDClient

    from promptslot_actions.demo import SAMPLE

    program, folder, port = _program("mpd"), tmp_path_factory.mktemp("mpd"), _free_port()
    for name in ("music", "lists"):
        (folder / name).mkdir()
    for number, tags in enumerate(SAMPLE["songs"]):
        _write_song(folder / "music" / f"{number}.wav", tags)
    (folder / "lists" / "House Favourites.m3u").write_text("7.wav\n3.wav\n")
    (folder / "mpd.conf").write_text(
        f'music_directory "{folder}/music"\nplaylist_directory "{folder}/lists"\n'
        f'db_file "{folder}/db"\nbind_to_address "127.0.0.1"\nport "{port}"\n'
        'zeroconf_enabled "no"\npassword "sesame@read,add,control"\n'
        'audio_output {\ntype "null"\nname "silence"\n}\n'
    )
    with subprocess.Popen([program, "--no-daemon", folder / "mpd.conf"]) as daemon:
        try:
            for _ in range(300):
                time.sleep(0.1)
                if (folder / "db").exists():
                    break
            client = MPDClient()
            client.connect("127.0.0.1", port)
            client.password("sesame")
            while "updating_db" in client.status():
                time.sleep(0.1)
            client.disconnect()
            yield port
        finally:
            daemon.terminate()


@pytest.fixture
def mpd(_mpd_port, stand_ins, monkeypatch):
    """A client of a real MPD that holds the sample songs, and that the assistant uses."""
    from mpd import MPDClient

    monkeypatch.setenv("MPD_HOST", "sesame@127.0.0.1")
    monkeypatch.setenv("MPD_PORT", str(_mpd_port))
    client = MPDClient()
    client.connect("127.0.0.1", _mpd_port)
    client.password("sesame")
    client.clear()
    yield client
    client.disconnect()


@pytest.fixture
def command(stand_ins):
    """Run one of the operator's commands."""

    def run(module, *argv):
        parser = argparse.ArgumentParser()
        module.add_arguments(parser)
        module.run(parser.parse_args(map(str, argv)))

    return run
