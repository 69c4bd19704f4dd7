"""That the benchmarks run and report what they should. No time is asserted."""

import shutil
from pathlib import Path

import pytest

from promptslot_training.benchmarks.__main__ import main
from promptslot_training.benchmarks.figures import Figures
from promptslot_training.settings import PRESETS

PAGE = Path(__file__).parents[2] / "docs/speed.md"
SMALL = "--row domain-tiny --large-row domain-tiny --messages 30 --seconds 0.01"


def rows(tmp_path, part, name="speed"):
    return Figures(tmp_path / f"docs/figures/{name}.json").read()[part]["rows"]


def test_each_speed_stands_beside_that_models_f1(benchmark, tmp_path, tiny_model, monkeypatch):
    monkeypatch.setattr("promptslot_rasa.extractor.cached_model", pytest.fail)  # trains no other
    shutil.copytree(tiny_model, tmp_path / "work/domain-tiny/quick-0")
    page = Path(shutil.copy(PAGE, tmp_path / "docs"))
    options = f"{SMALL} --presets quick --learning-rate 2e-3 --epochs 20"
    benchmark(f"speed agent bulk python lengths {options} --peers crf")
    benchmark(f"speed loading server {options} --peers --seconds 0.1")

    assert [row["system"] for row in rows(tmp_path, "agent")] == ["quick", "crf"]
    assert [row["messages"] for row in rows(tmp_path, "bulk")] == [30, 4]
    assert rows(tmp_path, "loading")[0]["torch"] is False
    parts = ("agent", "bulk", "python", "lengths", "loading", "server")
    (f1,) = {rows(tmp_path, part)[0]["f1"] for part in parts}
    _, eager, int8 = rows(tmp_path, "python")
    assert min(f1, eager["f1"], int8["f1"]) > 0.7
    assert f"| crf | {rows(tmp_path, 'agent')[1]['f1']:.1%} |" in page.read_text()
    assert (tmp_path / "docs/plots/speed.svg").exists()


def test_the_gpu_command_runs_small_without_one(tmp_path):
    main(["gpu", "--small", "--docs", str(tmp_path / "docs")])
    checks = rows(tmp_path, "checks", "gpu")
    assert {row["system"] for row in checks} > {*PRESETS}
    assert all(row["passed"] for row in checks)
    timed = rows(tmp_path, "training", "gpu") + rows(tmp_path, "answering", "gpu")
    assert sum("speedup" in row for row in timed) == 7
