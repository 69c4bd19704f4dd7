"""Reading a pretrained transformer, from Hugging Face or from one of our own models."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

import torch
from tokenizers import pre_tokenizers
from torch import Tensor

from promptslot.errors import ModelError
from promptslot.folder import WEIGHTS, ModelFolder, is_model
from promptslot.models import MODELS
from promptslot.models.backbone import Backbone, Embeddings, Shape
from promptslot.models.transformer import load_weights
from promptslot.tokenizer import WordTokenizer

Weights = dict[str, Tensor]  # by our networks' names

_EXPECTED = {"backbone": "a RoBERTa or a GPT-2", "sentence_encoder": "a BERT or a RoBERTa"}
_ROBERTA_PARTS = {
    "output": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "feed_forward_norm": "output.LayerNorm",
}
_GPT2_PARTS = {
    "qkv": "attn.c_attn",
    "output": "attn.c_proj",
    "attention_norm": "ln_1",
    "up": "mlp.c_fc",
    "down": "mlp.c_proj",
    "feed_forward_norm": "ln_2",
}


class _Family(NamedTuple):
    architecture: str
    convert: Callable[[Any], Weights]
    embedding_bits: int = 8


def architecture_of(name: str, role: str = "backbone") -> str:
    if is_model(name):
        return MODELS[ModelFolder(name).preset].architecture
    with _hub(name, role) as transformers:
        kind = transformers.AutoConfig.from_pretrained(name).model_type
    if kind not in _FAMILIES:
        raise ModelError(f"{role} '{name}' is a {kind}; expected {_EXPECTED[role]}")
    return _FAMILIES[kind].architecture


def from_model(folder: ModelFolder, n_layers: int | None) -> tuple[Backbone, Weights]:
    backbone = Backbone.from_folder(folder)
    shape = backbone.shape
    shape = replace(shape, n_layers=min(n_layers or shape.n_layers, shape.n_layers))
    return replace(backbone, shape=shape), load_weights(folder.read(WEIGHTS))


@torch.no_grad()
def from_hub(name: str, n_layers: int | None, role: str = "backbone") -> tuple[Backbone, Weights]:
    with _hub(name, role) as transformers:
        config = transformers.AutoConfig.from_pretrained(name)
        config.num_hidden_layers = min(
            n_layers or config.num_hidden_layers, config.num_hidden_layers
        )
        tokenizer = transformers.AutoTokenizer.from_pretrained(name).backend_tokenizer
        answers = any("QuestionAnswering" in kind for kind in config.architectures or ())
        loader = transformers.AutoModelForQuestionAnswering if answers else transformers.AutoModel
        model = loader.from_pretrained(name, config=config, dtype=torch.float32)
    if isinstance(tokenizer.pre_tokenizer, pre_tokenizers.ByteLevel):
        tokenizer.pre_tokenizer.add_prefix_space = False  # WordTokenizer adds the spaces
    tokenizer.no_padding()
    tokenizer.no_truncation()

    family = _FAMILIES[config.model_type]
    weights = family.convert(model.base_model)
    if answers:
        starts, ends = model.qa_outputs.weight
        weights["span_weights"] = torch.stack([starts, torch.zeros_like(starts), ends], dim=1)
    shape = Shape(
        n_layers=config.num_hidden_layers,
        width=config.hidden_size,
        inner_width=len(weights["layers.0.up.bias"]),
        n_heads=config.num_attention_heads,
        n_positions=len(weights["positions.weight"]),
        n_intents=0,
    )
    table = model.get_input_embeddings().weight.detach().numpy()
    embeddings = Embeddings.quantise(table, family.embedding_bits)
    return Backbone(WordTokenizer(tokenizer), embeddings, shape), weights


@contextmanager
def _hub(name: str, role: str) -> Iterator[Any]:
    import transformers
    from transformers.utils import logging as hub_logging

    loggers = [logging.getLogger("transformers"), logging.getLogger("httpx")]
    levels = [logger.level for logger in loggers]
    had_bars = hub_logging.is_progress_bar_enabled()
    hub_logging.disable_progress_bar()
    for logger in loggers:
        logger.setLevel(logging.ERROR)  # Rasa would print each request and each unused weight
    try:
        yield transformers
    except Exception as error:  # the hub, its HTTP client and the file readers share no base class
        cause = str(error).strip().partition("\n")[0]
        raise ModelError(
            f"cannot load {role} '{name}' (with no network, give a local folder): {cause}"
        ) from error
    finally:
        for logger, level in zip(loggers, levels, strict=True):
            logger.setLevel(level)
        if had_bars:
            hub_logging.enable_progress_bar()


def _roberta_weights(model: Any) -> Weights:
    inputs = model.embeddings
    first = getattr(inputs, "padding_idx", -1) + 1  # RoBERTa's positions follow it; BERT has none
    positions = inputs.position_embeddings.weight[first:]
    weights = {"positions.weight": positions + inputs.token_type_embeddings.weight[0]}
    weights |= inputs.LayerNorm.state_dict(prefix="input_norm.")
    for n, layer in enumerate(model.encoder.layer):
        attention = layer.attention.self
        for kind in ("weight", "bias"):
            parts = (attention.query, attention.key, attention.value)
            weights[f"layers.{n}.qkv.{kind}"] = torch.cat([getattr(p, kind) for p in parts])
        for ours, theirs in _ROBERTA_PARTS.items():
            weights |= layer.get_submodule(theirs).state_dict(prefix=f"layers.{n}.{ours}.")
    return weights


def _gpt2_weights(model: Any) -> Weights:
    weights = {"positions.weight": model.wpe.weight} | model.ln_f.state_dict(prefix="input_norm.")
    for n, layer in enumerate(model.h):
        for ours, theirs in _GPT2_PARTS.items():
            own = layer.get_submodule(theirs).state_dict(prefix=f"layers.{n}.{ours}.")
            weights |= {name: weight.t() for name, weight in own.items()}  # stored input first
    return weights


_FAMILIES = {  # by Hugging Face's `model_type`
    **dict.fromkeys(("roberta", "xlm-roberta", "camembert"), _Family("RoBERTa", _roberta_weights)),
    "bert": _Family("BERT", _roberta_weights),
    # Its table is also its language-model head, whose inputs would magnify coarse rounding.
    "gpt2": _Family("GPT-2", _gpt2_weights, embedding_bits=16),
}
