"""What a network keeps of its backbone whatever it learns: tokenizer, embeddings and shape."""

from dataclasses import dataclass

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray
from tokenizers import Tokenizer

from promptslot.decoding import Array
from promptslot.folder import EMBEDDINGS, TOKENIZER, ModelFolder
from promptslot.tokenizer import WordTokenizer


@dataclass(frozen=True)
class Shape:
    n_layers: int
    width: int
    inner_width: int
    n_heads: int
    n_positions: int
    n_intents: int
    # For a network that stores its prompts.
    n_blanks: int = 0
    n_prompt_tokens: int = 0
    match_width: int = 256


@dataclass(frozen=True)
class Embeddings:
    """Frozen and quantised. Training reads this same table, so its rounding costs no accuracy."""

    codes: Array
    scales: Array

    @classmethod
    def quantise(cls, table: NDArray[np.float32], bits: int = 8) -> "Embeddings":
        kind = np.dtype(f"int{bits}")
        scales = np.abs(table).max(axis=1, keepdims=True).clip(min=1e-8) / np.iinfo(kind).max
        return cls(np.rint(table / scales).astype(kind), scales)

    def look_up(self, tokens: Array) -> Array:
        return self.codes[tokens] * self.scales[tokens]


@dataclass(frozen=True)
class Backbone:
    tokenizer: WordTokenizer
    embeddings: Embeddings
    shape: Shape

    @classmethod
    def from_folder(cls, folder: ModelFolder, tokenizer: WordTokenizer | None = None) -> "Backbone":
        """`tokenizer` is the folder's own, if that has been loaded already."""
        return cls(
            tokenizer or WordTokenizer(Tokenizer.from_buffer(folder.read(TOKENIZER))),
            Embeddings(**safetensors.numpy.load(folder.read(EMBEDDINGS))),
            Shape(**folder.config["shape"]),
        )

    def files(self) -> dict[str, bytes]:
        return {
            TOKENIZER: self.tokenizer.subwords.to_str().encode(),
            EMBEDDINGS: safetensors.numpy.save(vars(self.embeddings)),
        }
