"""Starting the network from a pretrained RoBERTa."""

import logging
from dataclasses import dataclass
from typing import Any

import torch
from tokenizers import Tokenizer, pre_tokenizers

from promptslot.embeddings import Embeddings
from promptslot.errors import ModelError
from promptslot.folder import ModelFolder
from promptslot.network import APART, Layer, Network, Shape
from promptslot.prompts import BLANK
from promptslot.runtimes.pytorch import load_network
from promptslot.schema import Schema
from promptslot.words import Speller
from promptslot_training.settings import Settings

_KINDS = ("roberta", "xlm-roberta", "camembert")
_MAX_PROMPT_TOKENS = 48
_LAYER_PARTS = {
    "merge": "attention.output.dense",
    "merge_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "narrow_norm": "output.LayerNorm",
}


@dataclass(frozen=True)
class Start:
    """Everything that is needed to turn text into scores."""

    speller: Speller
    embeddings: Embeddings
    network: Network


def start_from_backbone(settings: Settings, schema: Schema) -> Start:
    assert settings.backbone and settings.layers
    pretrained, tokenizer = _load(settings.backbone, settings.layers)
    torch.manual_seed(settings.seed)
    speller = Speller(tokenizer)
    embeddings = Embeddings.quantise(pretrained.embeddings.word_embeddings.weight.detach().numpy())
    prompts = [
        _spell_prompt(speller, blank.prompt.sentence(settings.style)) for blank in schema.blanks
    ]
    config, first_position = pretrained.config, pretrained.config.pad_token_id + 1
    shape = Shape(
        n_layers=config.num_hidden_layers,
        width=config.hidden_size,
        inner_width=config.intermediate_size,
        n_heads=config.num_attention_heads,
        n_positions=config.max_position_embeddings - first_position,
        n_intents=len(schema.intents),
        n_blanks=max(1, len(prompts)),
        n_prompt_tokens=max(map(len, prompts), default=1),
    )
    network = Network(shape, dropout=0.1).eval()
    with torch.no_grad():
        inputs = pretrained.embeddings
        positions = inputs.position_embeddings.weight[first_position:]
        network.positions.weight.copy_(positions + inputs.token_type_embeddings.weight[0])
        network.input_norm.load_state_dict(inputs.LayerNorm.state_dict())
        for layer, source in zip(network.layers, pretrained.encoder.layer, strict=True):
            _copy_layer(source, layer)  # type: ignore[arg-type]
        top_query = pretrained.encoder.layer[-1].attention.self.query
        network.heads["query"].load_state_dict(top_query.state_dict())
        start = Start(speller, embeddings, network)
        _store_prompts(start, prompts, schema)
    return start


@torch.no_grad()
def carry_over(earlier: ModelFolder, network: Network, schema: Schema) -> None:
    """Take an earlier model's weights, with those of each intent and blank that it also had."""
    old, old_schema = load_network(earlier), Schema.from_dict(earlier.config["schema"])
    for part in ("input_norm", "layers", "heads.query", "heads.word", "heads.blank"):
        network.get_submodule(part).load_state_dict(old.get_submodule(part).state_dict())
    network.asked_offsets.copy_(old.asked_offsets)
    for n, intent in enumerate(schema.intents):
        if intent in old_schema.intents:
            for name in ("heads.intent.weight", "heads.intent.bias"):
                row = old.get_parameter(name)[old_schema.intents.index(intent)]
                network.get_parameter(name)[n] = row
    for n, blank in enumerate(schema.blanks):
        if (m := old_schema.nearest_blank(blank.slot, blank.intent)) is not None:
            network.blank_offsets[n] = old.blank_offsets[m]
            offset = old.entity_offsets[old.blank_entities[m]]
            network.entity_offsets[network.blank_entities[n]] = offset


def _load(name: str, n_layers: int) -> tuple[Any, Tokenizer]:
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    logging.getLogger("httpx").setLevel(logging.WARNING)  # Rasa would print each request
    try:
        config = transformers.AutoConfig.from_pretrained(name)
        if config.model_type not in _KINDS:
            raise ModelError(f"backbone '{name}' is a {config.model_type}; expected a RoBERTa")
        config.num_hidden_layers = min(n_layers, config.num_hidden_layers)
        tokenizer = transformers.AutoTokenizer.from_pretrained(name).backend_tokenizer
        model = transformers.AutoModel.from_pretrained(
            name, config=config, add_pooling_layer=False, dtype=torch.float32
        )
    except ModelError:
        raise
    except Exception as error:  # the hub, its HTTP client and the file readers share no base class
        cause = str(error).strip().partition("\n")[0]
        raise ModelError(
            f"cannot load backbone '{name}' (with no network, give a local folder): {cause}"
        ) from error
    if isinstance(tokenizer.pre_tokenizer, pre_tokenizers.ByteLevel):
        tokenizer.pre_tokenizer.add_prefix_space = False  # the speller says where spaces are
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return model, tokenizer


def _copy_layer(source: Any, layer: Layer) -> None:
    attention = source.attention.self
    projections = (attention.query, attention.key, attention.value)
    layer.project.weight.copy_(torch.cat([part.weight for part in projections]))
    layer.project.bias.copy_(torch.cat([part.bias for part in projections]))
    for ours, theirs in _LAYER_PARTS.items():
        layer.get_submodule(ours).load_state_dict(source.get_submodule(theirs).state_dict())


def _spell_prompt(speller: Speller, sentence: str) -> list[int]:
    before, after = (speller.tokens(part) for part in sentence.split(BLANK))
    kept = [*before[-_MAX_PROMPT_TOKENS:], speller.mask, *after][: _MAX_PROMPT_TOKENS + 1]
    return [speller.opening, *kept, speller.closing]


def _store_prompts(start: Start, prompts: list[list[int]], schema: Schema) -> None:
    """Encode each prompt once. Its words never see a message, so this holds for good."""
    network = start.network
    network.prompt_mask.fill_(APART)
    entities: dict[str, int] = {}
    for n, (tokens, blank) in enumerate(zip(prompts, schema.blanks, strict=True)):
        embedded = torch.from_numpy(start.embeddings.look_up(tokens))
        states = network.embed(embedded, torch.arange(len(tokens)))
        for layer in network.layers:
            network.prompt_states[n] = states[tokens.index(start.speller.mask)]
            states, keys, values = layer(states, torch.zeros(1))
        network.prompt_keys[n, :, : len(tokens)] = keys
        network.prompt_values[n, :, : len(tokens)] = values
        network.prompt_mask[n, : len(tokens)] = 0
        network.blank_entities[n] = entities.setdefault(blank.slot.entity, len(entities))
