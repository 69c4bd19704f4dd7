"""Peers for timing: our models' work done in plain transformers, and the tagger in int8 ONNX."""

import logging
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import safetensors.numpy
import torch
import transformers
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer
from torch.nn.utils.rnn import pad_sequence

from promptslot import Parse, SlotFiller
from promptslot.folder import EMBEDDINGS, TOKENIZER, ModelFolder
from promptslot.prompts import BLANK
from promptslot.schema import Blank, Schema
from promptslot_training.benchmarks.figures import Figure
from promptslot_training.benchmarks.synthetic import Size, config_of
from promptslot_training.benchmarks.systems.tagger import Scorer, Tagger
from promptslot_training.benchmarks.timing import in_turns


class Eager:
    """A network of a model's shape, given the same tokens to read and as many to write.

    Its weights are random, which costs the same. It is told the intent, and decodes no spans.
    """

    def __init__(self, model: Path, device: str) -> None:
        folder = ModelFolder(model)
        self._settings, self._device = folder.config["settings"], device
        self._schema = Schema.from_dict(folder.config["schema"])
        self._tokenizer = Tokenizer.from_buffer(folder.read(TOKENIZER))
        self.generates = self._settings["preset"] == "gpt2"
        shape = folder.config["shape"]
        n_tokens = len(safetensors.numpy.load(folder.read(EMBEDDINGS))["codes"])
        size = Size(shape["n_layers"], shape["width"], n_tokens)
        kind = "AutoModelForCausalLM" if self.generates else "AutoModelForQuestionAnswering"
        self._model = getattr(transformers, kind).from_config(config_of(self.generates, size))
        self._model.to(device, torch.half if device == "cuda" else torch.float).eval()
        self.name = "`generate` on each prompt" if self.generates else "eager transformers"

    @torch.inference_mode()
    def repeat(self, parses: Sequence[Parse]) -> None:
        """Do the work that gave these parses: in one batch, unless it is generation."""
        if self.generates:
            for parse in parses:
                for blank in self._blanks(parse):
                    self._generate(parse, blank)
            return
        texts: list[Any] = [parse.text for parse in parses]
        if self._settings["preset"] == "reader":
            texts = [(self._prompt(b), p.text) for p in parses for b in self._blanks(p)] or texts
        rows = [torch.tensor(one.ids) for one in self._tokenizer.encode_batch(texts)]
        padding = self._model.config.pad_token_id
        tokens = pad_sequence(rows, True, padding).to(self._device)
        self._model(tokens, attention_mask=tokens != padding).start_logits.cpu()

    def _blanks(self, parse: Parse) -> list[Blank]:
        return [self._schema.blanks[n] for n in self._schema.blanks_to_fill(parse.intent.name)]

    def _prompt(self, blank: Blank) -> str:
        return blank.prompt.sentence(self._settings["style"]).partition(BLANK)[0].strip()

    def _generate(self, parse: Parse, blank: Blank) -> None:
        answer = "".join(f" {span.text}" for span in parse.entities if span.slot == blank.slot)
        n_new = len(self._tokenizer.encode(answer).ids) + 1  # the last token says "that is all"
        prompt = self._tokenizer.encode(f"{parse.text} {self._prompt(blank)}").ids
        tokens = torch.tensor([prompt], device=self._device)
        lengths = {"min_new_tokens": n_new, "max_new_tokens": n_new}
        mask = torch.ones_like(tokens)
        self._model.generate(tokens, attention_mask=mask, pad_token_id=0, **lengths).cpu()


class _Probabilities(torch.nn.Module):
    def __init__(self, tagger: Tagger) -> None:
        super().__init__()
        self.tagger = tagger

    def forward(self, tokens: torch.Tensor) -> list[torch.Tensor]:
        # A ready mask is used as it is, so that tracing does not fix the number of tokens.
        scores = self.tagger(tokens, torch.zeros_like(tokens, dtype=torch.float)[:, None, None])
        return [own[0].softmax(-1) for own in scores]


def in_int8(tagger: Tagger) -> Scorer:
    """The usual recipe: export, then ONNX Runtime's dynamic quantisation."""
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        whole, small = Path(scratch, "fp32.onnx"), Path(scratch, "int8.onnx")
        torch.onnx.export(
            _Probabilities(tagger).eval(),
            (torch.full((1, 9), 5),),
            whole,
            input_names=["tokens"],
            dynamic_axes={"tokens": {1: "n"}},
            opset_version=17,
            dynamo=False,
        )
        logging.disable(logging.WARNING)  # the quantiser gives advice through the root logger
        try:
            options = {"per_channel": True, "reduce_range": True, "weight_type": QuantType.QInt8}
            quantize_dynamic(whole, small, op_types_to_quantize=["MatMul"], **options)
        finally:
            logging.disable(logging.NOTSET)
        settings = onnxruntime.SessionOptions()
        settings.intra_op_num_threads = torch.get_num_threads()
        settings.add_session_config_entry("session.force_spinning_stop", "1")  # as ours does
        session = onnxruntime.InferenceSession(small, settings, ["CPUExecutionProvider"])
    return lambda tokens: session.run(None, {"tokens": np.array([tokens], dtype=np.int64)})


def beside_eager(model: Path, filler: SlotFiller, parses: list[Parse], device: str) -> list[Figure]:
    """One message at a time: our row, and that of plain transformers."""
    eager = Eager(model, device)
    calls = {"ours": lambda one: filler.parse(one.text), "peer": lambda one: eager.repeat([one])}
    ours, peer = (
        own.latency() | {"messages": len(parses)} for own in in_turns(calls, parses).values()
    )
    speedup = peer["median_ms"] / ours["median_ms"]
    return [ours | {"speedup": speedup}, {"system": eager.name, **peer}]
