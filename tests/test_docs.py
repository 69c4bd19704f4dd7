"""That what the docs point to exists."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def test_the_paths_in_the_code_map_exist():
    paths = re.findall(r"`([\w/]+(?:/|\.py))`", (ROOT / "docs/code-map.md").read_text())
    folders = [ROOT, ROOT / "actions", ROOT / "custom_components", ROOT / "training"]
    assert len(paths) > 30
    assert [path for path in paths if not any((own / path).exists() for own in folders)] == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\(([^:#)]*)(?:#([^)]+))?\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"
