import re

import pytest

from tests.support.games import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_examples_run_and_its_links_lead_somewhere(page):
    text = page.read_text("utf-8")
    for example in re.findall(r"```python\n(.*?)```", text, re.S):
        exec(example, {})
    for path, _, anchor in (link.partition("#") for link in re.findall(r'(?:\]\(|src=")([^)":]+)[)"]', text)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or re.search(
            f"^#+ {anchor.replace('-', '.')}$", target.read_text("utf-8"), re.I | re.M
        )
