"""Endless, oversized and crowding requests. Like the socket class, this leans on uvicorn's internals."""

import socket
from contextlib import suppress

import pytest

from happytable.server.queues import FairQueue
from tests.support.raw import NO_END_OF_BODY, NO_END_OF_HEADERS, calling, chunked, read_until
from tests.support.wire import Wire, get, post, solo

WHOLE = b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"
NEVER = 10**6


def counted(server, sent, source="127.0.0.1"):
    before = server.gate.count
    caller = calling(server, sent, source)
    server.until(lambda: server.gate.count > before)
    return caller


def wait_for_the_close(caller):
    with caller, suppress(ConnectionError):
        while caller.recv(65536):
            pass


@pytest.mark.parametrize(
    ("sent", "limit"),
    [
        (b"", "header_seconds"),
        (NO_END_OF_HEADERS, "header_seconds"),
        (NO_END_OF_BODY, "request_seconds"),
    ],
)
def test_an_unfinished_request_is_timed_out(serve, caplog, sent, limit):
    server = serve(**{"header_seconds": NEVER, "request_seconds": NEVER, limit: 0.01})
    wait_for_the_close(calling(server, sent))
    server.let_it_read()
    assert (server.gate.count, caplog.records) == (0, [])


def test_so_is_one_that_follows_a_whole_request(serve):
    caller = calling(serve(header_seconds=0.3, request_seconds=NEVER), WHOLE)
    with suppress(ConnectionError):
        caller.recv(65536)
        caller.sendall(NO_END_OF_HEADERS)
    wait_for_the_close(caller)


def test_headers_cannot_go_on_for_ever(serve):
    server = serve(header_seconds=NEVER)
    wait_for_the_close(calling(server, NO_END_OF_HEADERS + b"X: " + b"x" * 2_000_000))


@pytest.mark.parametrize(
    "before", [b"", WHOLE, chunked("/api/token", b"{}")], ids=["first", "second", "chunked"]
)
@pytest.mark.parametrize(
    "headers", [b"a:b\r\n" * 7000, b"Cookie: " + b"a=b;" * 9000 + b"\r\n"], ids=["headers", "cookies"]
)
def test_a_head_that_is_too_large_is_refused(serve, before, headers):
    heard = read_until(calling(serve(), before + NO_END_OF_HEADERS + headers + b"\r\n"), b"HTTP/1.1 431")
    assert heard.count(b"HTTP/1.1 200") == bool(before)


@pytest.mark.parametrize(
    "head", [b"GET / HTTP/1.1\r\nConnection: upgrade\r\nUpgrade: h2c", b"CONNECT / HTTP/1.1"]
)
def test_so_is_one_that_passes_for_a_body(serve, head):
    hidden = NO_END_OF_HEADERS + b"a:b\r\n" * 7000 + b"\r\n"
    head += b"\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % len(hidden)
    read_until(calling(serve(), head + hidden), b"HTTP/1.1 431")


def test_requests_cannot_share_a_head_by_ending_their_lines_differently(serve):
    assert calling(serve(), WHOLE.replace(b"\r", b"") + WHOLE).recv(12) == b""


def test_there_is_room_for_other_apps_cookies(serve):
    url, cookies = serve().url, {"Cookie": "; ".join(f"app{n}={'x' * 4000}" for n in range(7))}
    assert post(url, "token", {}, headers=cookies).status_code == 200
    assert solo(url, additional_headers=cookies).move() is None


def test_only_so_much_may_be_sent_ahead_of_an_answer_but_any_amount_in_turn(serve):
    server = serve(header_seconds=NEVER, request_bytes=10 * len(WHOLE))
    caller = calling(server, b"")
    for _ in range(30):
        caller.sendall(WHOLE)
        read_until(caller, b"\r\n\r\nok")
    caller.sendall(WHOLE * 11)
    with suppress(ConnectionError):
        assert caller.recv(1) == b""


def test_the_rest_of_an_upload_that_was_refused_is_not_taken_for_a_head(serve):
    upload = b"POST /api/replay HTTP/1.1\r\nHost: x\r\nContent-Length: 500000\r\n\r\n" + b"x" * 300_000
    read_until(caller := calling(serve(), upload), b"too_large")
    caller.sendall(b"x" * 200_000 + WHOLE)
    read_until(caller, b"HTTP/1.1 200")


def test_a_browser_that_tries_https_is_turned_away_at_once(serve):
    assert calling(serve(header_seconds=NEVER), b"\x16\x03\x01").recv(12) == b"HTTP/1.1 400"


@pytest.mark.parametrize("limit", ["http_connections", "http_connections_an_address"])
def test_an_idle_connection_makes_way_before_one_that_waits_for_a_worker(limited, monkeypatch, limit):
    queue = FairQueue(1)
    monkeypatch.setattr("happytable.server.api.FairQueue", lambda _: queue)
    server = limited(header_seconds=NEVER, queue_seconds=NEVER, **{limit: 2})
    server.run(queue._shared.acquire())
    waiting = calling(server, NO_END_OF_BODY + b" " * 99)
    server.until(lambda: queue._lines)
    read_until(idle := calling(server, WHOLE), b"\r\n\r\nok")
    server.let_it_read()
    assert get(server.url, "healthz").status_code == 200
    server.call(queue._shared.release)
    read_until(waiting, b"bad_record")
    wait_for_the_close(idle)


@pytest.mark.parametrize("limit", ["http_connections", "http_connections_an_address"])
def test_unfinished_requests_are_counted_and_make_way_for_players(serve, limit):
    server = serve(header_seconds=NEVER, request_seconds=NEVER, **{limit: 3})
    wire = solo(server.url)
    server.until(lambda: server.gate.count == 0)
    callers = [counted(server, NO_END_OF_HEADERS) for _ in range(3)]
    assert get(server.url, "healthz").status_code == 200
    wait_for_the_close(callers[0])
    assert Wire(server.url, wire.code, "b").until("play")
    assert wire.move() is None
    callers[2].sendall(b"\r\n")
    assert callers[2].recv(12) == b"HTTP/1.1 200"


def test_the_address_with_the_most_connections_is_the_one_to_lose_one(limited):
    server = limited(header_seconds=NEVER, http_connections=3)
    try:
        family = counted(server, NO_END_OF_HEADERS, "127.0.0.2")
    except OSError:
        pytest.skip("this system has only one loopback address")
    crowd = [counted(server, NO_END_OF_HEADERS) for _ in range(2)]
    assert get(server.url, "healthz").status_code == 200
    wait_for_the_close(crowd[0])
    family.sendall(b"\r\n")
    assert family.recv(12) == b"HTTP/1.1 200"


def test_a_health_check_that_stops_sending_is_still_answered(serve):
    with calling(serve(half_closed_seconds=300), b"GET /healthz HTTP/1.0\r\n\r\n") as check:
        check.shutdown(socket.SHUT_WR)
        assert check.recv(12) == b"HTTP/1.1 200"
