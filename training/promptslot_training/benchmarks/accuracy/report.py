"""The accuracy tables and the reliability plot, from whatever has been measured."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import mean, stdev

from promptslot_training.benchmarks.calibration import calibration_error, pooled
from promptslot_training.benchmarks.figures import Figure, Figures, markdown_table, plot
from promptslot_training.data.snips import INTENTS

_ORDER = ("default", "reader", "distilled", "quick", "gpt2", "tagger", "diet", "diet300", "crf")
_TESTS = {"test": "Snips", "lower": "Lower-cased", "chat": "Chat"}
_CALIBRATED = "snips-70"
_LEAST_IN_A_BIN = 10  # fewer answers make only noise in the plot
_ABSENT = "–"

Seeds = list[Figure]
Runs = dict[str, dict[str, Seeds]]  # by row, then by system


def accuracy_tables(docs: Path) -> dict[str, str]:
    runs = _read(docs)
    _plot_reliability(docs / "plots/reliability.svg", runs[_CALIBRATED])
    snips = [(heading, test, "f1") for test, heading in _TESTS.items()]
    snips.append(("Intent accuracy", "test", "intent"))
    goo = [("F1", "test", "f1"), ("Whole sentence", "test", "sentence"), snips[-1]]
    tables = {"goo": _by_system(runs["goo"], goo)}
    for row in {"snips-10", "snips-70", "snips-all", *(r for r in runs if r.startswith("snips-"))}:
        tables[row] = _by_system(runs[row], snips)
    for kind in ("unseen", "unseen50"):
        tables[kind] = _left_out({intent: runs[f"{kind}-{intent}"] for intent in INTENTS})
    domains = {row: own for row, own in runs.items() if row.startswith(("domain-", "project-"))}
    return tables | {"domains": _domains(domains), "calibration": _calibration(runs[_CALIBRATED])}


def _read(docs: Path) -> Runs:
    runs: Runs = defaultdict(dict)
    for path in sorted(docs.glob("figures/accuracy/*.json"), key=lambda path: _rank(path.stem)):
        for key, figure in Figures(path).read().items():
            runs[key.partition("/")[0]].setdefault(path.stem, []).append(figure)
    return runs


def _rank(system: str) -> tuple[int, str]:
    kind = system.partition("@")[0].partition("+")[0]
    return _ORDER.index(kind) if kind in _ORDER else len(_ORDER), system


def _values(seeds: Seeds, test: str = "test", measure: str = "f1") -> list[float]:
    return [100 * seed["tests"][test][measure] for seed in seeds]


def _cell(values: Sequence[float]) -> str:
    return f"{mean(values):.1f}" + (f" ± {stdev(values):.1f}" if values[1:] else "")


def _name(system: str, seeds: Seeds) -> list[str]:
    model = seeds[0]["model"]
    parts = [model["preset"]] if system.startswith("default") else []
    if "backbone" in model:
        parts += [model["backbone"], f"{model['layers']} layers"]
    if "epochs" in model:
        parts.append(f"{model['epochs']:g} epochs")
    return [f"`{system}`", ", ".join(parts), str(len(seeds))]


def _by_system(systems: dict[str, Seeds], columns: Sequence[tuple[str, str, str]]) -> str:
    rows = (
        [*_name(system, seeds), *(_cell(_values(seeds, *column[1:])) for column in columns)]
        for system, seeds in systems.items()
    )
    return markdown_table(["System", "Model", "Seeds", *(c[0] for c in columns)], rows, 2)


def _grid(
    rows: Runs, cell: Callable[[Seeds], str]
) -> tuple[list[str], Iterator[tuple[str, list[str]]]]:
    """The systems that ran on any of these rows, and each row's cells."""
    systems = sorted({system for own in rows.values() for system in own}, key=_rank)
    return systems, (
        (row, [cell(own[system]) if system in own else _ABSENT for system in systems])
        for row, own in sorted(rows.items())
        if own
    )


def _left_out(intents: Runs) -> str:
    systems, cells = _grid(intents, lambda seeds: _cell(_values(seeds)))
    rows = [[intent, *own] for intent, own in cells]
    ran = [[own[system] for own in intents.values() if system in own] for system in systems]
    means = (
        f"**{mean(mean(_values(seeds)) for seeds in own):.1f}**"
        if len(own) == len(INTENTS)
        else _ABSENT
        for own in ran
    )
    others = ({d["examples"][0] for seeds in own for d in seeds} for own in ran)
    summary = [
        ["**Mean of the seven**", *means],
        ["Seeds", *(str(min(map(len, own))) for own in ran)],
        ["Examples of other intents", *(", ".join(map(str, sorted(own))) for own in others)],
    ]
    return markdown_table(["Left out", *map("`{}`".format, systems)], rows and rows + summary)


def _domains(domains: Runs) -> str:
    systems, cells = _grid(domains, lambda seeds: f"{mean(_values(seeds)):.1f} ({len(seeds)})")
    rows = []
    for row, own in cells:
        first = next(iter(domains[row].values()))[0]
        sizes = first["examples"][0], first["tests"]["test"]["n"]
        rows.append([f"`{row.partition('-')[2]}`", *map(str, sizes), *own])
    return markdown_table(["F1 (seeds)", "Examples", "Tests", *map("`{}`".format, systems)], rows)


def _calibration(systems: dict[str, Seeds]) -> str:
    columns = [(kind, test) for kind in ("span", "intent") for test in _TESTS]
    rows = []
    for system, seeds in systems.items():
        errors = (
            mean(calibration_error(seed["tests"][test][f"{kind}_bins"]) for seed in seeds)
            for kind, test in columns
        )
        rows.append([f"`{system}`", str(len(seeds)), *map("{:.3f}".format, errors)])
    headings = (f"{kind.capitalize()}s, {_TESTS[test]}" for kind, test in columns)
    return markdown_table(["System", "Seeds", *headings], rows)


def _plot_reliability(path: Path, systems: dict[str, Seeds]) -> None:
    shown = {system: seeds for system, seeds in systems.items() if system in _ORDER}
    if not shown:
        return
    with plot(path, n_panels=2) as panels:
        for axes, kind in zip(panels, ("span", "intent"), strict=True):
            axes.plot([0, 1], [0, 1], color="grey", linestyle=":")
            for system, seeds in shown.items():
                bins = pooled(own[f"{kind}_bins"] for d in seeds for own in d["tests"].values())
                points = [(sure / n, right / n) for n, sure, right in bins if n >= _LEAST_IN_A_BIN]
                if points:
                    colour = f"C{_ORDER.index(system)}"
                    axes.plot(*zip(*points, strict=True), "o-", color=colour, label=system, ms=4)
            axes.set(title=f"{kind.capitalize()}s", xlabel="Confidence", ylabel="Share right")
        panels[1].legend(frameon=False)
