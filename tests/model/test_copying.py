from hypothesis import given, settings
from hypothesis import strategies as st

from promptslot.models.gpt2.copying import Copier, Copy
from promptslot.tokenizer import TokenSequence

END, MORE = 0, 1
words = st.lists(st.lists(st.integers(2, 4), min_size=1, max_size=2), min_size=1, max_size=5)
seeded = settings(max_examples=150, derandomize=True, deadline=None)


def copier_of(words):
    tokens, firsts, lasts = [MORE], [], []
    for word in words:
        firsts.append(len(tokens))
        tokens += word
        lasts.append(len(tokens) - 1)
    return Copier(TokenSequence([*tokens, END], firsts, lasts), END, MORE)


@seeded
@given(words, st.randoms(use_true_random=False))
def test_whatever_is_written_is_whole_words_of_the_message(words, rng):
    copier, copy, written = copier_of(words), Copy(), []
    while copy:
        token, following = rng.choice(list(copier.choices(copy).items()))
        if token in (END, MORE) and written:
            assert copier.spans(copy)
            for first, last in copier.spans(copy):
                assert [t for word in words[first : last + 1] for t in word] == written
        written = [] if token in (END, MORE) else [*written, token]
        copy = following


@seeded
@given(words, st.sets(st.integers(0, 5)))
def test_any_labelled_answer_can_be_written(words, cuts):
    edges = sorted(cut for cut in cuts if cut <= len(words))
    spans = [(first, stop - 1) for first, stop in zip(edges[::2], edges[1::2], strict=False)]
    copier, copy, reached = copier_of(words), Copy(), []
    for token in copier.answer(spans):
        if token in (END, MORE) and spans:
            reached.append(copier.spans(copy))
        copy = copier.choices(copy)[token]
    assert copy is None
    assert all(span in places for span, places in zip(spans, reached, strict=True))
