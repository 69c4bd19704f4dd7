"""Follows docs/tutorial.md, with the default preset on its real backbones."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs/tutorial.md").read_text(encoding="utf-8")


def test_the_tutorial_does_what_it_says(tmp_path):
    environment = {key: value for key, value in os.environ.items() if key != "PROMPTSLOT_MODEL"}

    def run(line, given=""):
        program, *arguments = shlex.split(line)
        command = [Path(sys.executable).with_name(program), *arguments]
        options = {"cwd": tmp_path, "env": environment, "capture_output": True, "text": True}
        done = subprocess.run(command, input=given, check=False, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout + done.stderr

    (tmp_path / "data").mkdir()
    files = dict(re.findall(r"`(\S+\.yml)`[^`]*```yaml\n(.*?)```", PAGE, re.DOTALL))
    check, train, parse, extended = re.findall(r"^promptslot .*", PAGE, re.MULTILINE)
    (tmp_path / "data/nlu.yml").write_text(files.pop("data/nlu.yml"))
    run(check)
    assert "Training the 'reader' preset" in run(train)
    # The examples label a time both with its "at" and without.
    assert re.search(r"destination +\S+ +the harbour\n +time +\S+ +(at )?9:15\n", run(parse))

    for name, content in files.items():
        (tmp_path / name).write_text(content)
    assert re.search(r"passengers +\S+ +three", run(extended))

    (tmp_path / "prompts.yml").unlink()
    said, replies = zip(*re.findall(r"Your input ->  (.*\n)(.*)", PAGE), strict=True)
    assert re.search(".*".join(replies), run("promptslot-assistant chat", "".join(said)), re.DOTALL)
