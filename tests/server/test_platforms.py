"""What differs between systems and event loops. Windows' and macOS's behaviour is simulated here."""

import asyncio
import errno
import json
import multiprocessing
import os
import signal
import socket
import sys
from contextlib import ExitStack
from unittest.mock import MagicMock

import httpx
import psutil
import pytest
from aiohttp.test_utils import make_mocked_request

from happytable.server import addresses, event_loop, listening
from happytable.server.file_limits import RESERVED
from happytable.server.origins import TrustedProxies
from happytable.support.processes import worker_pool
from tests.support.command import serving
from tests.support.games import RECORDS
from tests.support.raw import NO_END_OF_BODY
from tests.support.served import Served
from tests.support.wire import Wire, get, new_table, post, solo

WITHOUT_UVLOOP = (
    "import asyncio, happytable.server.event_loop as it; it.new_event_loop = asyncio.new_event_loop"
)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it sets another process's limits")
on_each_loop = pytest.mark.parametrize(
    "first",
    [
        pytest.param("pass", id="uvloop"),
        pytest.param(WITHOUT_UVLOOP, id="asyncio", marks=pytest.mark.release),
    ],
)


def command_after(statements):
    return [sys.executable, "-c", f"{statements}; from happytable.cli import main; main()"]


@pytest.fixture
def no_uvloop(monkeypatch):
    monkeypatch.setattr(event_loop, "new_event_loop", asyncio.new_event_loop)


def test_frames_are_not_held_back_without_uvloop(no_uvloop, served):
    wire = solo(served.url)
    (page,) = served.tables.runners[wire.code]._transports.values()
    assert isinstance(served._loop, asyncio.BaseEventLoop)
    assert page.response.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@on_each_loop
def test_ctrl_c_prints_no_error_with_a_page_open_and_a_request_unfinished(tmp_path, first):
    with (
        serving(tmp_path, "--port", 0, command=command_after(first)) as server,
        socket.create_connection(("127.0.0.1", httpx.URL(server.url).port)) as client,
    ):
        client.sendall(NO_END_OF_BODY)
        wire = solo(server.url)
        server.send_signal(signal.SIGINT)
        assert (server.communicate(timeout=60)[1], server.returncode) == ("", 0)
        wire.close()


@pytest.mark.skipif(sys.platform == "win32", reason="it cannot block a signal")
def test_ctrl_c_does_not_reach_a_worker_that_is_still_starting(capfd):
    before = set(multiprocessing.active_children())
    with worker_pool(1) as pool:
        work = pool.submit(os.getpid)
        (worker,) = set(multiprocessing.active_children()) - before
        os.kill(worker.pid, signal.SIGINT)
        assert work.result() == worker.pid
    assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, ())
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    "first",
    [
        pytest.param(
            "import sys; sys.modules['multiprocessing.synchronize'] = None", marks=pytest.mark.release
        ),
        "import multiprocessing.synchronize as s, os; s.SemLock.__init__ = lambda *_, **__: os.stat('')",
    ],
    ids=["not built in", "refused"],
)
def test_invitations_and_replays_work_on_a_system_without_semaphores(tmp_path, first):
    record = json.loads((RECORDS / "market-3-kids.json").read_bytes())
    with serving(tmp_path, "--port", 0, command=command_after(first)) as server:
        assert post(server.url, "invitations", {"page": server.url, "code": "A"}, timeout=None).json()[0][
            "qr"
        ]
        assert post(server.url, "replay", record, timeout=None).json()["frames"]
        server.kill()
        assert "Traceback" not in server.communicate(timeout=60)[1]


class Unlucky(socket.socket):
    failures = ()

    def accept(self):
        if self.failures:
            raise self.failures.pop()
        return super().accept()


def test_the_listener_outlives_failed_accepts(no_uvloop, tmp_path, caplog):
    listener, reset = (
        Unlucky(fileno=listening.listen("127.0.0.1", 0).detach()),
        OSError(errno.EINVAL, "reset"),
    )
    reset.winerror = 64
    listener.failures = [reset, ConnectionAbortedError(), *[OSError(errno.EMFILE, "no files")] * 2]
    with Served(tmp_path, listener=listener) as server:
        assert get(server.url, "healthz", timeout=None).status_code == 200
    assert listener.failures == []
    assert [each.getMessage().rpartition("] ")[2] for each in caplog.records] == ["no files"]


@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
@pytest.mark.parametrize("held", ["127.0.0.1", "::1"])
def test_a_port_that_another_program_holds_on_localhost_is_taken(monkeypatch, host, held):
    def as_on_windows(address, **_):
        """Only the very same address is refused."""
        if address == (held, 8088):
            raise OSError(errno.EADDRINUSE, "in use")
        return MagicMock(address=address)

    monkeypatch.setattr(socket, "create_server", as_on_windows)
    assert listening.listen(host, 8088, 8089).address == (host, 8089)
    with pytest.raises(OSError, match="in use"):
        listening.listen(host, 8088)


@pytest.mark.parametrize("peer", ["127.0.0.1", "::1", "::ffff:127.0.0.1"])
def test_a_proxy_on_this_computer_is_trusted_by_any_of_its_addresses(peer):
    assert forwarded_by(peer) == ("198.51.100.1", "https")


@pytest.mark.parametrize(
    ("trusted", "peer", "forwarded", "seen"),
    [
        ("192.0.2.0/24, 2001:db8::1", "::ffff:192.0.2.7", "198.51.100.1", ("198.51.100.1", "https")),
        ("192.0.2.0/24, 2001:db8::1", "2001:db8::1", "198.51.100.1", ("198.51.100.1", "https")),
        ("192.0.2.0/24, 2001:db8::1", "::ffff:127.0.0.1", "198.51.100.1", ("::ffff:127.0.0.1", "http")),
        ("192.0.2.0/24", "192.0.2.7", "::1, 198.51.100.1:80, 192.0.2.8", ("198.51.100.1", "https")),
        ("192.0.2.0/24", "192.0.2.7", "[2001:db8::2]:80", ("2001:db8::2", "https")),
        ("*", "203.0.113.1", "198.51.100.1, 192.0.2.8", ("198.51.100.1", "https")),
        ("", "127.0.0.1", "198.51.100.1", ("127.0.0.1", "http")),
    ],
)
def test_so_is_a_named_proxy_and_no_other(monkeypatch, trusted, peer, forwarded, seen):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", trusted)
    assert forwarded_by(peer, forwarded) == seen


def forwarded_by(peer, forwarded="198.51.100.1"):
    async def handler(request):
        return request.remote, request.scheme

    request = make_mocked_request("GET", "/", {"X-Forwarded-For": forwarded, "X-Forwarded-Proto": "https"})
    return asyncio.run(TrustedProxies().middleware(request.clone(remote=peer), handler))


def test_an_ipv4_peer_of_an_ipv6_listener_is_as_local_as_it_really_is():
    assert [addresses.is_local(f"::ffff:{each}") for each in ("192.168.1.5", "8.8.8.8")] == [True, False]


@on_linux
@on_each_loop
def test_a_game_goes_on_while_no_file_can_be_opened_and_the_rest_recovers(tmp_path, first):
    with serving(tmp_path, "--port", 0, command=command_after(first)) as server:
        wire = Wire(server.url, new_table(server.url))
        wire.do("sit", name="a", face="cat")
        wire.do("add_bot", level="expert")
        wire.do("configure", settings={"first": 0})
        market = Wire(server.url, new_table(server.url, "market"))
        market.do("sit", name="a", face="cat")
        market.do("add_bot")
        market.do("configure", settings={"first": 1})
        process = psutil.Process(server.pid)
        allowed = process.rlimit(psutil.RLIMIT_NOFILE)
        process.rlimit(psutil.RLIMIT_NOFILE, (3, allowed[1]))
        with socket.create_connection(("127.0.0.1", httpx.URL(server.url).port)):
            market.do("start")
            wire.do("start")
            for _ in range(3):
                while "choices" not in wire.own:
                    wire.until("play")
                assert wire.move() is None
            process.rlimit(psutil.RLIMIT_NOFILE, allowed)
        assert (
            post(server.url, "invitations", {"page": server.url, "code": "A"}, timeout=None).status_code
            == 200
        )


@on_linux
def test_connections_cannot_use_up_the_files_that_workers_need(tmp_path):
    few = f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, ({RESERVED + 64},) * 2)"
    with serving(tmp_path, "--port", 0, command=command_after(few)) as server, ExitStack() as clients:
        wire = solo(server.url)
        for _ in range(300):
            clients.enter_context(socket.create_connection(("127.0.0.1", httpx.URL(server.url).port)))
        assert (
            post(server.url, "invitations", {"page": server.url, "code": "A"}, timeout=None).status_code
            == 200
        )
        assert wire.move() is None
        server.send_signal(signal.SIGINT)
        assert server.communicate(timeout=60)[1] == ""
