"""The parts of the speed benchmark that need no Rasa."""

import json
import tempfile
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

from promptslot import SlotFiller
from promptslot.prompts import made_prompt, write_prompts
from promptslot_training.benchmarks.figures import Figure
from promptslot_training.benchmarks.speed.run import SpeedRun, run_command
from promptslot_training.benchmarks.speed.server import compare
from promptslot_training.benchmarks.synthetic import synthetic_examples
from promptslot_training.benchmarks.timing import in_turns, median_ms, stopwatch, with_speedups
from promptslot_training.data.corpus import Corpus
from promptslot_training.plan import make_plan
from promptslot_training.settings import Settings
from promptslot_training.trainer import train

_PROMPTED = {"reader": 100, "gpt2": 35}  # with the number of messages that the slow peer is given
_LENGTHS = (3, 10, 100, 1000)
# Intents, slots an intent, and examples an intent.
_SHAPES = ((7, 5, 70), (150, 5, 70), (7, 300, 70), (7, 5, 700))
_FEW_SAMPLES = 40
_PROBE = """
import json, sys, time
started = time.perf_counter()
{imports}
imported = time.perf_counter()
model = {load}(sys.argv[1])
loaded = time.perf_counter()
for text in json.load(sys.stdin):
    {parse}
status = dict(line.split(":", 1) for line in open("/proc/self/status"))
now, peak = (int(status[key].split()[0]) * 1024 / 1e6 for key in ("VmRSS", "VmHWM"))
print(json.dumps(dict(import_s=imported - started, load_s=loaded - imported,
                      memory_mb=now, peak_mb=peak, torch="torch" in sys.modules)))
"""


def python_call(run: SpeedRun) -> list[Figure]:
    from promptslot_training.benchmarks.systems.eager import in_int8
    from promptslot_training.benchmarks.systems.tagger import Tagger

    tagger = Tagger.load(run.model("tagger+augmented"))
    ours = {name: run.filler(name).parse for name in run.presets}
    peers: dict[str, Any] = {
        "tagger, eager PyTorch": tagger.parse,
        "tagger, int8 ONNX": partial(tagger.parse, score=in_int8(tagger)),
    }
    timed = in_turns({**ours, **peers}, run.texts)
    rows = [run.entry(name, own.answers) | own.latency() for name, own in timed.items()]
    return with_speedups(rows, "tagger, eager PyTorch", "median_ms")


def against_transformers(run: SpeedRun) -> list[Figure]:
    from promptslot_training.benchmarks.systems.eager import beside_eager

    rows = []
    for preset in (name for name in run.presets if name in _PROMPTED):
        filler = run.filler(preset, thorough=True)  # it reads as many prompts as the peer
        sample = run.texts[:: max(1, len(run.texts) // _PROMPTED[preset])]
        parses = [filler.parse(text) for text in sample]
        ours, peer = beside_eager(run.model(preset), filler, parses, "cpu")
        entry = run.entry(preset, filler.parse_many(case.request for case in run.cases))
        rows += [entry | ours, peer]
    return rows


def probe(run: SpeedRun, path: Path, **code: str) -> Figure:
    """Load a model in a new process, and have it parse a sample of the messages."""
    sample = json.dumps(run.texts[::10])
    _, done = run_command("python", "-c", _PROBE.format(**code), path, input=sample)
    return json.loads(done.stdout.splitlines()[-1])


def loading(run: SpeedRun) -> list[Figure]:
    code = {
        "imports": "from promptslot import SlotFiller",
        "load": "(lambda path: SlotFiller.load(path, 'cpu'))",
        "parse": "model.parse(text)",
    }
    rows = []
    for name in run.presets:
        command = ("promptslot", "parse", run.model(name), run.texts[0], "--device=cpu")
        seconds = median(run_command(*command)[0] for _ in range(3))
        figures = probe(run, run.model(name), **code)
        rows.append(run.entry(name) | figures | {"command_s": seconds})
    return rows


def server(run: SpeedRun) -> list[Figure]:
    name = run.presets[0]
    rows = compare(run.model(name), run.texts, seconds=run.seconds, device="cpu")
    return [run.entry(name) | row for row in rows]


def lengths(run: SpeedRun) -> list[Figure]:
    rows = []
    for name in run.presets:
        filler, row = run.filler(name), run.entry(name)
        for n_words in _LENGTHS:
            words = cycle(" ".join(run.texts).split())
            texts = [" ".join(islice(words, n_words)) for _ in range(200)]
            row[f"{n_words}_words_ms"] = median_ms(filler.parse, texts, run.seconds)
        rows.append(row)
    return rows


def shapes(run: SpeedRun) -> list[Figure]:
    """`quick` after a few steps on synthetic data, which is all that timing needs."""
    rows = []
    for n_intents, n_slots, per_intent in (_SHAPES[0], *_SHAPES):
        corpus = Corpus(synthetic_examples(n_intents, n_slots, per_intent, filled=5))
        usual = Settings("quick", language="en", **run.bench.settings)
        few = replace(usual, epochs=_FEW_SAMPLES / len(corpus.examples))
        with tempfile.TemporaryDirectory() as scratch:
            seconds, _ = stopwatch(train, corpus, Path(scratch, "model"), few)
            load_seconds, filler = stopwatch(SlotFiller.load, Path(scratch, "model"), "cpu")
        texts = [example.text for example in corpus.examples[:: len(corpus.examples) // 200]]
        rows.append(
            {
                "intents": n_intents,
                "slots": n_slots,
                "examples": len(corpus.examples),
                "steps": make_plan(corpus, few).sampler.n_steps,
                "seconds": seconds,
                "usual_steps": make_plan(corpus, usual).sampler.n_steps,
                "load_s": load_seconds,
                "median_ms": median_ms(filler.parse, texts, run.seconds),
            }
        )
    return rows[1:]  # the first paid for the imports


def added_slots(run: SpeedRun) -> list[Figure]:
    """The presets that read their prompts need no training to be timed with more of them."""
    rows = []
    for name in (name for name in run.presets if name in _PROMPTED):
        row = run.entry(name)
        for n_slots in (5, 300):
            examples = synthetic_examples(1, n_slots, n_slots, filled=1)
            intent, slots = examples[0].intent, [one.annotations[0].slot for one in examples]
            with tempfile.TemporaryDirectory() as scratch:
                path = Path(scratch, "prompts.yml")
                write_prompts(path, {(intent, s.name): made_prompt(intent, s) for s in slots})
                parse = partial(run.filler(name, prompts=path).parse, intent=intent)
            row[f"{n_slots}_slots_ms"] = median_ms(parse, run.texts, run.seconds)
        rows.append(row)
    return rows
