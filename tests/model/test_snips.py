import functools
import http.server
import json
import os
import threading
from contextlib import contextmanager

import pytest

from promptslot.errors import DataError
from promptslot_training.data.reader import read_corpus
from promptslot_training.data.snips import INTENTS, convert, read_snips


def sentence(start, value):
    return {"data": [{"text": start}, {"text": value, "entity": "thing"}]}


@pytest.fixture
def source(tmp_path):
    """Files in the publisher's format, with its traps."""
    for intent in INTENTS:
        pool = [sentence(f"{intent} {n}\n", " padded ") for n in range(5)]
        files = {
            f"train_{intent}.json": [*pool, sentence("Held out ", intent)],
            f"train_{intent}_full.json": [pool[0], sentence("a \ud83c\udf55 ", intent)],
            f"validate_{intent}.json": [sentence("held out ", intent)],
        }
        (tmp_path / "source" / intent).mkdir(parents=True)
        for name, entries in files.items():
            text = json.dumps({intent: entries}, ensure_ascii=False)
            (tmp_path / "source" / intent / name).write_bytes(text.encode(errors="surrogatepass"))
    return tmp_path / "source"


@contextmanager
def serving(folder):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def test_conversion_keeps_spans_and_leaves_test_sentences_out(source, tmp_path):
    assert convert(str(source), tmp_path / "out") == (7 * 6, 7)
    examples = read_corpus([tmp_path / "out/train.yml"]).examples
    values = {e.text: e.text[a.start : a.end] for e in examples for a in e.annotations}
    assert values["a 🍕 RateBook"] == "RateBook"
    assert values["RateBook 3\n padded"] == "padded"


def test_a_sample_follows_its_seed(source):
    first, again, other = (read_snips(str(source), 2, seed)[0] for seed in (0, 0, 1))
    assert len(first) == 14
    assert first == again != other


def test_a_damaged_file_is_named(source, tmp_path):
    (source / "RateBook/validate_RateBook.json").write_text('{"RateBook": [')
    with pytest.raises(DataError, match=r"validate_RateBook\.json is not a Snips file"):
        convert(str(source), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_download_must_match_its_checksum(source):
    with serving(source) as url, pytest.raises(DataError, match="does not match its checksum"):
        read_snips(url)


def test_a_failed_download_says_how_to_do_without(tmp_path):
    with serving(tmp_path) as url, pytest.raises(DataError, match=r"cannot download.*SNIPS_DIR"):
        read_snips(url)


@pytest.mark.skipif(not os.environ.get("SNIPS_DIR"), reason="needs the benchmark in SNIPS_DIR")
def test_the_publishers_files_pass_their_checksums():
    with serving(os.environ["SNIPS_DIR"]) as url:
        train, test = read_snips(url, per_intent=70)
    assert (len(train), len(test)) == (490, 700)
