"""Data of any shape, and backbones with random weights, for timings that need no network."""

import random
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from promptslot import Slot
from promptslot_training.data.corpus import Annotation, Example

_THINGS = (
    "apple bridge cloud desk engine field glass horse island jacket king lake map night ocean paper"
    " queen river stone table uncle village window yard bird castle door forest garden hill"
)
_KINDS = "red old small cold fast dark soft round green quiet heavy long"
_NAMES = [f"{kind} {thing}" for thing, kind in product(_THINGS.split(), _KINDS.split())]
_VALUES_A_SLOT = 3


class Size(NamedTuple):
    layers: int
    width: int
    n_tokens: int


def synthetic_examples(
    n_intents: int, n_slots: int, per_intent: int, filled: int = 3, seed: int = 0
) -> list[Example]:
    """Messages such as "please get red apple with 4 and 17 today", which a tiny model can learn.

    Every intent has the same `n_slots` slots, of which a message fills `filled`.
    """
    rng, examples = random.Random(seed), []
    for name in _NAMES[:: len(_NAMES) // n_intents][:n_intents]:
        for n in range(per_intent):
            text, labels = f"{rng.choice(('please', 'now', 'can you'))} get {name}", []
            slots = [(n * filled + k) % n_slots for k in range(filled)]
            for slot in rng.sample(slots, filled):
                text += f" {rng.choice(('with', 'and', 'for', 'at the'))} "
                value = str(slot * _VALUES_A_SLOT + rng.randrange(_VALUES_A_SLOT))
                entity = _NAMES[slot * 13 % len(_NAMES)].replace(" ", "_")
                labels.append(Annotation(Slot(entity), len(text), len(text) + len(value)))
                text += value
            text += " " + " ".join(rng.sample(("thanks", "soon", "today", "again", "ok"), 2))
            examples.append(Example(text, name.replace(" ", "_"), tuple(labels)))
    return examples


def write_backbone(path: Path, generates: bool, size: Size, texts: Sequence[str]) -> None:
    """A GPT-2 or a RoBERTa that knows the words of `texts`, and has learnt nothing."""
    import torch
    import transformers

    transformers.logging.disable_progress_bar()
    kind = transformers.GPT2Tokenizer if generates else transformers.RobertaTokenizer
    prompt_words = f"the which is {_THINGS} {_KINDS} {_KINDS.title()}"
    spaced = [f" {text}" for text in (*texts, prompt_words)]
    tokenizer = kind().train_new_from_iterator(spaced, size.n_tokens, show_progress=False)
    tokenizer.save_pretrained(path)
    torch.manual_seed(0)
    model = transformers.AutoModel.from_config(config_of(generates, size))
    if generates:  # the table is the frozen output layer too, and must be able to favour a token
        torch.nn.init.normal_(model.get_input_embeddings().weight, std=2 / size.width**0.5)
    model.save_pretrained(path)


def config_of(generates: bool, size: Size) -> object:
    import transformers

    shape = {
        "vocab_size": size.n_tokens,
        "num_hidden_layers": size.layers,
        "hidden_size": size.width,
        "num_attention_heads": max(2, size.width // 64),
    }
    if generates:
        return transformers.GPT2Config(**shape, bos_token_id=0, eos_token_id=0)
    return transformers.RobertaConfig(
        **shape, intermediate_size=4 * size.width, max_position_embeddings=514, layer_norm_eps=1e-5
    )
