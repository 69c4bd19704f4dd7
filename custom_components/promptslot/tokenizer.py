"""From words to the tokens that a network reads."""

import functools
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from tokenizers import Tokenizer

from promptslot.prompts import BLANK
from promptslot.words import Word, split_words

MAX_QUESTION_TOKENS = 32
MAX_PROMPT_TOKENS = 48
MAX_WORD_TOKENS = 12  # a longer word, such as a link, is read by its two ends
_MAX_WORD_CHARACTERS = 80
# The tokens that open, close, mask and stand for the unknown. GPT-2 closes with a line break.
_ROBERTA_SPECIAL = ("<s>", "</s>", "<mask>", "<unk>")
_GPT2_SPECIAL = ("<|endoftext|>", "Ċ", "_", "?")


@dataclass(frozen=True)
class TokenSequence:
    """A form's question, if there is one, and then the message."""

    tokens: list[int]
    first_tokens: list[int]  # where in `tokens` each word of the message begins
    last_tokens: list[int]
    words: Sequence[Word] = ()
    question: str | None = None


class WordTokenizer:
    """Tokenizes each word on its own, so that no token straddles two words."""

    def __init__(self, subwords: Tokenizer) -> None:
        self.subwords = subwords
        special = _GPT2_SPECIAL if subwords.token_to_id("<mask>") is None else _ROBERTA_SPECIAL
        self.opening, self.closing, self.mask, self.unknown = map(subwords.token_to_id, special)
        self._cached = functools.lru_cache(maxsize=50_000)(self._tokenize_word)

    def tokenize(self, words: Sequence[Word]) -> list[tuple[int, ...]]:
        """The tokens of each word."""
        return [
            self._cached(word.text[:_MAX_WORD_CHARACTERS], not n or words[n - 1].end < word.start)
            for n, word in enumerate(words)
        ]

    def tokens(self, text: str) -> list[int]:
        return [token for word in self.tokenize(split_words(text)) for token in word]

    def message(self, words: Sequence[Word], question: str | None = None) -> TokenSequence:
        tokens = [self.opening]
        if question:
            tokens += [*self.tokens(question)[-MAX_QUESTION_TOKENS:], self.closing]
        first_tokens, last_tokens = [], []
        for own in self.tokenize(words):
            first_tokens.append(len(tokens))
            tokens += own
            last_tokens.append(len(tokens) - 1)
        return TokenSequence([*tokens, self.closing], first_tokens, last_tokens, words, question)

    def prompt(self, sentence: str) -> list[int]:
        """A prompt for RoBERTa, with its mask token for the blank."""
        before, blank, after = sentence.partition(BLANK)
        tokens = self.tokens(before)[-MAX_PROMPT_TOKENS:] + [self.mask] * bool(blank)
        tokens = (tokens + self.tokens(after))[: MAX_PROMPT_TOKENS + 1]
        return [self.opening, *tokens, self.closing]

    def _tokenize_word(self, word: str, spaced: bool) -> tuple[int, ...]:
        word = unicodedata.normalize("NFKC", word.encode(errors="replace").decode())
        word = word.replace("’", "'")
        # The backbone knows "Dublin" and "Paris" better than "dub-lin" and "PAR-IS".
        casings = [word, word.lower(), word.capitalize()] if not word.istitle() else [word]
        choices = (
            self.subwords.encode(" " * spaced + casing, add_special_tokens=False).ids
            for casing in dict.fromkeys(casings)
        )
        tokens = min(choices, key=len) or [self.unknown]
        if len(tokens) > MAX_WORD_TOKENS:
            tokens = tokens[: MAX_WORD_TOKENS // 2] + tokens[-MAX_WORD_TOKENS // 2 :]
        return tuple(tokens)
