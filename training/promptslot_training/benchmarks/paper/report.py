"""The tables and plots of docs/paper.md, made from the figures alone."""

from collections.abc import Mapping
from itertools import product
from pathlib import Path
from statistics import fmean

from promptslot_training.benchmarks.figures import Figure, markdown_table, plot, write_tables
from promptslot_training.benchmarks.paper.measures import N_RESAMPLES

Results = Mapping[str, Figure]

WAYS = {"roberta": "RoBERTa", "roberta_told": "RoBERTa, told the length", "gpt2": "GPT-2"}
STAGES = {"untuned": "untuned", "tuned": "fine-tuned"}
COLOURS = {"question": "#0072b2", "continuation": "#e69f00"}
PAPER_BLEU = {  # untuned and fine-tuned roberta-base, as published
    "AddToPlaylist": (0.0331, 0.1651),
    "BookRestaurant": (0.0244, 0.1743),
    "GetWeather": (0.0155, 0.1593),
    "PlayMusic": (0.0166, 0.1298),
    "RateBook": (0.0120, 0.1626),
    "SearchCreativeWork": (0.0823, 0.2424),
    "SearchScreeningEvent": (0.0811, 0.2255),
}


def write_page(results: Results, docs: Path) -> None:
    write_tables([docs / "paper.md"], tables(results))
    _plot_bleu(results, docs / "plots/paper-bleu.svg")
    _plot_perplexity(results, docs / "plots/paper-perplexity.svg")
    _plot_gaps(results, docs / "plots/paper-styles.svg")


def tables(results: Results) -> dict[str, str]:
    return {
        "paper-run": _run(results["run"]),
        "paper-scores": _scores(results),
        **{f"paper-bleu-{stage}": _bleu_by_intent(results, stage) for stage in STAGES},
        "paper-perplexity": _perplexity(results),
        "paper-styles": _gaps(results),
    }


def winner(gap: Figure) -> str:
    """A style wins outright only if neither interval holds zero."""
    style = "continuations" if gap["gap"] > 0 else "questions"
    for_sentences, for_slots = (gap[unit][0] * gap[unit][1] > 0 for unit in ("sentences", "slots"))
    if not for_sentences:
        return "neither"
    return style if for_slots else f"{style}, for these prompts"


def _run(run: Figure) -> str:
    recipe, sentences = run["recipe"], run["sentences"]
    facts = {
        "Models": f"`{recipe['roberta']}` and `{recipe['gpt2']}`, on {' and '.join(run['on'])}",
        "Training text": f"{sentences['train']:,} sentences, as {run['train_lines']:,} lines",
        "Epochs": f"RoBERTa {recipe['roberta_epochs']}, GPT-2 {recipe['gpt2_epochs']}",
        "Steps": f"{recipe['batch_size']} lines each, AdamW from {recipe['learning_rate']:g}"
        f" down to 0, seed {recipe['seed']}",
        "Held out": f"{sentences['held_out']:,} sentences, with {run['answers']:,} answers"
        f" to {run['slots']} prompts in each style",
        "Longest free answer": f"RoBERTa {recipe['max_masks']} tokens"
        f" ({run['beyond_masks']:.0%} of true answers are longer), GPT-2 {recipe['max_tokens']}",
        "sacrebleu": "`" + run["bleu"].replace("|", r"\|") + "`",
        "Bootstrap": f"{N_RESAMPLES:,} paired resamples",
    }
    return markdown_table(["Setting", "This run"], facts.items(), n_names=2)


def _scores(results: Results) -> str:
    rows = []
    for way, stage, style in product(WAYS, STAGES, COLOURS):
        own = results[f"{way}/{stage}/{style}"]
        numbers = [f"{own['bleu']:.2f}", f"{100 * own['f1']:.1f}", f"{own['copied']:.0%}"]
        rows.append([WAYS[way], STAGES[stage], style, *numbers])
    return markdown_table(["Model", "Stage", "Style", "BLEU", "F1", "In the message"], rows, 3)


def _bleu_columns(results: Results, stage: str) -> dict[str, list[float]]:
    columns = {"The paper": [both[stage == "tuned"] for both in PAPER_BLEU.values()]}
    for way, style in product(("roberta", "gpt2"), COLOURS):
        by_intent = results[f"{way}/{stage}/{style}"]["bleu_by_intent"]
        columns[f"{WAYS[way]}, {style}"] = [by_intent[intent] for intent in PAPER_BLEU]
    return columns


def _bleu_by_intent(results: Results, stage: str) -> str:
    columns = _bleu_columns(results, stage)
    cells = [[f"{value:.2f}" for value in (*own, fmean(own))] for own in columns.values()]
    rows = zip([*PAPER_BLEU, "Mean of the intents"], *cells, strict=True)
    return markdown_table([STAGES[stage].capitalize(), *columns], rows)


def _perplexity(results: Results) -> str:
    rows = []
    for model, stage in product(("roberta", "gpt2"), STAGES):
        _, of_lines = results[f"{model}/perplexity"]["curve"][-1 if stage == "tuned" else 0]
        answers = (results[f"{model}/{stage}/{style}"]["answer_perplexity"] for style in COLOURS)
        rows.append([WAYS[model], STAGES[stage], *(f"{n:,.2f}" for n in (of_lines, *answers))])
    whole = f"Whole lines ({results['run']['watched_lines']})"
    return markdown_table(
        ["Model", "Stage", whole, *(f"Answers to {s}s" for s in COLOURS)], rows, 2
    )


def _gaps(results: Results) -> str:
    rows = []
    for stage, way in product(STAGES, WAYS):
        gaps = results[f"{way}/{stage}/gap"]
        rows.append([WAYS[way], STAGES[stage], winner(gaps["f1"])])
        for gap, scale, form in ((gaps["f1"], 100, "+.1f"), (gaps["bleu"], 1, "+.2f")):
            for values in ([gap["gap"]], gap["sentences"], gap["slots"]):
                rows[-1].append(" to ".join(format(scale * value, form) for value in values))
    numbers = [part for name in ("F1", "BLEU") for part in (name, "By sentence", "By slot")]
    return markdown_table(["Model", "Stage", "Winner in F1", *numbers], rows, 3)


def _plot_bleu(results: Results, path: Path) -> None:
    looks = [("#555555", "x"), *((colour, shape) for shape in "o^" for colour in COLOURS.values())]
    with plot(path, 2, height=3.4) as panels:
        for axes, (stage, title) in zip(panels, STAGES.items(), strict=True):
            columns = _bleu_columns(results, stage).items()
            for n, ((label, values), (colour, shape)) in enumerate(
                zip(columns, looks, strict=True)
            ):
                heights = [row + (n - 2) * 0.1 for row in range(len(values))]
                axes.plot(values, heights, shape, color=colour, label=label, ms=5, clip_on=False)
            axes.set_yticks(range(len(PAPER_BLEU)), list(PAPER_BLEU))
            axes.set(title=title.capitalize(), xlabel="BLEU", xlim=(0, 1))
            axes.set_ylim(len(PAPER_BLEU) - 0.5, -0.5)
            axes.grid(axis="y", color="#eeeeee")
        panels[1].tick_params(labelleft=False)
        panels[1].legend(frameon=False, loc="upper left", bbox_to_anchor=(1.02, 1))


def _plot_perplexity(results: Results, path: Path) -> None:
    titles = {"roberta": "RoBERTa, on masked tokens", "gpt2": "GPT-2, on every next token"}
    with plot(path, 2, height=2.6) as panels:
        for axes, (model, title) in zip(panels, titles.items(), strict=True):
            epochs, values = zip(*results[f"{model}/perplexity"]["curve"], strict=True)
            axes.plot(epochs, values, "o-", color="#555555")
            axes.set(title=title, xlabel="Epochs", ylabel="Held-out perplexity")
            axes.set_ylim(0, 1.1 * max(values))


def _plot_gaps(results: Results, path: Path) -> None:
    with plot(path, 2, height=2.2) as panels:
        panels[1].sharex(panels[0])
        for axes, (stage, title) in zip(panels, STAGES.items(), strict=True):
            for row, way in enumerate(WAYS):
                gap = results[f"{way}/{stage}/gap"]["f1"]
                colour = COLOURS["continuation" if gap["gap"] > 0 else "question"]
                for unit, width in (("slots", 1), ("sentences", 4)):
                    axes.hlines(row, *(100 * end for end in gap[unit]), colour, lw=width)
                axes.plot(100 * gap["gap"], row, "o", color="black", ms=4)
            axes.axvline(0, color="#999999", lw=0.8)
            axes.set_yticks(range(len(WAYS)), list(WAYS.values()))
            axes.set(title=title.capitalize(), xlabel="F1 of continuations less that of questions")
            axes.set_ylim(len(WAYS) - 0.5, -0.5)
        panels[1].tick_params(labelleft=False)
