"""Adding the component to a bot, in a process that has nothing else of promptslot."""

import json
import subprocess
import sys

SCRIPT = """
import asyncio, inspect, json, logging, os, sys, warnings

import httpx, onnxruntime, transformers, rasa, rasa.core.run, rasa.model_training
from rasa.core.agent import Agent


def functions():
    for module in [m for name, m in sys.modules.items() if name.partition(".")[0] == "rasa"]:
        for owner in (module, *filter(inspect.isclass, list(vars(module).values()))):
            for name, value in list(vars(owner).items()):
                if inspect.isroutine(value):
                    yield (owner, name), value


def levels():
    loggers = logging.root.manager.loggerDict.items()
    return {name: one.level for name, one in loggers if isinstance(one, logging.Logger)}


stock, filters, set_levels = dict(functions()), list(warnings.filters), levels()
environment = dict(os.environ)
import promptslot_rasa
promptslot_rasa.PromptedExtractor
found = {"filters": [repr(one) for one in warnings.filters if one not in filters]}

agent = Agent.load(rasa.train("domain.yml", "config.yml", "data").model)
parse = asyncio.run(agent.parse_message("book a table for 4 in Lima"))
now = dict(functions())
found |= {
    "values": [entity["value"] for entity in parse["entities"]],
    "replaced": [repr(key) for key, function in stock.items() if now.get(key) is not function],
    "levels": [name for name, level in set_levels.items() if levels()[name] != level],
    "variables": [name for name, value in os.environ.items() if environment.get(name) != value],
    "modules": sorted(name for name in sys.modules if name.startswith("promptslot_rasa.")),
}
with open("found.json", "w") as file:
    json.dump(found, file)
"""


def test_it_loads_no_store_or_channel_and_changes_nothing_global(tiny_bot, tiny_backbone):
    tiny = {"preset": "quick", "backbone": str(tiny_backbone), "fine_tuning_rate": 2e-3}
    tiny_bot.configure({"name": "promptslot_rasa.PromptedExtractor", "epochs": 40, **tiny})
    with tiny_bot.entered():
        result = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    own = ("extractor", "extractor_data", "extractor_options", "overlaps", "versions")
    assert json.loads((tiny_bot.folder / "found.json").read_text()) == {
        "values": ["4", "Lima"],
        "modules": [f"promptslot_rasa.{name}" for name in own],
        **{key: [] for key in ("filters", "replaced", "levels", "variables")},
    }
