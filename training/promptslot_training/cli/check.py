"""`promptslot check`."""

import re
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from promptslot.errors import DataError
from promptslot.prompts import Prompts, read_prompts, write_prompts
from promptslot_training.checks import find_problems
from promptslot_training.checks.coverage import prompts_in_use
from promptslot_training.data.corpus import Corpus
from promptslot_training.data.reader import prompts_beside, read_data
from promptslot_training.data.reading import Problem


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("data", nargs="+", type=Path, metavar="DATA", help="Rasa NLU files, folders or a project")
    add("--prompts", type=Path, metavar="FILE", help="default: a prompts.yml beside the data")
    add("--write-prompts", type=Path, metavar="FILE", help="write every slot's prompt, to edit")
    add("--strict", action="store_true", help="exit with status 1 on warnings too")


def run(arguments: Namespace) -> None:
    if arguments.write_prompts and arguments.write_prompts.exists():
        raise DataError(f"{arguments.write_prompts} exists already: name a new file")
    reading = read_data(arguments.data)
    corpus = reading.corpus()
    prompts: Prompts = {}
    if prompts_file := arguments.prompts or prompts_beside(arguments.data[0]):
        with reading.noting_errors():
            prompts = read_prompts(prompts_file)
    problems = [*reading.problems, *find_problems(corpus, prompts)]
    if not corpus.examples and not any(problem.fatal for problem in problems):
        names = ", ".join(map(str, arguments.data))
        problems.append(Problem(f"{names}: found no NLU examples", fatal=True))

    for problem in sorted(problems, key=_by_place):
        place, _, message = problem.text.partition(": ")
        line = f"{place}: {'error' if problem.fatal else 'warning'}: {message}"
        print(line if line.isprintable() else ascii(line)[1:-1])
    n_errors = sum(problem.fatal for problem in problems)
    print(_summary(corpus, n_errors, len(problems) - n_errors))
    if arguments.write_prompts and not n_errors:
        in_use = dict(sorted({**prompts_in_use(corpus.examples, prompts), **prompts}.items()))
        write_prompts(arguments.write_prompts, in_use)
        print(f"Wrote {_count(len(in_use), 'prompt')} to {arguments.write_prompts}.")
    if n_errors or (arguments.strict and problems):
        sys.exit(1)


def _by_place(problem: Problem) -> tuple[str, int]:
    match = re.match(r"(.*?):(\d{1,9}): ", problem.text)
    return (match[1], int(match[2])) if match else (problem.text, 0)


def _summary(corpus: Corpus, n_errors: int, n_warnings: int) -> str:
    intents = {example.intent for example in corpus.examples}
    slots = {label.slot for example in corpus.examples for label in example.annotations}
    return (
        f"{_count(len(corpus.examples), 'example')}, {_count(len(intents), 'intent')},"
        f" {_count(len(slots), 'slot')}: {_count(n_errors, 'error')},"
        f" {_count(n_warnings, 'warning')}."
    )


def _count(n: int, thing: str) -> str:
    return f"{n:,} {thing}{'s' * (n != 1)}"
