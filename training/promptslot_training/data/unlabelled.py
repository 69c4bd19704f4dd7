"""Messages without labels, such as a bot's logs."""

import json
import logging
import random
from pathlib import Path

from promptslot.errors import DataError
from promptslot.files import MAX_FILE_BYTES
from promptslot.windows import MAX_WINDOW_WORDS
from promptslot.words import split_words

logger = logging.getLogger(__name__)

MAX_MESSAGES = 20_000
_MAX_CHARACTERS = 1_000


def read_unlabelled(path: Path) -> list[str]:
    """A message on each line: as it is, or as the `text` of a JSON object.

    Repeats, `/intent` commands and messages longer than an example may be are left out.
    """
    lines = read_lines(path)
    texts = {_text_of(line.strip(), f"{path}:{n}") for n, line in enumerate(lines, start=1)}
    messages = sorted(text for text in texts if 0 < len(text) <= _MAX_CHARACTERS and text[0] != "/")
    if len(messages) > MAX_MESSAGES:
        logger.info("Using %d of the %d unlabelled messages.", MAX_MESSAGES, len(messages))
        messages = random.Random(0).sample(messages, MAX_MESSAGES)
    messages = [text for text in messages if 0 < len(split_words(text)) <= MAX_WINDOW_WORDS]
    if not messages:
        raise DataError(f"{path}: there is no message in it; expected one on each line")
    return messages


def read_lines(path: Path) -> list[str]:
    """Of a text file in UTF-8 or UTF-16."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise DataError(f"{path}: larger than {MAX_FILE_BYTES // 10**6} MB; give a sample")
        content = path.read_bytes()
        return content.decode(json.detect_encoding(content)).splitlines()
    except OSError as error:
        raise DataError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise DataError(f"{path}:{line}: {error.reason}; save the file as UTF-8 text") from error


def _text_of(line: str, place: str) -> str:
    if not line.startswith('{"'):
        return line
    try:
        return json.loads(line)["text"].strip()
    except (ValueError, KeyError, AttributeError, RecursionError) as error:
        raise DataError(f'{place}: expected JSON such as {{"text": "table for two"}}') from error
