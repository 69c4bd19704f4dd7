"""Both models, before and after fine-tuning. A stage that has been done is not done again."""

import hashlib
import json
import logging
import shutil
import time
from dataclasses import asdict
from pathlib import Path
from statistics import fmean

import torch

from promptslot.prompts import STYLES
from promptslot_training.benchmarks.figures import Figure, Figures
from promptslot_training.benchmarks.paper.gpt2 import Gpt2
from promptslot_training.benchmarks.paper.language_model import LanguageModel
from promptslot_training.benchmarks.paper.measures import Answer, bleu_signature, compare, summarise
from promptslot_training.benchmarks.paper.recipe import Recipe
from promptslot_training.benchmarks.paper.roberta import Roberta
from promptslot_training.benchmarks.paper.text import Line, lines_of, split
from promptslot_training.benchmarks.tasks import snips_prompts
from promptslot_training.data.snips import read_snips

logger = logging.getLogger(__name__)

_STAGES = ("untuned", "tuned")
_WATCHED_LINES = 80  # of each style, for the perplexity of whole lines


class Experiment:
    """Its text, answers and checkpoints lie in a folder of `work` that is named for its inputs."""

    def __init__(self, recipe: Recipe, snips: str | None, work: Path) -> None:
        examples, _ = read_snips(snips)
        train, held_out = split(examples, recipe.train, recipe.held_out, recipe.seed)
        prompts = snips_prompts()
        self.recipe, self.n_sentences = recipe, {"train": len(train), "held_out": len(held_out)}
        self.train = [line for style in STYLES for line in lines_of(train, prompts, style)]
        self.held_out = {style: lines_of(held_out, prompts, style) for style in STYLES}
        texts = {
            name: "".join(f"{line.text}\n" for line in lines)
            for name, lines in ({"train": self.train} | self.held_out).items()
        }
        inputs = json.dumps([asdict(recipe), texts])
        self.folder = work / hashlib.sha256(inputs.encode()).hexdigest()[:12]
        self.folder.mkdir(parents=True, exist_ok=True)
        for name, text in texts.items():
            (self.folder / f"{name}.txt").write_text(text, encoding="utf-8")
        self.stages = Figures(self.folder / "stages.json")

    def run(self, device: str) -> dict[str, Figure]:
        logger.info("The text and the models' answers are kept in %s.", self.folder)
        self._run_model("roberta", Roberta, self.recipe.roberta_epochs, device)
        self._run_model("gpt2", Gpt2, self.recipe.gpt2_epochs, device)
        return self._figures()

    def _run_model(self, name: str, kind: type[Roberta | Gpt2], epochs: int, device: str) -> None:
        left = [stage for stage in _STAGES if f"{name}/{stage}" not in self.stages.read()]
        if not left:
            return
        model, checkpoint = kind(self.recipe, device), self.folder / name
        for stage in left:
            started, curve = time.monotonic(), []
            if stage == "tuned":
                logger.info("Fine-tuning %s on %d lines...", name, len(self.train))
                curve = model.fine_tune(self.train, self._watched(), epochs, checkpoint)
            logger.info("Scoring the %s %s...", stage, name)
            done = {"answers": self._answers(model), "curve": curve, "on": _hardware(model)}
            self.stages.keep(f"{name}/{stage}", done)
            logger.info("That stage took %.0f s.", time.monotonic() - started)
        shutil.rmtree(checkpoint)

    def _watched(self) -> list[Line]:
        return [
            line
            for lines in self.held_out.values()
            for line in lines[:: -(-len(lines) // _WATCHED_LINES)]
        ]

    def _answers(self, model: LanguageModel) -> dict[str, dict[str, list[Figure]]]:
        by_way: dict[str, dict[str, list[Figure]]] = {}
        for style, lines in self.held_out.items():
            for way, answers in model.answer(lines).items():
                by_way.setdefault(way, {})[style] = [asdict(answer) for answer in answers]
        return by_way

    def _figures(self) -> dict[str, Figure]:
        figures, stages = {}, self.stages.read()
        lines = self.held_out["question"]  # the styles have the same answers in the same order
        for key, done in stages.items():
            name, stage = key.split("/")
            if done["curve"]:
                figures[f"{name}/perplexity"] = {"curve": done["curve"]}
            for way, by_style in done["answers"].items():
                answers = {style: [Answer(**one) for one in own] for style, own in by_style.items()}
                for style, own in answers.items():
                    figures[f"{way}/{stage}/{style}"] = summarise(lines, own)
                gap = compare(lines, answers["continuation"], answers["question"])
                figures[f"{way}/{stage}/gap"] = gap
        scored = stages["roberta/untuned"]["answers"]["roberta"]["question"]
        figures["run"] = {
            "recipe": asdict(self.recipe),
            "sentences": self.n_sentences,
            "train_lines": len(self.train),
            "answers": len(lines),
            "slots": len({(line.example.intent, line.label.slot) for line in lines}),
            "beyond_masks": fmean(len(one["losses"]) > self.recipe.max_masks for one in scored),
            "watched_lines": len(self._watched()),
            "bleu": bleu_signature(),
            "on": sorted({done["on"] for done in stages.values()}),
        }
        return figures


def _hardware(model: LanguageModel) -> str:
    device = torch.cuda.get_device_name() if model.device == "cuda" else "a CPU"
    return f"{device} in {'bf16' if model.in_bf16 else 'fp32'}"
