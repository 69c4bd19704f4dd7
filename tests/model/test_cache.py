import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from promptslot_training import trainer
from promptslot_training.cache import cache_entry, cache_key
from promptslot_training.data.reader import read_corpus
from promptslot_training.plan import make_plan
from promptslot_training.settings import Settings


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PROMPTSLOT_CACHE", str(tmp_path / "cache"))


def use_entries(numbers):
    for n in numbers:
        with cache_entry("checkpoints", cache_key(n)) as entry:
            entry.mkdir(parents=True)


def test_another_runs_folders_are_evicted_only_once_it_has_ended():
    with cache_entry("checkpoints", cache_key("busy")) as busy:
        unfinished = busy.with_name(f".{busy.name}.x1y2")
        for folder in (busy, unfinished):
            folder.mkdir(parents=True)
            os.utime(folder, (0, 0))
        use_entries(range(5))
        assert busy.exists() and unfinished.exists()
    use_entries([5])
    assert not busy.exists() and not unfinished.exists()
    assert len(list(busy.parent.iterdir())) == 3


def test_two_runs_of_one_plan_train_once(tiny_data, tiny_settings, monkeypatch):
    trained, carry_out = [], trainer._carry_out
    monkeypatch.setattr(trainer, "_carry_out", lambda *given: trained.append(carry_out(*given)))
    plan = make_plan(read_corpus([tiny_data]), replace(tiny_settings, epochs=0.2))
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(trainer.cached_model, [plan, plan])
    assert (len(trained), first.config) == (1, second.config)


@pytest.mark.parametrize(("setting", "file"), [("unlabelled", ""), ("backbone", "config.json")])
def test_a_key_follows_the_content_of_the_files_that_settings_name(tmp_path, setting, file):
    path, settings = tmp_path / "named" / file, Settings(**{setting: str(tmp_path / "named")})
    path.parent.mkdir(exist_ok=True)
    keys = []
    for content in ("one", "two", "one"):
        path.write_text(content)
        keys.append(cache_key(paths=settings.paths()))
    assert keys[0] == keys[2] != keys[1]


def test_a_key_needs_no_torch():
    script = "import sys, promptslot_training.cache as c, promptslot_training.settings;"
    script += "c.cache_key(); sys.exit('torch' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
