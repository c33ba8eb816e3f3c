"""A Dask cluster that fails. Each is this test's own, on loopback, and its processes are really killed."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

import happytable as ht
from tests.support.processes import running
from tests.support.tiers import for_release

SCHEDULER = """
import asyncio, distributed
async def main():
    async with distributed.Scheduler(host="127.0.0.1", dashboard_address="127.0.0.1:0") as it:
        print(it.address, flush=True)
        await it.finished()
asyncio.run(main())
"""
WORKER = """
import asyncio, sys, distributed
async def main():
    async with distributed.Worker(sys.argv[1], host="127.0.0.1", nthreads=1) as it:
        print(it.address, flush=True)
        await it.finished()
asyncio.run(main())
"""
IMPATIENT = "import happytable.cli as cli, happytable.lab.cluster as it; it.WORKER_SECONDS = 0; cli.main()"
BOTS = """
import os, pathlib, signal

class Saboteur:
    '''In the 40th game that a process plays, it kills the one that the file `victim` names, if any.'''
    games = 0
    def __init__(self, seed):
        Saboteur.games += 1
        victim = pathlib.Path("victim")
        if Saboteur.games >= 40 and victim.exists():
            pid = victim.read_text()
            victim.unlink()
            os.kill(int(pid), signal.SIGKILL)
    def choose(self, observation):
        return observation.legal_moves[0]
"""


class Cluster:
    def __init__(self, folder, stack):
        self.folder, self.stack = folder, stack
        (folder / "bots.py").write_text(BOTS)
        self.scheduler = self.start(SCHEDULER)

    def start(self, program, *arguments):
        how = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True, "cwd": self.folder}
        process = self.stack.enter_context(running([sys.executable, "-c", program, *arguments], **how))
        process.address = process.stdout.readline().strip()
        return process

    def worker(self):
        return self.start(WORKER, self.scheduler.address)

    def doom(self, process):
        (self.folder / "victim").write_text(str(process.pid))

    def play(self, command, games=10**8):
        """The exit status, the figures, and the one line."""
        flags = ["--bots", "bots.py:Saboteur,random,random", "--games", str(games), "--seed", "1", "--json"]
        asked = [
            sys.executable,
            "-c",
            IMPATIENT,
            command,
            "turkey",
            *flags,
            "--scheduler",
            self.scheduler.address,
        ]
        done = subprocess.run(asked, capture_output=True, text=True, cwd=self.folder, timeout=200)
        (line,) = done.stderr.splitlines()
        return done.returncode, json.loads(done.stdout or "null"), line


@pytest.fixture
def cluster(tmp_path):
    with ExitStack() as stack:
        yield Cluster(tmp_path, stack)


@pytest.mark.parametrize("command", ["arena", for_release("balance")])
def test_no_workers(cluster, command):
    address = cluster.scheduler.address
    line = f"happytable: the Dask scheduler {address} has no workers; start some with dask worker"
    assert cluster.play(command) == (1, None, line)


def test_something_else_at_the_address(cluster, monkeypatch):
    def refused(address):
        with pytest.raises(ht.Unfinished, match=f"^cannot reach the Dask scheduler {address}: ") as stop:
            ht.arena("turkey", ["easy"] * 3, scheduler=address)
        return str(stop.value)

    assert refused(cluster.worker().address).endswith("no scheduler answers there")
    assert "TLS" in refused(cluster.scheduler.address.replace("tcp", "tls"))
    monkeypatch.setattr("happytable.lab.cluster.ANSWER_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        assert refused(f"127.0.0.1:{silent.getsockname()[1]}").endswith("no scheduler answers there")


@pytest.mark.release
@pytest.mark.parametrize("command", ["arena", "balance"])
@pytest.mark.parametrize(
    ("victim", "reason"),
    [
        ("scheduler", "lost the Dask scheduler {}"),
        ("worker", "the Dask scheduler {} has lost all its workers"),
    ],
)
def test_a_loss_ends_with_the_games_so_far(cluster, command, victim, reason):
    cluster.doom({"worker": cluster.worker(), "scheduler": cluster.scheduler}[victim])
    status, found, line = cluster.play(command)
    assert (status, found["games"] >= 2) == (1, True)
    stopped = f"stopped after {found['games']} of {10**8} games"
    assert line == f"happytable: {stopped}: {reason.format(cluster.scheduler.address)}"


@pytest.mark.release
def test_another_worker_plays_the_games_of_one_that_is_killed(cluster):
    cluster.worker()
    cluster.doom(cluster.worker())
    status, found, line = cluster.play("arena", games=200)
    assert (status, found["games"]) == (0, 200)
    assert line.startswith("The Dask cluster lost 1 of its workers.")
