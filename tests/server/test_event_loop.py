"""No request keeps the event loop for long. These count work, and do not time it."""

import asyncio
import gzip
import json
import sqlite3
import subprocess
import sys
import threading
from collections import Counter
from contextlib import suppress
from multiprocessing.process import BaseProcess

import pytest
import segno
from aiohttp import web
from websockets.frames import Opcode

from happytable.core.playthrough import Playthrough
from happytable.server import addresses, logs, pacing
from happytable.server.connections import SLICE_BYTES
from happytable.server.limits import Rate
from happytable.server.pacing import JOBS_PER_TURN, Pacer
from happytable.server.queues import FairQueue
from tests.support.games import RECORDS
from tests.support.raw import HELLO, Raw, chunked, connected, frame, read_until
from tests.support.wire import new_table, post, solo, token_of


def test_replays_lessons_and_invitations_are_not_worked_out_in_the_servers_process(served, monkeypatch):
    record = json.loads((RECORDS / "turkey-3.json").read_bytes())
    record = {**record, "moves": record["moves"][:3]}
    monkeypatch.setattr(Playthrough, "play", None)
    assert post(served.url, "lesson", {"game": "turkey"}).json()["steps"]
    monkeypatch.setattr(gzip, "compress", None)
    assert post(served.url, "replay", record, timeout=None).json()["frames"]
    monkeypatch.undo()
    monkeypatch.setattr(segno, "make_qr", None)
    monkeypatch.setattr(addresses.ServerAddress, "urls", None)
    assert post(served.url, "invitations", {"page": served.url, "code": "A"}, timeout=None).json()[0]["qr"]


@pytest.mark.parametrize("page", ["http://a/" + "🦃" * 274, "http://[", ""])
def test_an_invitation_needs_a_short_address(served, page):
    assert post(served.url, "invitations", {"page": page, "code": "CODE7"}).json()["code"] == "malformed"


def test_a_request_that_waits_too_long_for_a_worker_is_told_to_try_again(limited, monkeypatch):
    monkeypatch.setattr("happytable.server.api.FairQueue", lambda _: FairQueue(0))
    server = limited(queue_seconds=0.01)
    assert post(server.url, "replay", {}).json()["code"] == "busy"


def test_a_worker_is_not_started_on_the_loop(served, monkeypatch):
    threads, start = [], BaseProcess.start
    monkeypatch.setattr(
        BaseProcess, "start", lambda it: (threads.append(threading.current_thread()), start(it))
    )
    post(served.url, "replay", {}, timeout=None)
    assert threads
    assert served._thread not in threads


def test_the_loop_imports_nothing_once_it_is_serving_and_the_server_no_numpy(tmp_path):
    program = """if True:
        import json, pathlib, sys, threading
        from tests.support.served import Served, page_file
        from tests.support.wire import Wire, get, new_table, post, token_of
        with Served(pathlib.Path(sys.argv[1])) as server:
            on_the_loop = lambda: threading.current_thread() is server._thread
            sys.addaudithook(lambda event, what: event == "import" and on_the_loop() and print(what[0]))
            for game in ("turkey", "market"):
                wire = Wire(server.url, new_table(server.url, game))
                wire.do("sit", name="a", face="cat")
                wire.do("add_bot", level="easy")
                wire.do("configure", settings={"first": 1})
                wire.do("start")
            wire = Wire(server.url, new_table(server.url, "turkey"))
            wire.do("sit", name="a", face="cat")
            wire.do("configure", settings={"first": 0, "hints": True})
            wire.do("start")
            wire.do("hint", seat=0)
            for suffix in (".html", ".js", ".css"):
                get(server.url, page_file(suffix)).raise_for_status()
            for route in ("token", "my_games"):
                post(server.url, route, {"token": token_of("a")}).raise_for_status()
            assert post(server.url, "invitations", {"page": server.url, "code": "A"}, timeout=None).is_success
            record = json.load(open(sys.argv[2], "rb"))
            key = post(server.url, "replay", record, timeout=None).json()["review"]
            post(server.url, "review", {"game": "market", "key": key}, timeout=None).raise_for_status()
            on_the_loop = lambda: False
        print(*{"numpy"} & set(sys.modules))
    """
    command = [sys.executable, "-c", program, tmp_path, RECORDS / "market-3-kids.json"]
    assert subprocess.check_output(command, text=True).split() == []


class Turns:
    """Counts the calls of a method in each turn of a server's loop."""

    def __init__(self, monkeypatch, owner, name, weigh=lambda *_: 1):
        self.calls, self._turn, self._ending, method = Counter(), 0, False, getattr(owner, name)

        def counted(*arguments, **keywords):
            if not self._ending:
                self._ending = asyncio.get_running_loop().call_soon(self._end)
            self.calls[self._turn] += weigh(*arguments)
            return method(*arguments, **keywords)

        monkeypatch.setattr(owner, name, counted)

    def busiest(self):
        return max(self.calls.values())

    def _end(self):
        self._turn, self._ending = self._turn + 1, False


def all_in_one_read(server, sends):
    held, sent = threading.Event(), threading.Event()
    server.call(lambda: (held.set(), sent.wait()))
    held.wait()
    for sending, data in sends:
        sending.sendall(data)
    sent.set()


def test_a_burst_of_requests_is_spread_over_turns(limited, monkeypatch):
    turns = Turns(monkeypatch, web.Response, "__init__")
    server = limited(header_seconds=300)
    clients = [connected(server, b"") for _ in range(60)]
    server.until(lambda: server.app.connections.count == 60)
    all_in_one_read(server, [(each, b"GET / HTTP/1.1\r\nHost: x\r\n\r\n") for each in clients])
    assert {each.recv(12) for each in clients} == {b"HTTP/1.1 200"}
    assert turns.busiest() <= 2 * JOBS_PER_TURN


def test_pipelined_requests_are_spread_over_turns_and_all_answered(limited, monkeypatch):
    turns = Turns(monkeypatch, web.Response, "__init__")
    requests = b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n" * 300 + b"GET /none HTTP/1.1\r\nHost: x\r\n\r\n"
    assert read_until(connected(limited(), requests), b"Not found").count(b"HTTP/1.1 200") == 300
    assert turns.busiest() <= 2 * JOBS_PER_TURN


def bytes_parsed(monkeypatch):
    return Turns(monkeypatch, web.RequestHandler, "data_received", weigh=lambda _, data: len(data))


def test_bodies_in_tiny_chunks_are_parsed_over_many_turns(limited, monkeypatch):
    server, turns = limited(), bytes_parsed(monkeypatch)
    sent = chunked("/api/token", json.dumps({"token": token_of("a")}).encode().ljust(2000))
    clients = [connected(server, b"") for _ in range(10)]
    server.until(lambda: server.app.connections.count == 10)
    all_in_one_read(server, [(each, sent * 2) for each in clients])
    for client in clients:
        read_until(client, token_of("a").encode(), times=4)
    assert turns.busiest() <= 2 * JOBS_PER_TURN * SLICE_BYTES < len(sent) * 2


@pytest.mark.parametrize("opcode", [Opcode.PING, Opcode.PONG, Opcode.CONT])
def test_a_flood_of_frames_that_are_no_messages_is_parsed_over_many_turns_and_refused(
    limited, monkeypatch, opcode
):
    server = limited(messages=Rate(120, 0), hello_seconds=300)
    page, turns = Raw(server, new_table(server.url)), bytes_parsed(monkeypatch)
    flood = frame(b"", fin=False) + frame(b"", opcode, fin=opcode is not Opcode.CONT) * 10_000
    with suppress(ConnectionError):
        page.write(flood + frame(b" " * 5000, Opcode.CONT))
    page.until(Opcode.TEXT, b"too_large" if opcode is Opcode.CONT else b"too_fast")
    assert turns.busiest() <= 2 * JOBS_PER_TURN * SLICE_BYTES < len(flood)


def test_a_burst_of_joins_loads_its_tables_over_several_turns_and_loses_no_message(limited, monkeypatch):
    server = limited(hello_seconds=300)
    pages = [Raw(server, new_table(server.url)) for _ in range(30)]
    turns = Turns(monkeypatch, logs, "load")
    sit = {"type": "sit", "id": "s", "name": "a", "face": "cat"}
    said = HELLO + frame(json.dumps(sit).encode())
    all_in_one_read(server, [(page.socket, said) for page in pages])
    assert all(b'"refused"' not in page.until(Opcode.TEXT, b'"answer"') for page in pages)
    assert turns.busiest() <= 2 * JOBS_PER_TURN


def test_a_slow_job_has_a_turn_to_itself(monkeypatch):
    done = []
    monkeypatch.setattr(pacing, "now", lambda: len(done))

    async def test():
        pacer = Pacer()
        for n in range(3):
            pacer.run(lambda n=n: done.append(n))
        assert done == [0]
        await asyncio.sleep(0)
        assert done == [0, 1]

    asyncio.run(test())


def test_the_loop_never_writes_to_the_database(served, monkeypatch):
    threads, store = set(), logs.store
    monkeypatch.setattr(
        logs, "store", lambda *given: (threads.add(threading.current_thread()), store(*given))
    )
    assert solo(served.url).move() is None
    assert threads
    assert served._thread not in threads
    with pytest.raises(sqlite3.OperationalError, match="readonly"):
        served.storage.read(logs.touch, ["CODE7"])
