import os
import signal

# Before NumPy loads: the tests already use every core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from filelock import FileLock

from tests.support.processes import kill_with_descendants, own_children
from tests.support.served import Served
from tests.support.site import FileServer, build_site, hurried_build

# A background job starts with SIGINT ignored. Its children would inherit that, and never see a test's Ctrl-C.
if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    """The longest first, so that no worker is left alone with one at the end."""
    items.sort(key=lambda item: not any(map(item.get_closest_marker, ("app", "pocket", "webkit"))))


def pytest_itemcollected(item):
    if any(map(item.get_closest_marker, ("browser", "webkit"))):
        item.add_marker(pytest.mark.timeout(1200))


@pytest.fixture(autouse=True)
def _no_process_is_left_behind():
    """A module's browser starts before this, and so is spared. Each test also has a time limit."""
    before = own_children()
    yield
    for pid in own_children() - before:
        kill_with_descendants(pid)


@pytest.fixture
def served(tmp_path):
    with Served(tmp_path / "data") as server:
        yield server


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """Built once, for all of pytest's workers."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with FileLock(shared / "site.lock"):
        return shared / "site" if (shared / "site").exists() else build_site(shared / "site")


@pytest.fixture
def site(built_site):
    with FileServer(built_site) as server:
        yield server


@pytest.fixture
def hurried_site(built_site, tmp_path):
    """For whole games against bots. It comes after `built_site`, which makes the packs under a lock."""
    with FileServer(hurried_build(tmp_path / "site")) as server:
        yield server
