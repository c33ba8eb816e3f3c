import sys

import pytest

from happytable.lab import arena
from happytable.support import processes


@pytest.fixture
def windows(monkeypatch):
    """Python's own pool checks the platform's name. No worker is started, and so none needs Windows."""
    processes.worker_pool(1).shutdown()
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(arena, "cores", lambda: 128)


@pytest.mark.parametrize(("asked", "hired"), [(None, 61), (256, 61), (61, 61), (3, 3)])
def test_a_tournament_on_windows_takes_as_many_workers_as_it_may(windows, asked, hired):
    with arena.local_crew(asked) as crew:
        assert crew.workers == hired


def test_so_does_any_other_pool(windows):
    processes.worker_pool(62).shutdown()
