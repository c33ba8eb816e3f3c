"""OpenSpiel has wheels for only some systems. Elsewhere its tests are skipped."""

import pytest


def need_openspiel():
    pytest.importorskip("pyspiel", reason="open-spiel is not installed: it has no wheel for this system")
