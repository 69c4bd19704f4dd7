"""The speed tables and their plot, from whatever has been measured."""

import re
from pathlib import Path

from promptslot_training.benchmarks.figures import Figure, Figures, plot, table_of_rows

SPEED_FIGURES = "figures/speed.json"
GPU_FIGURES = "figures/gpu.json"
_PLOT = "plots/speed.svg"
_BY_SIZE = re.compile(r"(\d+)_(words|slots)_ms")
# The headings and formats, in the order of the columns. A table has those that its rows have.
_COLUMNS = {
    "system": ("System", "{}"),
    "mode": ("Mode", "{}"),
    "f1": ("F1", "{:.1%}"),
    "cpu_f1": ("F1 on the CPU", "{:.1%}"),
    "same_as_cpu": ("Same as on the CPU", "{:.1%}"),
    "same_as_alone": ("Same in a batch", "{:.1%}"),
    "passed": ("Passed", "{}"),
    "clients": ("Clients", "{}"),
    "intents": ("Intents", "{}"),
    "slots": ("Slots an intent", "{}"),
    "examples": ("Examples", "{:,}"),
    "messages": ("Messages", "{:,}"),
    "steps": ("Steps", "{:,}"),
    "seconds": ("Time", "{:,.1f} s"),
    "usual_steps": ("Steps by default", "{:,}"),
    "two_epochs_s": ("Run with 2 epochs", "{:.0f} s"),
    "epoch_s": ("Second epoch", "{:.0f} s"),
    "rate": ("A second", "{:,.0f}"),
    "import_s": ("Import", "{:.2f} s"),
    "load_s": ("Load", "{:.2f} s"),
    "median_ms": ("Median", "{:.2f} ms"),
    "mean_ms": ("Mean", "{:.2f} ms"),
    "p99_ms": ("p99", "{:.1f} ms"),
    "speedup": ("Times as fast", "{:.2f}"),
    "changed_s": ("After a rule changes", "{:.1f} s"),
    "tuned_again": ("Fine-tuned again", "{}"),
    "memory_mb": ("Memory", "{:,.0f} MB"),
    "peak_mb": ("Peak", "{:,.0f} MB"),
    "torch": ("Imports torch", "{}"),
    "command_s": ("`promptslot parse TEXT`", "{:.2f} s"),
}


def speed_tables(docs: Path) -> dict[str, str]:
    parts, gpu = Figures(docs / SPEED_FIGURES).read(), Figures(docs / GPU_FIGURES).read()
    tables = {f"speed-{name}": table_of(part) for name, part in parts.items()}
    tables |= {f"gpu-{name}": table_of(part) for name, part in gpu.items()}
    if "agent" in parts and "lengths" in parts:
        _plot(docs / _PLOT, parts["agent"]["rows"], parts["lengths"]["rows"])
        tables["speed-plot"] = f"![F1 against latency, and latency against length]({_PLOT})"
    return tables


def table_of(part: Figure) -> str:
    keys = dict.fromkeys(key for row in part["rows"] for key in row)
    columns = dict(_COLUMNS)
    for size in filter(None, map(_BY_SIZE.fullmatch, keys)):
        columns[size[0]] = f"{int(size[1]):,} {size[2]}", "{:,.1f} ms"
    table = table_of_rows(part["rows"], columns, n_names=len(keys.keys() & {"system", "mode"}))
    return f"{table}\n\nOn {part['machine']}." if part["rows"] else table


def _plot(path: Path, agents: list[Figure], lengths: list[Figure]) -> None:
    colours = {row["system"]: f"C{n}" for n, row in enumerate(agents)}
    with plot(path, n_panels=2) as (left, right):
        for row in agents:
            median, f1, colour = row["median_ms"], 100 * row["f1"], colours[row["system"]]
            left.plot([median, row["p99_ms"]], [f1, f1], "o-", markevery=[0], color=colour)
            left.lines[-1].set_label(row["system"])
        left.set(xscale="log", xlabel="Agent.parse_message, median to p99 (ms)", ylabel="F1")
        left.legend(frameon=False)
        for row in lengths:
            points = [(int(m[1]), row[m[0]]) for m in map(_BY_SIZE.fullmatch, row) if m]
            name = row["system"]
            right.plot(*zip(*points, strict=True), "o-", color=colours.get(name), label=name)
        right.set(xscale="log", yscale="log", xlabel="Words", ylabel="SlotFiller.parse (ms)")
        right.legend(frameon=False)
