"""The pytest plugin, run by pytest in a project that has nothing else of promptslot."""

import re
import subprocess
import sys

import psutil

CONFTEST = """
import pytest

@pytest.fixture(scope="session")
def action_server_env():
    return {"SHOP": "Conftest Corner"}

@pytest.fixture
def closed_today():
    pytest.skip("closed today")
"""

PYTHON_TEST = """
from datetime import date
import pytest

@pytest.mark.asyncio(loop_scope="session")
async def test_the_clock_runs_again(rasa_assistant):
    turn = await rasa_assistant.person().say("time")
    assert "2031" not in turn.replies[0] and date.today().year != 2031
"""

MORE = """\
conversations:
  - name: settings from conftest
    turns: [{user: shop, reply: Conftest Corner}]
  - name: skipped by a fixture
    fixtures: closed_today
    turns: [{user: shop}]
  - name: wrong reply
    turns:
      - user: hello
      - user: coffee
        reply: which flavour
      - user: never sent
  - name: failing action
    turns: [{user: crash}]
  - name: missing button
    turns: [{user: coffee}, {press: Huge}]
  - name: mistyped action
    turns: [{user: hello, not_actions: action_odrer}]
"""

TRANSCRIPT = """\
conversations/more.yml:10: wrong reply

    you: hello
    bot: Hello there.
>   you: coffee
>   bot: Which size?
>        [Small cup] [Large cup]
E   reply: no reply has 'which flavour'
    intent: order (1.00)
"""


def test_conversations_pass_and_fail_through_the_real_parts(tiny, command):
    (tiny / "conftest.py").write_text(CONFTEST)
    (tiny / "endpoints.yml").write_text("tracker_store:\n  password: ${ONLY_IN_PRODUCTION}")
    (tiny / "test_in_python.py").write_text(PYTHON_TEST)
    (tiny / "conversations/more.yml").write_text(MORE)
    (tiny / "conversations/typo.yml").write_text(MORE.replace("reply:", "repyl:"))
    with (tiny / "data/nlu.yml").open("a") as data:
        data.write("      - grande\n")  # so that it has to train

    basetemp = tiny.parent / "basetemp"
    result = command("pytest", "--continue-on-collection-errors", "--basetemp", basetemp, cwd=tiny)

    assert "4 failed, 6 passed, 1 skipped, 1 error" in result.stdout
    assert "Starting to train component" in result.stderr  # which pytest has not captured
    assert TRANSCRIPT in result.stdout
    assert re.search(r"E   error: action_\w+: .*status 500", result.stdout)
    assert "RuntimeError: the grinder is jammed" in result.stdout
    assert "E   press: no buttons have 'Huge'" in result.stdout
    assert "E   not_actions: the domain has no 'action_odrer'" in result.stdout
    assert "typo.yml:3: unknown key 'repyl'; did you mean 'reply'?" in result.stdout
    assert not [p for p in psutil.process_iter(["cwd"]) if p.info["cwd"] == str(tiny)]


def test_a_run_with_no_conversations_imports_nothing_heavy(tmp_path):
    (tmp_path / "settings.yml").write_text("not: a conversation")
    (tmp_path / "bot/tests/conversations").mkdir(parents=True)
    (tmp_path / "conversations").mkdir()
    for name, text in {
        "bot/config.yml": "language: en",
        "bot/tests/conversations/stories.yml": "stories:\n- story: a\n  steps: [intent: greet]",
        "bot/tests/conversations/commented_out.yml": "version: '3.1'\n# stories:",
        "bot/tests/conversations/empty.yml": "",
        "conversations/another_tools.yml": "categories: [ai]\nconversations:\n- [hi, hello]",
        "conversations/template.yml": "{% for turn in turns %}",
    }.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "test_modules.py").write_text(
        "import sys\n"
        "def test_modules(pytestconfig):\n"
        "    assert pytestconfig.pluginmanager.has_plugin('promptslot')\n"
        "    assert not {'rasa', 'torch', 'numpy', 'yaml', 'promptslot'} & sys.modules.keys()\n"
    )
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, capture_output=True, text=True
    )
    assert "1 passed" in result.stdout and result.returncode == 0


def test_a_mistyped_key_is_not_taken_for_another_tools_file(tmp_path):
    (tmp_path / "config.yml").touch()
    (tmp_path / "conversations").mkdir()
    (tmp_path / "conversations/a.yml").write_text(MORE.replace("conversations:", "conversation:"))
    (tmp_path / "conversations/b.yml").write_text(MORE.replace("turns:", "turn:"), "utf-16")
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, capture_output=True, text=True
    )
    assert "did you mean 'conversations'?" in result.stdout
    assert "did you mean 'turns'?" in result.stdout
