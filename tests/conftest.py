import os

# Before NumPy loads: the tests already use every core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest

from tests.support.served import Served


@pytest.fixture
def served(tmp_path):
    with Served(tmp_path / "data") as server:
        yield server
