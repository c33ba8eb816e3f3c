import asyncio
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import Executor, Future
from contextlib import closing

import pytest

from happytable.lab import pool as pools
from happytable.lab.tournament import read_tournament
from happytable.server import workers
from happytable.support import processes
from tests.support.processes import running

BUSY_PARENT = """
import happytable as ht

class Hangs:
    def __init__(self, seed): pass
    def choose(self, observation):
        import ctypes
        # Calls through PyDLL keep the GIL, as a long calculation in C does.
        libc = ctypes.PyDLL(None)
        libc.write(2, b"busy\\n", 5)
        libc.pause()

ht.arena("turkey", [Hangs, "easy", "easy"], workers=1)
"""
CRASHING_BOT = """
import happytable as ht

class Crashes:
    def __init__(self, seed): pass
    def choose(self, observation):
        import os, subprocess, sys
        subprocess.Popen([sys.executable, "-c", "import threading; threading.Event().wait()"])
        os._exit(3)

ht.arena("turkey", [Crashes, "easy", "easy"], workers=1)
"""
CTRL_C_WHILE_LOADING = """
import signal, sys
from happytable.cli import main

def interrupt(event, details):
    if event == "import" and details[0] == "typer":
        signal.raise_signal(signal.SIGINT)

sys.addaudithook(interrupt)
main(["--version"])
"""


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
    with processes.worker_pool(62) as pool:
        assert pool._max_workers == 61


def test_a_tournament_that_stops_early_cancels_no_batch_of_a_pool_that_is_about_to_break():
    futures = []

    class PlaysOnlyTheFirst(Executor):
        def submit(self, function, *arguments):
            futures.append(Future())
            if len(futures) == 1:
                futures[0].set_result(function(*arguments))
            return futures[-1]

    tournament = read_tournament("turkey", ["random"] * 3, seed=1)
    with pytest.raises(SystemExit, match="game 0"):
        pools.Pool(PlaysOnlyTheFirst(), 1).play(tournament, 9, lambda game: sys.exit(f"game {game.number}"))
    assert [future.cancelled() for future in futures] == [False] * 3


@pytest.mark.parametrize(("quota", "cores"), [("50000 100000", 1), ("250000 100000", 3), ("max 100000", 64)])
def test_a_container_counts_only_its_share_of_the_cores(tmp_path, monkeypatch, quota, cores):
    (tmp_path / "cpu.max").write_text(quota)
    monkeypatch.setattr(processes, "CPU_QUOTA", tmp_path / "cpu.max")
    monkeypatch.setattr(processes.os, "sched_getaffinity", lambda _: range(64), raising=False)
    assert processes.cores() == cores


def test_a_busy_worker_ends_when_its_parent_is_killed():
    with running([sys.executable, "-c", BUSY_PARENT], stderr=subprocess.PIPE, text=True) as parent:
        assert parent.stderr.readline() == "busy\n"
        parent.kill()
        # This returns only when every process that shares the pipe has exited.
        parent.communicate(timeout=60)


def test_a_bot_that_crashes_a_tournament_leaves_no_process_behind():
    with running([sys.executable, "-c", CRASHING_BOT], stderr=subprocess.PIPE, text=True) as parent:
        assert "a worker process died" in parent.communicate(timeout=60)[1]


def test_ctrl_c_while_the_commands_are_loading_prints_nothing():
    done = subprocess.run([sys.executable, "-c", CTRL_C_WHILE_LOADING], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")


def test_a_worker_ignores_ctrl_c_and_limits_numpy_to_one_thread_before_it_loads(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "8")
    with processes.worker_pool(1, import_main=False) as pool:
        assert pool.submit(signal.getsignal, signal.SIGINT).result() == signal.SIG_IGN
        assert pool.submit(os.getenv, "OPENBLAS_NUM_THREADS").result() == "1"
        assert not pool.submit(eval, "'numpy' in __import__('sys').modules").result()


def test_the_server_replaces_a_crashed_worker_and_starts_none_on_the_event_loop(monkeypatch):
    threads = []

    def worker_pool(count, niceness):
        threads.append(threading.current_thread())
        return processes.worker_pool(count, niceness, import_main=False)

    async def crash_and_go_on():
        with closing(workers.WorkerPool(1)) as pool:
            return await pool.run(os._exit, 1), await pool.run(abs, -2)

    monkeypatch.setattr(workers, "worker_pool", worker_pool)
    assert asyncio.run(crash_and_go_on()) == (None, 2)
    assert len(threads) == 2
    assert threading.current_thread() not in threads
