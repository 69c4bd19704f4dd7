"""Cross-validate a project's present pipeline against promptslot, on its own data."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

from promptslot_rasa.comparison.cross_validation import cross_validate, make_folds
from promptslot_rasa.comparison.pipelines import Pipeline, choose_pipelines
from promptslot_rasa.launch.logs import hide_deprecations
from promptslot_rasa.launch.project import Project
from promptslot_training.data.reader import read_corpus
from promptslot_training.data.unlabelled import read_unlabelled
from promptslot_training.report.files import check_destination
from promptslot_training.report.page import write_report
from promptslot_training.report.tables import make_tables, print_table, verdict

REPORT = Path("promptslot-compare.html")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="DIR", type=Path, nargs="?", default=Path(), help="a Rasa project")
    add("--report", metavar="FILE", type=Path, default=REPORT, help=f"default: {REPORT}")
    add("--folds", metavar="N", type=int, default=3, help="trainings of each pipeline (default: 3)")
    add("--data", metavar="DATA", type=Path, nargs="+", help="default: the project's data folder")
    add("--off-topic", metavar="FILE", type=Path, help="messages that no intent serves, one a line")
    add("--candidate", metavar="FILE", type=Path, help="a config to try in place of promptslot's")
    add("--seed", metavar="S", type=int, default=0, help="seed of the split")


def run(arguments: argparse.Namespace) -> None:
    hide_deprecations()
    project = Project.at(arguments.folder)
    data = arguments.data or [_shortest(project.data)]
    check_destination(
        arguments.report, [*data, project.config, *filter(None, [arguments.off_topic])]
    )
    folds = make_folds(read_corpus(data), arguments.folds, arguments.seed)
    pipelines = choose_pipelines(project.config, arguments.candidate)
    off_topic = read_unlabelled(arguments.off_topic) if arguments.off_topic else []
    trials = cross_validate(project.folder, pipelines, folds, off_topic)

    finding = verdict(*trials)
    for table in reversed(make_tables(trials)[:2]):
        print_table(table)
    print(finding)
    title = f"{project.folder.name}: {trials[0].name} against {trials[1].name}"
    write_report(arguments.report, title, trials, list(_method(pipelines, len(folds))), finding)
    print(f"The report is in {arguments.report}.")


def _shortest(path: Path) -> Path:
    """A path as it is best shown beside each sentence."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _method(pipelines: Sequence[Pipeline], n_folds: int) -> Iterator[str]:
    yield (
        f"Each example was parsed once, by pipelines trained on the other folds of {n_folds} and"
        " on all synonyms, lookup tables and regexes. Training time is the mean for a fold."
    )
    yield "No form's question came before an example, so bare answers score lower than in a chat."
    yield "Intent accuracy is for the best guess, even where the fallback then took its place."
    yield "Only entities that are labelled somewhere in the data are scored."
    yield from (pipeline.describe() for pipeline in pipelines)
    if left_out := sorted({kind for pipeline in pipelines for kind in pipeline.left_out}):
        yield f"Left out of both, as they work the same beside either: {', '.join(left_out)}."
