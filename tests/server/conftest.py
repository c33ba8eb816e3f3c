import pytest
import uvicorn.config

from happytable.server.limits import Limits
from tests.support.served import Served


@pytest.fixture
def limited(tmp_path):
    """Starts a server with these limits."""
    servers = []
    yield lambda **limits: servers.append(Served(tmp_path, limits=Limits(**limits))) or servers[-1]
    servers.pop().stop()


@pytest.fixture(params=["h11", "httptools"])
def serve(request, limited, monkeypatch):
    """The same, under each of uvicorn's HTTP parsers."""
    monkeypatch.setitem(uvicorn.config.HTTP_PROTOCOLS, "auto", uvicorn.config.HTTP_PROTOCOLS[request.param])
    return limited
