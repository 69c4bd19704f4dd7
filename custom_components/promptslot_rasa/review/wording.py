"""A message as it is shown and learnt, and the key by which its repeats are known."""

import hashlib
import re

MAX_CHARACTERS = 1_000

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_DIGITS = re.compile(r"\d+")
_PUNCTUATION = re.compile(r"[\s.,;:!?¿¡…\"“”„'‘’()。、！？]+")
_NOT_TYPED = ("/", "EXTERNAL: ")  # a button's payload, and a reminder


def cleaned(text: str) -> str:
    """On one line, without the characters that no file can hold."""
    return " ".join(_CONTROLS.sub(" ", text).split())


def is_reviewable(text: str) -> bool:
    return 0 < len(text) <= MAX_CHARACTERS and not text.startswith(_NOT_TYPED)


def key_of(text: str) -> int:
    """The same for texts that differ only in case, punctuation, spacing or their numbers."""
    return digest(_PUNCTUATION.sub("", _DIGITS.sub("0", text.casefold())) or text)


def digest(text: str) -> int:
    content = text.encode(errors="surrogatepass")
    return int.from_bytes(hashlib.blake2b(content, digest_size=8).digest(), "big") >> 1
