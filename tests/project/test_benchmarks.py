"""Every benchmark still runs. Some need a browser, and some need Node."""

import json
import subprocess
import sys

import pytest

from tests.support.games import ROOT

pytestmark = pytest.mark.system
SCRIPTS = sorted(
    path for path in ROOT.glob("benchmarks/*.py") if 'if __name__ == "__main__"' in path.read_text("utf-8")
)


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)
def test_its_smoke_run_prints_figures(script, request):
    if script.stem == "pocket":
        # Two builds of the site must not fill its cache at once.
        request.getfixturevalue("built_site")
    printed = subprocess.check_output([sys.executable, script, "--smoke", "--json"], cwd=ROOT)
    assert json.loads(printed.splitlines()[-1])
