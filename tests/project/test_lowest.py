import subprocess
import sys

import pytest

from tests.support.games import ROOT


@pytest.mark.release
@pytest.mark.timeout(1200)
def test_the_smoke_tests_pass_at_the_oldest_versions_allowed():
    subprocess.run([sys.executable, ROOT / "scripts" / "lowest"], check=True)
