"""Peers that name intents with a sentence encoder, and fill no slots."""

import json
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from promptslot import Intent, Parse
from promptslot.errors import ModelError
from promptslot.folder import replacing
from promptslot.runtimes import choose_device
from promptslot_training.benchmarks.figures import Figure
from promptslot_training.benchmarks.systems.base import Control, Job

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
_DESCRIPTION, _HEAD = "description.json", "head.joblib"
_BATCH_SIZE = 64
_SETFIT_ITERATIONS = 20  # pairs of each kind for an example, as in Tunstall et al. (2022)


class _EncoderPeer(Control):
    fills_slots = False

    def describe(self, job: Job) -> Figure:
        return json.loads((job.folder / _DESCRIPTION).read_bytes())


class FrozenEncoder(_EncoderPeer):
    """Logistic regression on mean-pooled unit vectors, with each intent's name as an example.

    Its confidence is the cosine to the nearest example.
    """

    def train(self, job: Job) -> None:
        import joblib
        from sklearn.linear_model import LogisticRegression

        backbone = job.settings.get("backbone", ENCODER)
        pairs = [(example.text, example.intent) for example in self.examples(job)]
        pairs += [(name.replace("_", " "), name) for name in sorted({name for _, name in pairs})]
        texts, intents = zip(*pairs, strict=True)
        embed = _embedder(backbone, _device(job))
        starts = range(0, len(texts), _BATCH_SIZE)
        vectors = np.concatenate([embed(texts[start : start + _BATCH_SIZE]) for start in starts])
        classifier = LogisticRegression(C=100, max_iter=1000).fit(vectors, intents)
        with replacing(job.folder) as staging:
            joblib.dump((backbone, classifier, vectors), staging / _HEAD)
            _write_description(staging, backbone)

    def load_parser(self, job: Job) -> Callable[[str], Parse]:
        import joblib

        backbone, classifier, vectors = joblib.load(job.folder / _HEAD)
        embed = _embedder(backbone, _device(job))

        def parse(text: str) -> Parse:
            vector = embed([text])
            nearest = float(np.clip((vectors @ vector[0]).max(), 0, 1))
            return Parse(text, Intent(str(classifier.predict(vector)[0]), nearest))

        return parse


class SetFit(_EncoderPeer):
    """The setfit library: contrastive fine-tuning of the encoder, then logistic regression."""

    def train(self, job: Job) -> None:
        setfit = _import_setfit()
        from datasets import Dataset

        backbone, examples = job.settings.get("backbone", ENCODER), self.examples(job)
        columns = {"text": [e.text for e in examples], "label": [e.intent for e in examples]}
        model = setfit.SetFitModel.from_pretrained(backbone, device=_device(job))
        with tempfile.TemporaryDirectory() as scratch, replacing(job.folder) as staging:
            options = setfit.TrainingArguments(
                output_dir=scratch,
                num_iterations=_SETFIT_ITERATIONS,
                seed=job.seed,
                save_strategy="no",
                report_to="none",
            )
            setfit.Trainer(model, options, train_dataset=Dataset.from_dict(columns)).train()
            model.save_pretrained(staging)
            _write_description(staging, backbone)

    def load_parser(self, job: Job) -> Callable[[str], Parse]:
        model = _import_setfit().SetFitModel.from_pretrained(str(job.folder), device=_device(job))

        def parse(text: str) -> Parse:
            (chances,) = model.predict_proba([text], as_numpy=True, show_progress_bar=False)
            name = str(model.model_head.classes_[chances.argmax()])
            return Parse(text, Intent(name, float(chances.max())))

        return parse


def _embedder(backbone: str, device: str) -> Callable[[Sequence[str]], Any]:
    import torch
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    tokenizer: Any = transformers.AutoTokenizer.from_pretrained(backbone)
    encoder = transformers.AutoModel.from_pretrained(backbone).to(device).eval()

    @torch.inference_mode()
    def embed(texts: Sequence[str]) -> Any:
        batch = tokenizer(list(texts), padding=True, truncation=True, return_tensors="pt")
        batch = batch.to(device)
        states = encoder(**batch).last_hidden_state * batch["attention_mask"][..., None]
        return torch.nn.functional.normalize(states.sum(1), dim=-1).cpu().numpy()

    return embed


def _import_setfit() -> Any:
    try:
        import setfit
    except ModuleNotFoundError:
        raise ModelError("the system 'setfit' needs promptslot's extra `setfit`") from None
    return setfit


def _device(job: Job) -> str:
    return choose_device(job.settings.get("device", "auto"))


def _write_description(folder: Path, backbone: str) -> None:
    (folder / _DESCRIPTION).write_text(json.dumps({"encoder": Path(backbone).name}))
