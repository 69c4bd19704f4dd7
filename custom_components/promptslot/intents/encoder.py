"""The sentence encoder: from texts to unit vectors, in any runtime."""

from collections.abc import Sequence

import numpy as np

from promptslot.decoding import Array, Floats
from promptslot.models.base import PackedModel

MAX_TOKENS = 160  # a longer text is read by its two ends
_PASS_TOKENS = 1024


class SentenceEncoder(PackedModel):
    def encode(self, texts: Sequence[str]) -> Floats:
        """[text, width]. Texts of about one length share a pass, so that attention pads little."""
        runs = list(map(self.tokenize, texts))
        vectors = np.empty((len(runs), self.shape.width), dtype=np.float32)
        waiting = sorted(range(len(runs)), key=lambda n: -len(runs[n]))
        first = 0
        while first < len(waiting):
            batch = waiting[first : first + _PASS_TOKENS // len(runs[waiting[first]])]
            vectors[batch] = self.runtime.fetch(self.run([runs[n] for n in batch]))
            first += len(batch)
        return vectors

    def tokenize(self, text: str) -> list[int]:
        tokens = self.tokenizer.subwords.encode(text).ids
        half = min(MAX_TOKENS, self.n_positions) // 2
        return tokens if len(tokens) <= 2 * half else tokens[:half] + tokens[-half:]

    def run(self, runs: Sequence[list[int]]) -> Array:
        inputs, owners = self.lay_out(runs)
        pooling = self.pooling(owners, len(runs))
        return self.runtime.run("read", **inputs, **self.rows(runs), pooling=pooling)[0]
