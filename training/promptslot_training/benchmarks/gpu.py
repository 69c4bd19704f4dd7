"""Check and time every preset on a GPU, with no network and no Rasa.

python -m promptslot_training.benchmarks.gpu [--small] [PART...]
"""

import argparse
import math
import os
import random
import sys
import tempfile
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import mean
from unittest.mock import patch

from promptslot import Parse, PromptslotError, Request, SlotFiller
from promptslot.folder import ModelFolder
from promptslot.runtimes import choose_device
from promptslot.runtimes.pytorch import CompiledRuntime, TorchRuntime, load_network
from promptslot_training.benchmarks.__main__ import main
from promptslot_training.benchmarks.figures import Figure, Figures, write_docs
from promptslot_training.benchmarks.speed.report import GPU_FIGURES, speed_tables, table_of
from promptslot_training.benchmarks.synthetic import Size, synthetic_examples, write_backbone
from promptslot_training.benchmarks.systems.eager import Eager, beside_eager
from promptslot_training.benchmarks.systems.tagger import BATCH_SIZE, Tagger
from promptslot_training.benchmarks.tasks import cases_of, f1_of
from promptslot_training.benchmarks.timing import in_turns, machine, stopwatch
from promptslot_training.data.corpus import Corpus
from promptslot_training.finetuning import loop
from promptslot_training.plan import make_plan
from promptslot_training.recipes import RECIPES
from promptslot_training.scoring import annotations_of
from promptslot_training.settings import NO_ENCODER, PRESETS, Settings
from promptslot_training.trainer import train

LEAST_F1 = 0.8
LEAST_AGREEMENT = 0.9
PARTS = ("checks", "training", "answering")
_TINY = Size(layers=2, width=64, n_tokens=600)
_BASE = Size(layers=12, width=768, n_tokens=50_265)  # roberta-base; GPT-2 is all but the same
_SNIPS = 7, 8, 2140  # intents, slots an intent, examples an intent
_PEER_STEPS = 300
_PEER_BATCH = 256  # messages
_N_IN_BULK = {"quick": 20_000, "reader": 2_000, "gpt2": 200}
_N_ONE_BY_ONE = {"quick": 500, "reader": 200, "gpt2": 30}


class GpuRun:
    """With `small`, every model is tiny and the timings take a handful of messages."""

    def __init__(self, work: Path, device: str, small: bool) -> None:
        self._work, self._device, self._small = work, device, small
        self._size = _TINY if small else _BASE
        self._share = 0.002 if small else 1.0
        self._corpus = Corpus(synthetic_examples(*_SNIPS[:2], self._scaled(_SNIPS[2])))
        self._backbone = cache(self._write_backbone)

    def checks(self) -> list[Figure]:
        """A tiny model of each preset must learn, and answer as it does in int8 on the CPU."""
        corpus = Corpus(synthetic_examples(2, 3, 18, filled=2))
        cases = cases_of(synthetic_examples(2, 3, 15, filled=2, seed=1))
        requests, rows = [case.request for case in cases], []
        for name, settings in self._checked_settings().items():
            with (
                patch.object(loop, "has_bf16", lambda _: False) if "fp16" in name else nullcontext()
            ):
                train(corpus, model := self._work / name, settings)
            filler = self._load(model)
            alone = [filler.parse(request.text) for request in requests]
            on_cpu = SlotFiller.load(model, "cpu", thorough=True).parse_many(requests)
            scores = {"f1": f1_of(cases, alone), "cpu_f1": f1_of(cases, on_cpu)}
            same = {
                "same_as_cpu": _agreement(alone, on_cpu),
                "same_as_alone": _agreement(alone, filler.parse_many(requests)),
            }
            passed = min(scores.values()) >= LEAST_F1 and min(same.values()) >= LEAST_AGREEMENT
            rows.append({"system": name, **scores, **same, "passed": passed})
        return rows

    def _checked_settings(self) -> dict[str, Settings]:
        checked = {}
        for preset in PRESETS:
            epochs = (20 if preset == "gpt2" else 6) * (1 if self._small else 2)
            checked[preset] = self._settings(preset, _TINY, epochs=epochs, learning_rate=3e-3)
        quick = checked["quick"]
        checked["quick, with the classifier"] = replace(quick, sentence_encoder=quick.backbone)
        if self._device == "cuda":
            checked["quick, trained in fp16"] = quick
            checked["quick, trained on the CPU"] = replace(quick, device="cpu")
        return checked

    def training(self) -> list[Figure]:
        """All the layers, on as much data as all of Snips. The peer's time is extrapolated."""
        settings, examples = self._settings("quick", self._size), self._corpus.examples
        if self._small:
            settings = self._settings("quick", self._size, epochs=0.2)
        plan = make_plan(self._corpus, settings)
        seconds, _ = stopwatch(train, self._corpus, self._work / "whole", settings)
        n_samples = plan.sampler.n_samples
        tagger = Tagger.start(str(settings.backbone), None, examples)
        sample = random.Random(0).choices(examples, k=BATCH_SIZE * self._scaled(_PEER_STEPS))
        for samples in (sample[: 2 * BATCH_SIZE], sample):  # the first warms up
            took, _ = stopwatch(tagger.fit, samples, self._device, None, 0)
        peer = took / len(sample) * n_samples
        return [
            {
                "system": "quick",
                "examples": n_samples,
                "seconds": seconds,
                "speedup": peer / seconds,
            },
            {"system": "tagger, eager transformers", "examples": n_samples, "seconds": peer},
        ]

    def answering(self) -> list[Figure]:
        """Each network at its default depth, after a few steps."""
        rows = []
        for preset, n_in_bulk in _N_IN_BULK.items():
            size = self._size._replace(
                layers=min(self._size.layers, RECIPES[preset].english.layers)
            )
            corpus = Corpus(synthetic_examples(*_SNIPS[:2], 10))
            train(corpus, model := self._work / preset, self._settings(preset, size, epochs=0.25))
            filler, eager = self._load(model), Eager(model, self._device)
            sample = random.Random(0).choices(self._corpus.examples, k=self._scaled(n_in_bulk))
            requests = [Request(example.text) for example in sample]
            filler.parse_many(requests[:_PEER_BATCH])
            seconds, parses = stopwatch(filler.parse_many, requests)
            few = parses[: self._scaled(_N_ONE_BY_ONE[preset])]
            ours, peer = beside_eager(model, filler, few, self._device)
            many = few if eager.generates else parses
            batches = [many[n : n + _PEER_BATCH] for n in range(0, len(many), _PEER_BATCH)]
            eager.repeat(batches[0][: 1 if eager.generates else None])
            peer_rate = len(many) / sum(stopwatch(eager.repeat, batch)[0] for batch in batches)
            rate, in_bulk = len(parses) / seconds, {"mode": "in bulk", "messages": len(parses)}
            rows += [
                {"system": preset, "mode": "one message", **ours},
                self._on_cpu(model, few) | {"system": f"{preset}, int8 on the CPU"},
                *(self._compiled(model, few) if preset == "quick" and not self._small else ()),
                {"mode": "one message", **peer},
                {"system": preset, **in_bulk, "rate": rate, "speedup": rate / peer_rate},
                {"system": eager.name, **in_bulk, "messages": len(many), "rate": peer_rate},
            ]
        return rows

    def _on_cpu(self, model: Path, parses: list[Parse]) -> Figure:
        filler = SlotFiller.load(model, "cpu", thorough=True)
        (timed,) = in_turns({"": filler.parse}, [parse.text for parse in parses]).values()
        return {"mode": "one message", "messages": len(parses), **timed.latency()}

    def _compiled(self, model: Path, parses: list[Parse]) -> list[Figure]:
        filler = SlotFiller(ModelFolder(model), lambda f: CompiledRuntime(load_network(f).cuda()))
        for parse in [*parses] * 2:  # each shape is compiled, and then recorded
            filler.parse(parse.text)
        ours, _ = beside_eager(model, filler, parses, self._device)
        return [{"system": "quick, compiled", "mode": "one message", **ours}]

    def _settings(self, preset: str, size: Size, **others: float) -> Settings:
        backbone = self._backbone(preset == "gpt2", _TINY if size == _TINY else self._size)
        chosen = {"backbone": backbone, "layers": size.layers, "device": self._device, **others}
        return Settings(preset, language="en", sentence_encoder=NO_ENCODER, **chosen)  # type: ignore[arg-type]

    def _write_backbone(self, generates: bool, size: Size) -> str:
        path = self._work / f"{'gpt2' if generates else 'roberta'}-{size.width}"
        write_backbone(path, generates, size, [example.text for example in self._corpus.examples])
        return str(path)

    def _load(self, model: Path) -> SlotFiller:
        """Without a GPU, the same half-precision code runs on the CPU."""

        def runtime(folder: ModelFolder) -> TorchRuntime:
            return TorchRuntime(load_network(folder).to(self._device))

        return SlotFiller(ModelFolder(model), runtime, thorough=True)  # as the peer is

    def _scaled(self, n: int) -> int:
        return max(3, math.ceil(n * self._share))


def _agreement(some: Sequence[Parse], others: Sequence[Parse]) -> float:
    return mean(
        (one.intent.name, annotations_of(one)) == (other.intent.name, annotations_of(other))
        for one, other in zip(some, others, strict=True)
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"default: {', '.join(PARTS)}")
    parser.add_argument("--small", action="store_true", help="tiny models, and a CPU will do")
    parser.add_argument("--docs", type=Path, help="keep the figures, and write the tables there")


def run(arguments: argparse.Namespace) -> None:
    if unknown := set(arguments.parts) - set(PARTS):
        raise PromptslotError(f"there is no part '{min(unknown)}'")
    try:
        device = choose_device("auto" if arguments.small else "cuda")
    except PromptslotError as error:
        raise PromptslotError(f"{error}; --small tries the code on a CPU") from None
    failed = []
    with tempfile.TemporaryDirectory() as work, patch.dict(os.environ, PROMPTSLOT_CACHE=work):
        gpu_run = GpuRun(Path(work), device, arguments.small)
        for part in arguments.parts or PARTS:
            seconds, rows = stopwatch(getattr(gpu_run, part))
            figure = {"machine": machine(device), "took": round(seconds), "rows": rows}
            print(f"{part}, in {seconds:.0f} s:\n{table_of(figure)}\n", flush=True)
            failed += [row["system"] for row in rows if row.get("passed") is False]
            if docs := arguments.docs:
                Figures(docs / GPU_FIGURES).keep(part, figure)
                write_docs(docs, speed_tables(docs))
    if failed:
        raise PromptslotError(f"the checks failed for {', '.join(failed)}")


if __name__ == "__main__":
    main(["gpu", *sys.argv[1:]])
