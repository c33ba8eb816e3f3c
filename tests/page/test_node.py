"""The page's own tests, which need no browser. Each is bundled, and run by Node from the top folder."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.games import ROOT
from tests.support.page import bundle

pytestmark = pytest.mark.system
HERE = Path(__file__).parent


@pytest.mark.parametrize("file", sorted(HERE.glob("*.test.js")), ids=lambda file: file.name)
def test_in_node(file):
    # browser.js comes first, since some modules read the document as they load.
    for_node = "--platform=node", "--target=node18", "--packages=external"
    script = bundle(file, *for_node, f"--inject:{HERE / 'browser.js'}")
    node, env = ["node", "--input-type=module"], os.environ | {"PYTHON": sys.executable}
    done = subprocess.run(node, input=script, cwd=ROOT, env=env, capture_output=True)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    assert re.search(rb"pass [1-9]", done.stdout)
