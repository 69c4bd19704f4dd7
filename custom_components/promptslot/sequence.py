"""The token sequence that the network reads: a form's question, if any, then the message."""

from collections.abc import Sequence
from dataclasses import dataclass

from promptslot.words import Speller, Word

MAX_QUESTION_TOKENS = 32


@dataclass(frozen=True)
class TokenSequence:
    tokens: list[int]
    first_tokens: list[int]  # where in `tokens` each word of the message begins
    last_tokens: list[int]


def build_sequence(speller: Speller, words: Sequence[Word], question: str | None) -> TokenSequence:
    tokens = [speller.opening]
    if question:
        tokens += [*speller.tokens(question)[-MAX_QUESTION_TOKENS:], speller.closing]
    first_tokens, last_tokens = [], []
    for spelling in speller.spell(words):
        first_tokens.append(len(tokens))
        tokens += spelling
        last_tokens.append(len(tokens) - 1)
    return TokenSequence([*tokens, speller.closing], first_tokens, last_tokens)
