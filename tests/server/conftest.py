import pytest

from happytable.server.limits import Limits
from tests.support.served import Served


@pytest.fixture
def limited(tmp_path):
    """Starts a server with these limits."""
    servers = []
    yield lambda **limits: servers.append(Served(tmp_path, limits=Limits(**limits))) or servers[-1]
    servers.pop().stop()
