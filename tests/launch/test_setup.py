"""setup.sh's decisions, on a machine made of stand-ins for uv, Python and nvidia-smi."""

import shutil
import subprocess
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
TOOLS = ("bash", "cat", "chmod", "cksum", "cp", "dirname", "grep", "ln", "mkdir", "uname")

PYTHON_310 = 'case "$2" in *executable*) echo "$0";; esac'
UV = """
echo "uv $*" >> "$HOME/calls"
case "$*" in
    "pip install --help") echo --torch-backend --group;;
    "pip compile"*) [ -z "$NO_TORCH_INDEX" ];;
    "pip install"*) [ -z "$NO_NETWORK" ];;
    "python find"*) [ -e "$HOME/managed" ] && echo "$HOME/managed";;
    "python install"*) [ -z "$NO_NETWORK" ] && cp "$HOME/download/python" "$HOME/managed";;
    venv*) mkdir -p .venv/bin && cp "$4" .venv/bin/python;;
esac
"""
PIP_OF_UV = 'cd "$HOME/my checkout" && mkdir -p .uv/bin && cp "$HOME/download/uv" .uv/bin/uv'


class Machine:
    def __init__(self, home):
        self.home = home
        self.checkout = home / "my checkout"
        self.checkout.mkdir()
        for name in ("setup.sh", "pyproject.toml", "requirements.lock"):
            shutil.copy(CHECKOUT / name, self.checkout)
        self.add("download/uv", UV)
        self.add("download/python", PYTHON_310)
        self.add("bin/uv", UV)
        self.add("bin/python3.10", PYTHON_310)
        for tool in TOOLS:
            (home / "bin" / tool).symlink_to(shutil.which(tool))

    def add(self, name, script):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)

    def setup(self, **variables):
        (self.home / "calls").write_text("")
        env = {"HOME": str(self.home), "PATH": str(self.home / "bin"), **variables}
        return subprocess.run([self.checkout / "setup.sh"], env=env, capture_output=True, text=True)

    @property
    def calls(self):
        return (self.home / "calls").read_text().splitlines()


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_without_a_gpu_it_takes_the_cpu_torch_and_says_the_size(machine):
    assert "1.2 GB to download" in machine.setup().stdout
    assert "--torch-backend cpu" in machine.calls[-1]
    assert "--compile-bytecode" in machine.calls[-1]


def test_with_a_gpu_the_torch_fits_its_driver(machine):
    machine.add("bin/nvidia-smi", "true")
    assert machine.setup().returncode == 0
    assert "--torch-backend auto" in machine.calls[-1]


def test_where_the_cpu_torch_cannot_be_had_it_takes_the_usual_one(machine):
    assert "taking PyPI's" in machine.setup(NO_TORCH_INDEX="1").stdout
    assert "--torch-backend" not in machine.calls[-1]


def test_it_works_again_only_after_a_failure_or_a_change(machine):
    assert machine.setup(NO_NETWORK="1").returncode == 1
    assert "Installing" in machine.setup().stdout
    assert machine.setup().stdout == ""
    assert machine.calls == []
    (machine.checkout / "requirements.lock").write_text("six==1.0")
    assert "Installing" in machine.setup().stdout
    machine.setup(TORCH="pypi")
    assert "--reinstall-package torch" in machine.calls[-1]


def test_it_looks_behind_the_shims_of_pyenv(machine):
    for shim in ("bin/uv", "bin/python3.10"):
        machine.add(shim, "exit 127")
    machine.add("bin/python3", PIP_OF_UV)
    machine.add(".pyenv/versions/3.10.13/bin/python", PYTHON_310)
    assert machine.setup().returncode == 0
    assert any("3.10.13/bin/python .venv" in call for call in machine.calls)


def test_it_gets_a_missing_python_or_names_the_fix(machine):
    (machine.home / "bin/python3.10").unlink()
    (line,) = machine.setup(NO_NETWORK="1").stderr.splitlines()
    assert "pyenv install 3.10" in line
    assert machine.setup().returncode == 0


def test_with_no_way_to_get_uv_it_names_the_fix(machine):
    (machine.home / "bin/uv").unlink()
    (line,) = machine.setup().stderr.splitlines()
    assert "cannot get uv" in line


def test_it_never_deletes_an_environment_of_another_python(machine):
    machine.add("my checkout/.venv/bin/python", "exit 1")
    assert "delete it" in machine.setup().stderr
    assert (machine.checkout / ".venv/bin/python").exists()


def test_an_update_keeps_the_torch_that_is_there(machine):
    machine.setup(TORCH="pypi")
    (machine.checkout / "requirements.lock").write_text("six==1.0")
    assert "Installing" in machine.setup().stdout
    assert "torch" not in machine.calls[-1]
