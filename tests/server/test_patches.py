"""The replacements of Rasa's functions."""

import inspect
import pkgutil
import re
import subprocess
import sys
from pathlib import Path

from promptslot_rasa import patches

TARGETS = [target for targets in patches.TARGETS.values() for target in targets]


def in_place():
    parts = (target.rpartition(".") for target in TARGETS)
    return [inspect.getattr_static(pkgutil.resolve_name(owner), name) for owner, _, name in parts]


def test_the_docs_list_each_replacement_with_its_reason():
    page = (Path(__file__).parents[2] / "docs/rasa-patches.md").read_text()
    rows = re.findall(r"^\| (`rasa\..*?) \| (.*?) \|$", page, re.MULTILINE)
    listed = {tuple(re.findall("`(.*?)`", names)): reason for names, reason in rows}
    assert listed == {targets: patch.__doc__ for patch, targets in patches.TARGETS.items()}


def test_installing_twice_and_restoring_leaves_stock_rasa():
    before = in_place()
    assert all(function.__module__.startswith("rasa.") for function in before)
    for patch in [*patches.TARGETS] * 2:
        patches.install(patch)
    assert not set(in_place()) & set(before)
    patches.restore()
    assert in_place() == before


def test_importing_replaces_nothing_and_the_client_loads_no_store_or_channel():
    program = """
import importlib, inspect, pkgutil, sys
import promptslot_rasa.serving.remote
print(*sorted(name for name in sys.modules if name.startswith("promptslot_rasa.")))

import rasa.__main__, rasa.core.run
def functions():
    modules = [module for name, module in list(sys.modules.items()) if name.startswith("rasa.")]
    classes = [c for module in modules for c in vars(module).values() if type(c) is type]
    return {(id(o), k): v for o in modules + classes for k, v in vars(o).items() if callable(v)}
before = functions()
for package in "channels", "serving", "launch":
    package = importlib.import_module(f"promptslot_rasa.{package}")
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
after = functions()
print([name for (owner, name), function in before.items() if after[owner, name] is not function])
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    loaded, replaced = result.stdout.replace("promptslot_rasa.", "").splitlines()
    assert loaded.split() == ["patches", "serving", "serving.errors", "serving.remote"]
    assert replaced == "[]"
