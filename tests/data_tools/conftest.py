import textwrap

import pytest

from promptslot_training.cli import main


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write a file in the current folder, which is a new one, and return its relative path."""
    monkeypatch.chdir(tmp_path)

    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        is_text = isinstance(content, str)
        path.write_bytes(textwrap.dedent(content).lstrip("\n").encode() if is_text else content)
        return path.relative_to(tmp_path)

    return write_file


@pytest.fixture
def write_nlu(write):
    """Write a block for each intent. The first example is on line 4."""

    def write_blocks(name="nlu.yml", **examples):
        blocks = (
            f"- intent: {intent}\n  examples: |\n" + "".join(f"    - {line}\n" for line in lines)
            for intent, lines in examples.items()
        )
        return write(name, "nlu:\n" + "".join(blocks))

    return write_blocks


@pytest.fixture
def promptslot(capsys):
    """Run the command, and return its exit status or error line, and what it printed."""

    def run(*arguments):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stop:
            return stop.code, capsys.readouterr().out
        return 0, capsys.readouterr().out

    return run
