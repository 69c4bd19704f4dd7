import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tokenizers import Tokenizer

from promptslot.tokenizer import MAX_WORD_TOKENS, WordTokenizer
from promptslot.windows import cut_windows
from promptslot.words import split_parts, split_words

seeded = settings(max_examples=200, derandomize=True, deadline=None)


@pytest.fixture(scope="module")
def tokenizer(tiny_model):
    return WordTokenizer(Tokenizer.from_file(str(tiny_model / "tokenizer.json")))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("9/10, or 4.5?", "9 / 10 , or 4.5 ?"),
        ("at 7:30pm.", "at 7:30pm ."),
        ("Adele's, don't, O'Hare", "Adele 's , don't , O'Hare"),
        ("a.b@example.org, www.example.org/?a.", "a.b@example.org , www.example.org/?a ."),
        ("Maid-Rite", "Maid - Rite"),
        ("cafe\u0301👩‍👩‍👧ok", "cafe\u0301 👩‍👩‍👧 ok"),
        ("去北京abc", "去 北 京 abc"),
        ("\u200b \x00", ""),
    ],
)
def test_where_words_end(text, words):
    assert [word.text for word in split_words(text)] == words.split()


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("7kg 2.5l 4stars x2 room12", "7 kg 2.5 l 4 stars x 2 room 12"),
        ("l'eau qu’il Ankara'ya", "l' eau qu’ il Ankara 'ya"),
        ("KD83LA U2 don't we'll I'm O'Hare", "KD83LA U2 don't we'll I'm O'Hare"),
    ],
)
def test_where_a_word_has_two_parts(text, parts):
    assert [part.text for part in split_parts(split_words(text))] == parts.split()


@seeded
@given(st.text() | st.text(st.sampled_from("lx1é'. ")))
def test_words_hold_their_own_offsets(text):
    words = split_parts(split_words(text))
    assert all(text[word.start : word.end] == word.text for word in words)
    assert all(a.end <= b.start for a, b in itertools.pairwise(words))


@seeded
@given(st.text(st.sampled_from("ab1é'. -")))
def test_no_letter_is_lost_and_no_run_of_letters_is_cut(text):
    words = split_words(text)
    assert "".join(word.text for word in words) == text.replace(" ", "")
    assert not any(text[w.end - 1 : w.end + 1].isalnum() for w in words if w.end < len(text))


@seeded
@given(text=st.text(st.characters()))
def test_any_word_can_be_tokenized(tokenizer, text):
    words = split_words(f"{text} \ud83d {'x' * 500}")
    assert all(1 <= len(tokens) <= MAX_WORD_TOKENS for tokens in tokenizer.tokenize(words))


def test_a_name_is_cased_as_the_backbone_knows_it_best(tokenizer):
    assert tokenizer.tokens("dublin") == tokenizer.tokens("DUBLIN") == tokenizer.tokens("Dublin")


@seeded
@given(parts=st.lists(st.sampled_from(["table", "qzxjkvwqzxjkvw", ".", "St.", "?"]), min_size=1))
def test_each_word_belongs_to_exactly_one_window(tokenizer, parts):
    text = " ".join(parts * 5)
    words = split_words(text)
    sizes = list(map(len, tokenizer.tokenize(words)))
    windows = cut_windows(text, words, sizes, n_words=12, n_positions=128)
    assert all(len(window.words) <= 12 for window in windows)
    for word in words:
        assert sum(w.start <= word.start < w.end and word in w.words for w in windows) == 1
