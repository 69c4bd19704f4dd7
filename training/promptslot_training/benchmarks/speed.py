"""The parts of the speed benchmark that need no Rasa. Each gives the rows of one table."""

import json
import tempfile
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

from promptslot import Parse, SlotFiller
from promptslot.prompts import made_prompt, write_prompts
from promptslot_training.benchmarks.figures import Figure
from promptslot_training.benchmarks.made_up import made_up_examples
from promptslot_training.benchmarks.model_server import compare
from promptslot_training.benchmarks.race import Parts, Race, run_command
from promptslot_training.benchmarks.timing import in_turns, median_ms, stopwatch, with_speedups
from promptslot_training.data.corpus import Corpus
from promptslot_training.plan import Plan
from promptslot_training.settings import Settings
from promptslot_training.trainer import train

_PROMPTED = {"reader": 100, "gpt2": 35}  # with the number of messages that the slow peer is given
_LENGTHS = (3, 10, 100, 1000)
# Intents, slots an intent, and examples an intent.
_SHAPES = ((7, 5, 70), (150, 5, 70), (7, 300, 70), (7, 5, 700))
_FEW_SHOWINGS = 40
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


def python_call(race: Race) -> list[Figure]:
    from promptslot_training.benchmarks.eager import in_int8
    from promptslot_training.benchmarks.tagger import Tagger

    tagger = Tagger.load(race.model("tagger+varied"))
    ours = {name: race.filler(name).parse for name in race.presets}
    peers: dict[str, Any] = {
        "tagger, eager PyTorch": tagger.parse,
        "tagger, int8 ONNX": partial(tagger.parse, score=in_int8(tagger)),
    }
    timed = in_turns({**ours, **peers}, race.texts)
    rows = [race.entry(name, own.answers) | own.latency() for name, own in timed.items()]
    return with_speedups(rows, "tagger, eager PyTorch", "median_ms")


def against_transformers(race: Race) -> list[Figure]:
    rows = []
    for preset in (name for name in race.presets if name in _PROMPTED):
        filler = race.filler(preset, thorough=True)  # it reads as many prompts as the peer
        sample = race.texts[:: max(1, len(race.texts) // _PROMPTED[preset])]
        parses = [filler.parse(text) for text in sample]
        ours, peer = beside_eager(race.model(preset), filler, parses, "cpu")
        entry = race.entry(preset, filler.parse_many(case.request for case in race.cases))
        rows += [entry | ours, peer]
    return rows


def beside_eager(model: Path, filler: SlotFiller, parses: list[Parse], device: str) -> list[Figure]:
    """One message at a time: our row, and that of plain transformers."""
    from promptslot_training.benchmarks.eager import Eager

    eager = Eager(model, device)
    calls = {"ours": lambda one: filler.parse(one.text), "peer": lambda one: eager.repeat([one])}
    ours, peer = (
        own.latency() | {"messages": len(parses)} for own in in_turns(calls, parses).values()
    )
    speedup = peer["median_ms"] / ours["median_ms"]
    return [ours | {"speedup": speedup}, {"system": eager.name, **peer}]


def probe(race: Race, path: Path, **code: str) -> Figure:
    """Load a model in a new process, and have it parse a sample of the messages."""
    sample = json.dumps(race.texts[::10])
    _, done = run_command("python", "-c", _PROBE.format(**code), path, input=sample)
    return json.loads(done.stdout.splitlines()[-1])


def loading(race: Race) -> list[Figure]:
    code = {
        "imports": "from promptslot import SlotFiller",
        "load": "(lambda path: SlotFiller.load(path, 'cpu'))",
        "parse": "model.parse(text)",
    }
    rows = []
    for name in race.presets:
        command = ("promptslot", "parse", race.model(name), race.texts[0], "--device=cpu")
        seconds = median(run_command(*command)[0] for _ in range(3))
        figures = probe(race, race.model(name), **code)
        rows.append(race.entry(name) | figures | {"command_s": seconds})
    return rows


def server(race: Race) -> list[Figure]:
    name = race.presets[0]
    rows = compare(race.model(name), race.texts, seconds=race.seconds, device="cpu")
    return [race.entry(name) | row for row in rows]


def lengths(race: Race) -> list[Figure]:
    rows = []
    for name in race.presets:
        filler, row = race.filler(name), race.entry(name)
        for n_words in _LENGTHS:
            words = cycle(" ".join(race.texts).split())
            texts = [" ".join(islice(words, n_words)) for _ in range(200)]
            row[f"{n_words}_words_ms"] = median_ms(filler.parse, texts, race.seconds)
        rows.append(row)
    return rows


def shapes(race: Race) -> list[Figure]:
    """`quick` after a few steps on made-up data, which is all that timing needs."""
    rows = []
    for n_intents, n_slots, per_intent in (_SHAPES[0], *_SHAPES):
        corpus = Corpus(made_up_examples(n_intents, n_slots, per_intent, filled=5))
        usual = Settings("quick", language="en", **race.bench.settings)
        few = replace(usual, epochs=_FEW_SHOWINGS / len(corpus.examples))
        with tempfile.TemporaryDirectory() as scratch:
            seconds, _ = stopwatch(train, corpus, Path(scratch, "model"), few)
            load_seconds, filler = stopwatch(SlotFiller.load, Path(scratch, "model"), "cpu")
        texts = [example.text for example in corpus.examples[:: len(corpus.examples) // 200]]
        rows.append(
            {
                "intents": n_intents,
                "slots": n_slots,
                "examples": len(corpus.examples),
                "steps": Plan(corpus, few).course.n_steps,
                "seconds": seconds,
                "usual_steps": Plan(corpus, usual).course.n_steps,
                "load_s": load_seconds,
                "median_ms": median_ms(filler.parse, texts, race.seconds),
            }
        )
    return rows[1:]  # the first paid for the imports


def added_slots(race: Race) -> list[Figure]:
    """The presets that read their prompts need no training to be timed with more of them."""
    rows = []
    for name in (name for name in race.presets if name in _PROMPTED):
        row = race.entry(name)
        for n_slots in (5, 300):
            examples = made_up_examples(1, n_slots, n_slots, filled=1)
            intent, slots = examples[0].intent, [one.annotations[0].slot for one in examples]
            with tempfile.TemporaryDirectory() as scratch:
                path = Path(scratch, "prompts.yml")
                write_prompts(path, {(intent, s.name): made_prompt(intent, s) for s in slots})
                parse = partial(race.filler(name, prompts=path).parse, intent=intent)
            row[f"{n_slots}_slots_ms"] = median_ms(parse, race.texts, race.seconds)
        rows.append(row)
    return rows


PARTS: Parts = {
    "python": python_call,
    "transformers": against_transformers,
    "loading": loading,
    "server": server,
    "lengths": lengths,
    "shapes": shapes,
    "added-slots": added_slots,
}
