"""Connections that never finish a request. Like the socket class, this leans on uvicorn's internals."""

from contextlib import suppress

import pytest

from tests.support.raw import NO_END_OF_BODY, NO_END_OF_HEADERS, calling
from tests.support.wire import Wire, get, solo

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
