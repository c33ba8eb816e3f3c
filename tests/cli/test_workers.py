import sys
from concurrent.futures import Executor, Future

import pytest

from happytable.lab import pool as pools
from happytable.lab.tournament import read_tournament
from happytable.support import processes


@pytest.fixture
def windows(monkeypatch):
    """Python's own pool checks the platform's name. No worker is started, and so none needs Windows."""
    processes.worker_pool(1).shutdown()
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(pools, "cores", lambda: 128)


@pytest.mark.parametrize(("asked", "started"), [(None, 61), (256, 61), (61, 61), (3, 3)])
def test_a_tournament_on_windows_takes_as_many_workers_as_it_may(windows, asked, started):
    with pools.local_pool(asked) as pool:
        assert pool.workers == started


def test_so_does_any_other_pool(windows):
    processes.worker_pool(62).shutdown()


def test_a_tournament_that_stops_early_cancels_no_batch_of_a_pool_that_is_about_to_break():
    futures = []

    class PlaysOnlyTheFirst(Executor):
        def submit(self, function, *arguments):
            futures.append(Future())
            if len(futures) == 1:
                futures[0].set_result(function(*arguments))
            return futures[-1]

    games = pools.Pool(PlaysOnlyTheFirst(), 1).play(read_tournament("turkey", ["random"] * 3, seed=1), 9)
    assert next(games).number == 0
    games.close()
    assert [future.cancelled() for future in futures] == [False] * 3


@pytest.mark.parametrize(("quota", "cores"), [("50000 100000", 1), ("250000 100000", 3), ("max 100000", 64)])
def test_a_container_counts_only_its_share_of_the_cores(tmp_path, monkeypatch, quota, cores):
    (tmp_path / "cpu.max").write_text(quota)
    monkeypatch.setattr(processes, "CPU_QUOTA", tmp_path / "cpu.max")
    monkeypatch.setattr(processes.os, "sched_getaffinity", lambda _: range(64), raising=False)
    assert processes.cores() == cores
