"""Where a server listens, and the environment variables that make Rasa private and quiet."""

import errno
import os
import socket
import sys
from pathlib import Path

from promptslot.errors import PromptslotError

LOOPBACK = "127.0.0.1"
RASA_PORT = 5005
PRESET = "PROMPTSLOT_PRESET"

DEFAULTS = {  # the user's own values win
    "RASA_TELEMETRY_ENABLED": "false",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "SANIC_HOST": LOOPBACK,  # where rasa_sdk listens
    "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "TF_FORCE_GPU_ALLOW_GROWTH": "true",  # or Rasa's TensorFlow leaves torch no memory
}
PATHS = ("PROMPTSLOT_MODEL", "PROMPTSLOT_CACHE")


def rasa_environment() -> dict[str, str]:
    """This process's environment with the defaults, fit to be used from another folder."""
    paths = {name: str(Path(os.environ[name]).resolve()) for name in PATHS if os.getenv(name)}
    return {**DEFAULTS, **os.environ, **paths}


def free_port(wanted: int = 0, interface: str = LOOPBACK) -> int:
    """`wanted` if nothing listens there, or any free port for 0."""
    family = socket.AF_INET6 if ":" in interface else socket.AF_INET
    try:
        with socket.create_server((interface, wanted), family=family) as probe:
            return probe.getsockname()[1]
    except OverflowError:
        raise PromptslotError(f"{wanted} is not a port: choose one from 1 to 65535") from None
    except OSError as error:
        problem = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be opened ({error})"
        raise PromptslotError(f"port {wanted} {problem}: choose another with --port") from error


def server_port(asked: int | None, interface: str = LOOPBACK) -> int:
    """The port that was asked for; with none, Rasa's usual one or, if that is busy, another."""
    if asked is not None:
        return free_port(asked, interface)
    try:
        return free_port(RASA_PORT, interface)
    except PromptslotError:
        port = free_port(0, interface)
        print(f"Port {RASA_PORT} is in use; taking {port}.", file=sys.stderr)
        return port
