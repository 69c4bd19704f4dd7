"""Installing as a user does, outside the checkout. Slow and large: `make test-install`."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.install

CHECKOUT = Path(__file__).parents[2]
LOCK = CHECKOUT / "requirements.lock"
NEWEST_PYTHON = (CHECKOUT / ".python-version").read_text().strip()
UV = Path(sys.executable).parent / "uv"
REQUEST = "book a table for two at Nopa in Dublin tomorrow at 7\n"


def output_of(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


class Environment:
    def __init__(self, folder, variables, python=sys.executable):
        self.folder, self.variables = folder, variables
        self.bin = folder / "venv/bin"
        output_of(UV, "venv", "--python", python, folder / "venv")

    def uv_install(self, *arguments):
        output_of(UV, "pip", "install", "--python", self.bin / "python", *arguments)

    def versions(self):
        listed = output_of(UV, "pip", "list", "--python", self.bin / "python", "--format", "json")
        return {package["name"]: package["version"] for package in json.loads(listed)}

    def run(self, program, *arguments, **options):
        options = {"cwd": self.folder, "env": self.variables, "timeout": 3600, **options}
        return output_of(self.bin / program, *arguments, **options)

    def refusal(self, program, *arguments):
        result = subprocess.run([self.bin / program, *arguments], capture_output=True, text=True)
        assert result.returncode == 1
        (line,) = result.stderr.splitlines()
        return line

    def init_and_chat(self):
        self.run("promptslot-assistant", "init", "bot")
        if (CHECKOUT / "rasa_project/data/snips.yml").exists():  # to reuse the tests' weights
            shutil.copy(CHECKOUT / "rasa_project/data/snips.yml", self.folder / "bot/data")
        return self.run("promptslot-assistant", "chat", "bot", input=REQUEST)


@pytest.fixture
def environment(tmp_path, user_env):
    variables = {**user_env, "PYTHONDONTWRITEBYTECODE": ""}
    yield lambda *python: Environment(tmp_path, variables, *python)
    shutil.rmtree(tmp_path)  # pytest would keep the last three runs' gigabytes


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built by way of the source archive."""
    folder = tmp_path_factory.mktemp("dist")
    output_of(UV, "build", "--python", sys.executable, "--out-dir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


def test_the_wheel_carries_the_tracked_project_and_nothing_else_of_it(wheel):
    prefix = "promptslot_rasa/project/"
    names = output_of(sys.executable, "-m", "zipfile", "-l", wheel).split()
    carried = {name.removeprefix(prefix) for name in names if name.startswith(prefix)}
    assert carried == set(output_of("git", "ls-files", cwd=CHECKOUT / "rasa_project").split())


def test_the_wheel_has_no_benchmarks_or_drills_and_says_so(environment, wheel):
    names = output_of(sys.executable, "-m", "zipfile", "-l", wheel).split()
    found = [name for name in names if "benchmark" in name or "drill" in name]
    assert found == ["promptslot_rasa/cli/drill.py"]
    weights = "promptslot_training/finetuning/pretraining.npz"
    assert [name for name in names if "pretraining" in name] == [weights]
    user = environment()
    user.uv_install("-c", LOCK, wheel)
    assert "need a clone" in user.refusal("promptslot-assistant", "drill", "load")


def test_pip_adds_the_wheel_beside_rasa_and_changes_no_pin(environment, wheel, tiny):
    user = environment()
    user.uv_install("-c", LOCK, "pip", "rasa")
    before = user.versions()
    user.uv_install("-c", LOCK, "torch")  # from uv's cache: pip would download its 3 GB again

    user.run("pip", "install", "--no-compile", f"{wheel}[rasa]")
    assert before.items() <= user.versions().items()
    assert "alembic" not in user.versions()
    user.run("python", "-c", "import promptslot_rasa.extractor, promptslot_rasa.cli.compare")
    assert "4 passed" in user.run("pytest", cwd=tiny)
    assert "`assistant`" in user.refusal("promptslot-assistant", "doctor")

    user.run("pip", "install", "--no-compile", f"{wheel}[assistant]")
    assert before.items() <= user.versions().items()
    assert "for 2 at Nopa" in user.init_and_chat()


def test_uv_installs_from_a_git_url(environment):
    user = environment()
    user.uv_install("-c", LOCK, f"promptslot[assistant] @ git+{CHECKOUT.as_uri()}")
    assert "for 2 at Nopa" in user.init_and_chat()


def test_the_actions_need_neither_torch_nor_rasa(environment, wheel):
    user = environment()
    user.uv_install("-c", LOCK, f"{wheel}[actions]")
    assert not {"torch", "rasa"} & user.versions().keys()
    user.run("python", "-c", "import promptslot_actions.actions")
    assert "No confirmed bookings" in user.run("promptslot-assistant", "bookings")


def test_an_older_rasa_gets_one_line(environment, wheel):
    user = environment()
    user.uv_install("-c", LOCK, wheel)
    assert "Rasa is not installed" in user.refusal("promptslot-assistant", "chat")
    user.uv_install("--no-deps", "rasa==3.5.17")
    for command in (
        ["promptslot-assistant", "chat"],
        ["python", "-c", "from promptslot_rasa import PromptedExtractor"],
    ):
        assert "this is 3.5.17: run `pip install rasa==3.6.21`" in user.refusal(*command)


def python_of(version):
    pythons = sorted(Path.home().glob(f".pyenv/versions/{version}.*/bin/python"))
    python = pythons[0] if pythons else shutil.which(f"python{version}")
    return python or pytest.skip(f"no Python {version}")


def test_the_newest_python_trains_with_the_newest_libraries(environment, wheel, tiny_data):
    user = environment(python_of(NEWEST_PYTHON))
    user.uv_install(f"{wheel}[train]")
    user.run("promptslot", "train", tiny_data, "--out", "model", "--preset=quick", "--epochs=4")
    parsed = json.loads(user.run("promptslot", "parse", "model", "weather in Oslo", "--json"))
    assert (parsed["intent"]["name"], parsed["entities"][0]["value"]) == ("weather", "Oslo")


@pytest.mark.parametrize("version", ["3.11", "3.12", "3.13", NEWEST_PYTHON])
def test_a_later_python_parses_and_is_told_what_rasa_needs(environment, wheel, version, tiny_model):
    user = environment(python_of(version))
    user.uv_install(f"{wheel}[assistant]")
    assert "torch" not in user.versions()
    parsed = user.run("promptslot", "parse", tiny_model, "weather in Oslo", "--json")
    assert json.loads(parsed)["intent"]["name"] == "weather"
    assert f"Python 3.10, and this is {version}" in user.refusal("promptslot-assistant", "chat")
    user.uv_install("--dry-run", f"{wheel}[train]")
