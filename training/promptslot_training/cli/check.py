"""`promptslot check`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from promptslot.errors import DataError
from promptslot.prompts import Prompts, read_prompts, types_in, write_prompts
from promptslot_training.checks import check_corpus
from promptslot_training.checks.accepted import EVERY_WARNING, FILE_NAME, Accepted, chosen
from promptslot_training.checks.coverage import prompts_in_use
from promptslot_training.checks.findings import Finding, counted
from promptslot_training.checks.listing import count, listing
from promptslot_training.checks.project import Config, Domain, config_beside, domain_in
from promptslot_training.data.corpus import Corpus
from promptslot_training.data.reader import prompts_beside, read_data
from promptslot_training.data.reading import Reading


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("data", nargs="+", type=Path, metavar="DATA", help="Rasa NLU files, folders or a project")
    add("--config", type=Path, metavar="FILE", help="default: the project's config.yml")
    add("--domain", type=Path, metavar="PATH", help="default: the domain beside the config")
    add("--prompts", type=Path, metavar="FILE", help="default: a prompts.yml beside the data")
    add("--write-prompts", type=Path, metavar="FILE", help="write every slot's prompt, to edit")
    add("--all", action="store_true", help="list every place, and less likely findings too")
    add("--strict", action="store_true", help="exit with status 1 on warnings too")
    add(
        "--accept",
        action="append",
        metavar="FILE:LINE",
        help=f"pass over the warnings at this place from now on, or over '{EVERY_WARNING}'",
    )
    add("--accepted", type=Path, metavar="FILE", help=f"default: the project's {FILE_NAME}")


def run(arguments: Namespace) -> None:
    if arguments.write_prompts and arguments.write_prompts.exists():
        raise DataError(f"{arguments.write_prompts} exists already: name a new file")
    reading, first = read_data(arguments.data), arguments.data[0]
    config_file = arguments.config or config_beside(first)
    config, domain, prompts = _read_project(arguments, config_file, reading)
    corpus, source = reading.corpus(), ", ".join(map(str, arguments.data))
    findings = list(map(Finding.of, reading.problems))
    if corpus.examples:
        findings += check_corpus(corpus, prompts, config, domain, source)
    elif not count(findings, "error"):
        findings.append(Finding.refusal(source, "found no NLU examples"))

    home = config.folder if config_file else first if first.is_dir() else first.parent
    accepted = Accepted(arguments.accepted or home / FILE_NAME)
    if arguments.accept:
        n_new = accepted.add(chosen(findings, arguments.accept))
        print(f"Added {counted(n_new, 'warning')} to {accepted.path}.")
    standing = [finding for finding in dict.fromkeys(findings) if finding not in accepted]
    for line in listing(standing, arguments.all):
        print(line)
    n_errors, n_warnings = count(standing, "error"), count(standing, "warning")
    if n_accepted := count(findings, "warning") - n_warnings:
        print(f"{accepted.path} accepts {counted(n_accepted, 'warning')}.")
    print(_summary(corpus, n_errors, n_warnings))
    if arguments.write_prompts and not n_errors:
        in_use = dict(sorted({**prompts_in_use(corpus.examples, prompts), **prompts}.items()))
        write_prompts(arguments.write_prompts, in_use, types_in(prompts))
        print(f"Wrote {counted(len(in_use), 'prompt')} to {arguments.write_prompts}.")
    if n_errors or (arguments.strict and n_warnings):
        sys.exit(1)


def _read_project(
    arguments: Namespace, config_file: Path | None, reading: Reading
) -> tuple[Config, Domain, Prompts]:
    """A file that cannot be read is noted as an error, and counts as empty."""
    config, domain = Config(), Domain()
    prompts: Prompts = {}
    if config_file:
        config.folder = config_file.parent
        with reading.noting_errors():
            config = Config.read(config_file)
            if not (arguments.config or config.is_covered_by(arguments.data)):
                config.forget_labels()
    if path := arguments.domain or (config_file and domain_in(config.folder)):
        with reading.noting_errors():
            domain = Domain.read(path)
    if path := arguments.prompts or config.path("prompts") or prompts_beside(arguments.data[0]):
        with reading.noting_errors():
            prompts = read_prompts(path)
    return config, domain, prompts


def _summary(corpus: Corpus, n_errors: int, n_warnings: int) -> str:
    intents = {example.intent for example in corpus.examples}
    slots = {label.slot for example in corpus.examples for label in example.annotations}
    return (
        f"{counted(len(corpus.examples), 'example')}, {counted(len(intents), 'intent')},"
        f" {counted(len(slots), 'slot')}: {counted(n_errors, 'error')},"
        f" {counted(n_warnings, 'warning')}."
    )
