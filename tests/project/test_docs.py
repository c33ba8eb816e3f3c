import re

import pytest

from tests.support.games import ROOT
from tests.support.person import TEXT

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


@pytest.mark.parametrize(("language", "name"), [("en", "teachers.md"), ("zh-TW", "teachers.zh-TW.md")])
def test_the_teachers_page_says_what_the_guide_in_the_app_does(language, name):
    text = " ".join((ROOT / "docs" / name).read_text("utf-8").split())
    lines = [line for key, line in TEXT[language].items() if re.match(r"(guide|\w+\.class)\.\w+\.\d$", key)]
    assert len(lines) > 20
    assert [line for line in lines if line not in text] == []
