"""`serve --bot`: the user's own code at a table, however it behaves."""

import multiprocessing
import os
import signal
from contextlib import suppress
from textwrap import dedent

import psutil
import pytest

from happytable.server.own_bots import STRIKES, OwnBot
from tests.support.command import error_line, serving
from tests.support.served import Served
from tests.support.wire import Wire, get, new_table

BOTS = dedent("""
    import os, subprocess, sys, threading

    class Last:
        def __init__(self, seed=None):
            self.picks = 0

        def choose(self, observation):
            if observation.view.phase != "pick":
                return observation.legal_moves[-1]
            self.picks += 1
            return {"seat": observation.seat, "type": "pick", "coop": self.picks % 5 + 1}

    class Raises(Last):
        def choose(self, observation):
            raise KeyError("\\x1b[2J")

    class Exits(Last):
        def choose(self, observation):
            sys.exit(3)

    class Dies(Last):
        def choose(self, observation):
            os._exit(3)

    class Hangs(Last):
        def choose(self, observation):
            threading.Event().wait()

    class HangsInAChild(Last):
        def choose(self, observation):
            print("thinking")
            subprocess.run([sys.executable, "-c", "import threading; threading.Event().wait()"])

    class DiesAndLeavesChildren(Last):
        def choose(self, observation):
            subprocess.Popen([sys.executable, "-c", "import threading; threading.Event().wait()"])
            if os.fork() == 0:
                threading.Event().wait()
            os._exit(3)

    class MovesForAnother(Last):
        def choose(self, observation):
            return {"seat": 0, "type": "pick", "coop": 1}

    class ForgesItsChoices(Last):
        def choose(self, observation):
            observation.legal_moves[:] = [{"seat": observation.seat, "type": "eat", "feed": ["corn"] * 9}]
            return observation.legal_moves[0]

    class Forgets(Last):
        def choose(self, observation):
            pass
""")


@pytest.fixture
def file(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    return tmp_path / "bots.py"


def deal(url, *own_bots):
    wire = Wire(url, new_table(url))
    wire.do("sit", name="a", face="cat")
    for name in own_bots:
        wire.do("add_bot", own_bot=name)
    wire.do("house_rules", options={"feed_cards": 6})
    wire.do("configure", settings={"first": 0})
    wire.do("start")
    return wire


def picks_of(served, wire, seat):
    moves = served.state(wire.code).playthrough.moves
    return [move.coop for move in moves if move.seat == seat and move.type == "pick"]


def test_each_seat_has_its_own_bot_for_a_whole_game_and_a_page_can_name_no_other_code(tmp_path, file, caplog):
    with Served(tmp_path, own_bots={"阿明": OwnBot("阿明", f"{file}:Last", 60)}) as served:
        wire = Wire(served.url, new_table(served.url))
        for name in (f"{file}:Last", "os:system", "normal"):
            assert wire.attempt("add_bot", own_bot=name) == "not_now"
        wire = deal(served.url, "阿明", "阿明")
        assert [seat["name"] for seat in wire.latest["lobby"]["seats"]] == ["a", "阿明", "阿明 2"]
        wire.play_to_the_end()
        assert picks_of(served, wire, 1)[:4] == picks_of(served, wire, 2)[:4] == [2, 3, 4, 5]
    assert caplog.messages == []


@pytest.mark.parametrize(
    ("kind", "complaint"),
    [
        ("Raises", "raised KeyError: '\\x1b[2J' (bots.py, line 16)"),
        ("Exits", "raised SystemExit: 3"),
        ("Dies", "ended its process"),
        ("Hangs", "took over 0.2 s"),
        ("MovesForAnother", "answered with a move for seat 0"),
        ("ForgesItsChoices", "played an illegal move"),
        ("Forgets", "played an illegal move"),
    ],
)
def test_normal_moves_for_a_bot_that_fails_and_the_terminal_says_why(tmp_path, file, caplog, kind, complaint):
    bot = OwnBot("Mine", f"{file}:{kind}", 0.2 if kind == "Hangs" else 60)
    with Served(tmp_path, own_bots={"Mine": bot}) as served:
        wire = deal(served.url, "Mine")
        wire.play_to_the_end()
        assert len(picks_of(served, wire, 1)) > STRIKES
    told = [line for line in caplog.messages if "was busy" not in line]
    assert 1 <= len(told) <= STRIKES
    assert all(f"at table {wire.code}, Mine in seat 1" in line and complaint in line for line in told)
    assert ("the rest of this game" in told[-1]) == (kind in ("Dies", "Hangs"))


def test_the_id_of_a_bot_that_has_died_between_moves_is_never_signalled(file, monkeypatch):
    before = set(multiprocessing.active_children())
    bot = OwnBot("Mine", f"{file}:Last")
    (worker,) = set(multiprocessing.active_children()) - before
    assert os.getpgid(worker.pid) == worker.pid
    worker.kill()
    while worker.exitcode is None:
        worker.join()
    signalled = []
    for name in ("kill", "killpg"):
        monkeypatch.setattr(os, name, lambda *arguments: signalled.append(arguments))
    bot.close()
    assert signalled == []


def commands_under(pid):
    for each in psutil.Process(pid).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            yield " ".join(each.cmdline())


@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_a_bot_that_crashes_leaves_no_process_behind(tmp_path, file, stop):
    with serving(tmp_path, "--port", 0, "--bot", f"Mine={file}:DiesAndLeavesChildren") as server:
        wire = deal(server.url, "Mine")
        wire.move()
        assert "ended its process" in next(line for line in server.stderr if "Mine in seat 1" in line)
        server.send_signal(signal.Signals[stop])
        # It returns only when every process that shares the server's output has gone.
        server.communicate(timeout=60)


@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_a_bot_ends_with_the_server_and_its_table_plays_on_without_it(
    tmp_path, file, caplog, monkeypatch, stop
):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with serving(tmp_path, "--port", 0, "--bot", f"Mine={file}:HangsInAChild") as server:
        assert "To play Mine" in server.greeting
        wire = deal(server.url, "Mine")
        code = wire.code
        wire.move()
        while not any("Event().wait()" in command for command in commands_under(server.pid)):
            get(server.url, "healthz")
        server.send_signal(signal.Signals[stop])
        # It returns only when every process that shares the server's output has gone.
        assert "thinking" in server.communicate(timeout=60)[0]
        assert (server.returncode == 0) == (stop == "SIGINT")
    with Served(tmp_path) as served:
        wire = Wire(served.url, code)
        lobby = wire.until("lobby")
        assert (lobby["own_bots"], lobby["seats"][1]["own_bot"]) == ([], "Mine")
        wire.until("play")
        wire.play_to_the_end()
    assert caplog.messages == [f"table {code} has the bot Mine, which no --bot names; normal moves for it"]


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["bots.py:Last"], "must be NAME=path.py:Class"),
        (["Mine=bots.py"], "must be NAME=path.py:Class"),
        (["=bots.py:Last"], "1 to 24 characters"),
        (["Mine=bots.py:Last", "Mine=bots.py:Dies"], "twice"),
        (["Mine=gone.py:Last"], "No such file"),
        (
            ["Mine=bots.py:Last", "Other=bots.py:First"],
            "the bot Other could not be loaded: AttributeError: bots.py has no attribute 'First'",
        ),
    ],
)
def test_a_bot_that_cannot_be_loaded_stops_the_server_from_starting(tmp_path, file, flags, complaint):
    bots = [f"--bot={each}" for each in flags]
    assert complaint in error_line("serve", "--host", "127.0.0.1", "--data", tmp_path, *bots, cwd=tmp_path)
