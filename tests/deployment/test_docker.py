"""What can be checked of docker/ with no Docker engine."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
DOCKER = CHECKOUT / "docker"


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, **options)


@pytest.mark.skipif(not shutil.which("docker-compose"), reason="needs docker-compose")
@pytest.mark.parametrize("more", [[], ["-f", "compose.gpu.yml"]])
def test_compose_needs_secrets_and_publishes_only_nginx(tmp_path, more):
    folder = shutil.copytree(DOCKER, tmp_path / "docker", ignore=shutil.ignore_patterns("*.env"))
    config = ("docker-compose", "-f", "compose.yml", *more, "config", "--format", "json")
    assert "missing a value" in run(*config, cwd=folder).stderr

    assert [run(folder / "make-secrets.sh").returncode == 0 for _ in range(2)] == [True, False]
    services = json.loads(run(*config, cwd=folder, check=True).stdout)["services"]
    published = [(name, p["host_ip"]) for name, s in services.items() for p in s.get("ports", ())]
    assert published == [("nginx", "127.0.0.1")]
    assert services["model"]["build"]["args"]["IMAGE"] == ("model-gpu" if more else "model")


@pytest.mark.install
@pytest.mark.parametrize(
    ("image", "modules", "absent"),
    [
        ("rasa", "promptslot_rasa.extractor, promptslot_rasa.launch.startup, psycopg2", "torch"),
        ("actions", "promptslot_actions.actions, promptslot_actions.commands.serve", "torch rasa"),
        ("model", "promptslot.server.running, promptslot_training.cli.serve", "torch rasa"),
        ("model-gpu", "promptslot.server.running, promptslot.runtimes.pytorch", "rasa"),
    ],
)
def test_an_image_installs_from_its_build_context(tmp_path, image, modules, absent):
    context, folder = tmp_path / "context", tmp_path / "environment"
    lines = (DOCKER / "Dockerfile.dockerignore").read_text().splitlines()
    for name in (line[1:] for line in lines if line.startswith("!")):
        (context / name).parent.mkdir(parents=True, exist_ok=True)
        copy = shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy
        copy(CHECKOUT / name, context / name)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    result = run(context / "docker/install.sh", image, folder, env=os.environ | {"PATH": path})
    assert result.returncode == 0, result.stderr
    shutil.rmtree(context)

    result = run(folder / "bin/python", "-I", "-B", "-c", f"import {modules}", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert not any(list(folder.glob(f"lib/*/site-packages/{name}")) for name in absent.split())
    shutil.rmtree(folder)
