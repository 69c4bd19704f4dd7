"""The constraint on generation: an answer can only copy whole words of the message, in order."""

from typing import NamedTuple

from promptslot.tokenizer import TokenSequence

_MAX_ANSWER_WORDS = 30


class Copy(NamedTuple):
    """How far an answer has got. The words written so far may stand in several places."""

    places: tuple[tuple[int, int], ...] = ()  # each a first word, and the token that comes next
    earliest: int = 0  # the first word at which a new value may begin


class Copier:
    """`end` closes an answer, or says "nothing"; `more` closes a value when another follows."""

    def __init__(self, message: TokenSequence, end: int, more: int) -> None:
        self.end, self.more = end, more
        self._message = message
        self._word_before = {token + 1: word for word, token in enumerate(message.last_tokens)}

    def choices(self, copy: Copy) -> dict[int, Copy | None]:
        """The tokens that may come next, each with where it leads; None if that is the end."""
        tokens, starts = self._message.tokens, self._message.first_tokens
        places = copy.places or tuple(enumerate(starts))[copy.earliest :]
        going_on: dict[int, list[tuple[int, int]]] = {}
        for first, token in places:
            n_words = self._word_before.get(token, first) - first + 1
            if token < len(tokens) - 1 and not (copy.places and n_words >= _MAX_ANSWER_WORDS):
                going_on.setdefault(tokens[token], []).append((first, token + 1))
        choices: dict[int, Copy | None] = {key: Copy(tuple(own)) for key, own in going_on.items()}
        if spans := self.spans(copy):
            choices[self.end] = None
            if spans[0][1] + 1 < len(starts):
                choices[self.more] = Copy(earliest=spans[0][1] + 1)
        elif copy == Copy():
            choices[self.end] = None
        return choices

    def spans(self, copy: Copy) -> tuple[tuple[int, int], ...]:
        """The first and last word of each place at which the value could stop now."""
        ends = self._word_before
        return tuple((first, ends[token]) for first, token in copy.places if token in ends)

    def answer(self, spans: list[tuple[int, int]]) -> list[int]:
        """The tokens that write these values."""
        message, tokens = self._message, []
        for first, last in sorted(spans):
            last = min(last, first + _MAX_ANSWER_WORDS - 1)
            tokens += message.tokens[message.first_tokens[first] : message.last_tokens[last] + 1]
            tokens.append(self.more)
        return [*tokens[:-1], self.end]
