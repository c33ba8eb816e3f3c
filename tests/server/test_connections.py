"""Endless, oversized and crowding requests."""

import gzip
import re
import socket
from contextlib import suppress

import httpx
import pytest

from happytable.server.queues import FairQueue
from tests.support.raw import NO_END_OF_BODY, NO_END_OF_HEADERS, chunked, connected, read_until
from tests.support.wire import DIRECT, Wire, get, post, solo, token_of

WHOLE = b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"
NEVER = 10**6


def counted(server, sent, source="127.0.0.1"):
    before = server.app.connections.count
    client = connected(server, sent, source)
    server.until(lambda: server.app.connections.count > before)
    return client


def wait_for_the_close(client):
    with client, suppress(ConnectionError):
        while client.recv(65536):
            pass


@pytest.mark.parametrize(
    ("sent", "limit"),
    [
        (b"", "header_seconds"),
        (NO_END_OF_HEADERS, "header_seconds"),
        (NO_END_OF_BODY, "request_seconds"),
    ],
)
def test_an_unfinished_request_is_timed_out(limited, caplog, sent, limit):
    server = limited(**{"header_seconds": NEVER, "request_seconds": NEVER, limit: 0.01})
    wait_for_the_close(connected(server, sent))
    server.let_it_read()
    assert (server.app.connections.count, caplog.records) == (0, [])


def test_so_is_one_that_follows_a_whole_request(limited):
    client = connected(limited(header_seconds=0.3, request_seconds=NEVER), WHOLE)
    with suppress(ConnectionError):
        client.recv(65536)
        client.sendall(NO_END_OF_HEADERS)
    wait_for_the_close(client)


def test_headers_cannot_go_on_for_ever(limited):
    server = limited(header_seconds=NEVER)
    wait_for_the_close(connected(server, NO_END_OF_HEADERS + b"X: " + b"x" * 2_000_000))


@pytest.mark.parametrize(
    "before", [b"", WHOLE, chunked("/api/token", b"{}")], ids=["first", "second", "chunked"]
)
@pytest.mark.parametrize(
    "headers", [b"a:b\r\n" * 200, b"Cookie: " + b"a=b;" * 9000 + b"\r\n"], ids=["headers", "cookies"]
)
def test_a_head_that_is_too_large_is_refused(limited, before, headers):
    client = connected(limited(), before)
    read_until(client, b"HTTP/1.1 200", times=bool(before))
    client.sendall(NO_END_OF_HEADERS + headers + b"\r\n")
    read_until(client, b" 400 Bad Request")


POST = b"POST /api/token HTTP/1.1\r\nHost: x\r\n"


@pytest.mark.parametrize(
    "sent",
    [
        WHOLE.replace(b"\r", b""),
        POST + b"Content-Length: 5\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n",
        POST + b"Content-Length: 0\r\nContent-Length: 35\r\n\r\n",
        POST + b"Transfer-Encoding: chunked\r\n\r\n2\n{}\r\n0\r\n\r\n",
    ],
    ids=["bare line feeds", "length and chunks", "two lengths", "bare line feed in a chunk"],
)
def test_a_request_whose_end_is_unclear_is_refused_quietly_with_all_that_follows(limited, caplog, sent):
    with connected(limited(), sent + WHOLE) as client:
        assert re.findall(rb"HTTP/1.[01] (\d+)", client.makefile("rb").read()) == [b"400"]
    assert caplog.records == []


@pytest.mark.parametrize(
    "header", [b"Cookie: happytable_token=", b"Referer: http://a/", b"X-Forwarded-For: "]
)
@pytest.mark.parametrize("body", [b"{}", b'{"token": "%s"}' % token_of("a").encode()])
def test_a_header_need_not_be_utf_8(served, header, body):
    sent = POST + header + b"\xff/\r\nContent-Length: %d\r\n\r\n" % len(body) + body
    assert connected(served, sent).recv(12) == b"HTTP/1.1 200"


def test_a_compressed_body_is_not_unpacked_and_no_version_is_given_away(served):
    answer = httpx.post(
        f"{served.url}api/token", content=gzip.compress(b"{}"), headers={"Content-Encoding": "gzip"}, **DIRECT
    )
    assert (answer.json()["code"], answer.headers.get("Server")) == ("malformed", None)


def test_there_is_room_for_other_apps_cookies(limited):
    url, cookies = limited().url, {"Cookie": "; ".join(f"app{n}={'x' * 4000}" for n in range(7))}
    assert post(url, "token", {}, headers=cookies).status_code == 200
    assert solo(url, headers=cookies).move() is None


def test_only_so_much_may_be_sent_ahead_of_an_answer_but_any_amount_in_turn(limited):
    server = limited(header_seconds=NEVER, request_bytes=10 * len(WHOLE))
    client = connected(server, b"")
    for _ in range(30):
        client.sendall(WHOLE)
        read_until(client, b"\r\n\r\nok")
    client.sendall(WHOLE * 11)
    with suppress(ConnectionError):
        assert client.recv(1) == b""


def test_the_rest_of_an_upload_that_was_refused_is_not_taken_for_a_head(limited):
    upload = b"POST /api/replay HTTP/1.1\r\nHost: x\r\nContent-Length: 500000\r\n\r\n" + b"x" * 300_000
    read_until(client := connected(limited(), upload), b"too_large")
    client.sendall(b"x" * 200_000 + WHOLE)
    read_until(client, b"HTTP/1.1 200")


def test_a_browser_that_tries_https_is_turned_away_at_once(limited):
    assert connected(limited(header_seconds=NEVER), b"\x16\x03\x01").recv(12).endswith(b" 400")


@pytest.mark.parametrize("limit", ["http_connections", "http_connections_per_address"])
def test_an_idle_connection_makes_way_before_one_that_waits_for_a_worker(limited, monkeypatch, limit):
    queue = FairQueue(1)
    monkeypatch.setattr("happytable.server.api.FairQueue", lambda _: queue)
    server = limited(header_seconds=NEVER, queue_seconds=NEVER, **{limit: 2})
    server.run(queue._shared.acquire())
    waiting = connected(server, NO_END_OF_BODY + b" " * 99)
    server.until(lambda: queue._lines)
    read_until(idle := connected(server, WHOLE), b"\r\n\r\nok")
    server.let_it_read()
    assert get(server.url, "healthz").status_code == 200
    server.call(queue._shared.release)
    read_until(waiting, b"bad_record")
    wait_for_the_close(idle)


@pytest.mark.parametrize("limit", ["http_connections", "http_connections_per_address"])
def test_unfinished_requests_are_counted_and_make_way_for_players(limited, limit):
    server = limited(header_seconds=NEVER, request_seconds=NEVER, **{limit: 3})
    wire = solo(server.url)
    server.until(lambda: server.app.connections.count == 0)
    clients = [counted(server, NO_END_OF_HEADERS) for _ in range(3)]
    assert get(server.url, "healthz").status_code == 200
    wait_for_the_close(clients[0])
    assert Wire(server.url, wire.code, "b").until("play")
    assert wire.move() is None
    clients[2].sendall(b"\r\n")
    assert clients[2].recv(12) == b"HTTP/1.1 200"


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


def test_work_for_a_client_that_has_gone_is_given_up(limited, monkeypatch):
    queue = FairQueue(0)
    monkeypatch.setattr("happytable.server.api.FairQueue", lambda _: queue)
    server = limited(request_seconds=NEVER, queue_seconds=NEVER, half_closed_seconds=0)
    with connected(server, NO_END_OF_BODY + b" " * 99):
        server.until(lambda: queue._lines)
        (line,) = queue._lines.values()
    server.until(lambda: not line._waiters)


def test_a_health_check_that_stops_sending_is_still_answered(limited):
    with connected(limited(half_closed_seconds=300), b"GET /healthz HTTP/1.0\r\n\r\n") as check:
        check.shutdown(socket.SHUT_WR)
        assert check.recv(12) == b"HTTP/1.0 200"
