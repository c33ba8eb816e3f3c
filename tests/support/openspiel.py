"""OpenSpiel has wheels for only some systems. Elsewhere its tests are skipped, unless .ci/run needs them."""

import os
from importlib.util import find_spec

import pytest


def need_openspiel():
    if find_spec("pyspiel") is None and not os.environ.get("HAPPYTABLE_NEEDS_OPENSPIEL"):
        pytest.skip("open-spiel is not installed: it has no wheel for this system", allow_module_level=True)
