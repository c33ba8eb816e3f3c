"""A page's socket, byte by byte."""

import json
from contextlib import suppress

import pytest
from websockets.frames import Frame, Opcode

from happytable.server.websocket import MAX_MESSAGE_BYTES
from tests.support.raw import HELLO, Raw, frame
from tests.support.wire import Wire, new_table

SIT = json.dumps({"type": "sit", "id": "s", "name": "小明", "face": "cat"}, ensure_ascii=False).encode()
CLOSE = Frame(Opcode.CLOSE, b"\x03\xe8").serialize(mask=True)


def names_at(server, code):
    return [seat["name"] for seat in Wire(server.url, code, "z").until("lobby")["seats"]]


def test_a_handshake_and_frames_that_arrive_a_few_bytes_at_a_time(limited):
    server = limited()
    client = Raw(server, code := new_table(server.url), piece=7)
    client.write(HELLO + frame(SIT), piece=3)
    client.until(Opcode.TEXT, b'"answer"')
    assert names_at(server, code) == ["小明"]


def test_a_message_in_fragments_that_split_a_character_with_a_ping_between_them(limited):
    server = limited()
    client, cut = Raw(server, code := new_table(server.url)), SIT.index("明".encode()) + 1
    client.write(HELLO + frame(SIT[:cut], fin=False) + frame(b"there?", Opcode.PING))
    assert client.until(Opcode.PONG) == b"there?"
    client.write(frame(b"", Opcode.CONT, fin=False) + frame(SIT[cut:], Opcode.CONT))
    client.until(Opcode.TEXT, b'"answer"')
    assert names_at(server, code) == ["小明"]


def test_fragments_cannot_add_up_to_more_than_the_limit(limited):
    server = limited()
    client, half = Raw(server, new_table(server.url)), b" " * (MAX_MESSAGE_BYTES // 2)
    client.write(
        frame(half, fin=False) + frame(half, Opcode.CONT, fin=False) + frame(b" ", Opcode.CONT, fin=False)
    )
    assert client.until(Opcode.CLOSE)[:2] == (1009).to_bytes(2)


def test_nor_can_empty_ones_go_on_for_ever(limited):
    server = limited(hello_seconds=10**6, request_bytes=10_000)
    client = Raw(server, new_table(server.url))
    with suppress(ConnectionError):
        client.write(frame(b"", fin=False) + frame(b"", Opcode.CONT, fin=False) * 2000)
        assert client.socket.recv(1) == b""


def test_but_whole_messages_can(limited):
    wire = Wire((server := limited(request_bytes=1000)).url, new_table(server.url))
    for turn in range(40):
        wire.do("lock", on=turn % 2 == 0)


def test_a_refused_socket_that_stays_open_is_still_counted(limited):
    server = limited()
    server.until(lambda: server.app.connections.count == 0)
    client = Raw(server, "WRONG")
    client.write(HELLO)
    client.until(Opcode.CLOSE)
    assert server.app.connections.count == 1


def test_a_message_in_the_same_read_as_a_close_frame_is_obeyed(limited):
    server = limited()
    client = Raw(server, code := new_table(server.url))
    client.write(HELLO + frame(SIT) + CLOSE)
    client.until(Opcode.CLOSE)
    assert names_at(server, code) == ["小明"]


def test_a_message_in_the_same_read_as_one_that_gets_the_socket_closed_is_not(limited):
    server = limited()
    client = Raw(server, code := new_table(server.url))
    client.write(HELLO + frame(b" " * 5000) + frame(SIT))
    client.until(Opcode.TEXT, b"too_large")
    assert names_at(server, code) == []


@pytest.mark.parametrize(("trusted", "second_address"), [("127.0.0.1", "lobby"), ("192.0.2.1", "goodbye")])
def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(
    limited, monkeypatch, trusted, second_address
):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", trusted)
    server = limited(sockets_per_address=1)
    code = new_table(server.url)

    def from_(addresses):
        return Wire(server.url, code, headers={"X-Forwarded-For": addresses})

    first = from_("198.51.100.1")
    assert first.until("lobby")
    # Only the last address is the proxy's own word; the page could have written any before it.
    assert from_("198.51.100.9, 198.51.100.1").goodbye() == "too_many_connections"
    assert from_("198.51.100.2").until(second_address)
