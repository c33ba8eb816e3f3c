"""The socket class, byte by byte, under both of uvicorn's HTTP parsers. It leans on uvicorn's internals."""

import json
from unittest.mock import Mock

import pytest
from websockets.frames import Frame, Opcode

from happytable.server.limits import Limits
from happytable.server.websocket import MAX_MESSAGE_BYTES, WebSocket, text_frame
from tests.support.raw import Raw, frame
from tests.support.wire import Wire, new_table, token_of

HELLO = json.dumps({"type": "hello", "token": token_of("a")}).encode()
SIT = json.dumps({"type": "sit", "id": "s", "name": "小明", "face": "cat"}, ensure_ascii=False).encode()
CLOSE = Frame(Opcode.CLOSE, b"\x03\xe8").serialize(mask=True)


def names_at(server, code):
    return [seat["name"] for seat in Wire(server.url, code, "z").until("lobby")["seats"]]


@pytest.mark.parametrize("length", [0, 1, 125, 126, 127, 65_535, 65_536, 70_000])
def test_a_frame_is_written_as_the_library_would_write_it(length):
    assert text_frame(b"%" * length) == Frame(Opcode.TEXT, b"%" * length).serialize(mask=False)


def test_a_handshake_and_frames_that_arrive_a_few_bytes_at_a_time(serve):
    server = serve()
    client = Raw(server, code := new_table(server.url), piece=7)
    client.write(frame(HELLO) + frame(SIT), piece=3)
    client.until(Opcode.TEXT, b'"answer"')
    assert names_at(server, code) == ["小明"]


def test_the_class_itself_waits_for_the_rest_of_a_split_handshake():
    """Today uvicorn hands the request over whole, but it does not promise to."""
    transport = Mock()
    websocket = WebSocket(Mock(), Limits(), Mock(), {"caller": Mock()})
    websocket._transport = transport
    websocket.data_received(b"GET /elsewhere HTTP/1.1\r\nHo")
    assert transport.mock_calls == []
    websocket.data_received(b"st: x\r\n\r\n")
    assert transport.write.call_args.args[0].startswith(b"HTTP/1.1 404")


def test_a_message_in_fragments_that_split_a_character_with_a_ping_between_them(serve):
    server = serve()
    client, cut = Raw(server, code := new_table(server.url)), SIT.index("明".encode()) + 1
    client.write(frame(HELLO) + frame(SIT[:cut], fin=False) + frame(b"there?", Opcode.PING))
    assert client.until(Opcode.PONG) == b"there?"
    client.write(frame(b"", Opcode.CONT, fin=False) + frame(SIT[cut:], Opcode.CONT))
    client.until(Opcode.TEXT, b'"answer"')
    assert names_at(server, code) == ["小明"]


def test_fragments_cannot_add_up_to_more_than_the_limit(serve):
    server = serve()
    client, half = Raw(server, new_table(server.url)), b" " * (MAX_MESSAGE_BYTES // 2)
    client.write(
        frame(half, fin=False) + frame(half, Opcode.CONT, fin=False) + frame(b" ", Opcode.CONT, fin=False)
    )
    assert client.until(Opcode.CLOSE)[:2] == (1009).to_bytes(2)


def test_a_message_in_the_same_read_as_a_close_frame_is_obeyed(serve):
    server = serve()
    client = Raw(server, code := new_table(server.url))
    client.write(frame(HELLO) + frame(SIT) + CLOSE)
    client.until(Opcode.CLOSE)
    assert names_at(server, code) == ["小明"]


def test_a_message_in_the_same_read_as_one_that_gets_the_socket_closed_is_not(serve):
    server = serve()
    client = Raw(server, code := new_table(server.url))
    client.write(frame(HELLO) + frame(b" " * 5000) + frame(SIT))
    client.until(Opcode.TEXT, b"too_large")
    assert names_at(server, code) == []


@pytest.mark.parametrize(("trusted", "second_household"), [("127.0.0.1", "lobby"), ("192.0.2.1", "goodbye")])
def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(
    serve, monkeypatch, trusted, second_household
):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", trusted)
    server = serve(connections_an_address=1)
    code = new_table(server.url)

    def from_(addresses):
        return Wire(server.url, code, additional_headers={"X-Forwarded-For": addresses})

    first = from_("198.51.100.1")
    assert first.until("lobby")
    # Only the last address is the proxy's own word; the page could have written any before it.
    assert from_("198.51.100.9, 198.51.100.1").goodbye() == "too_many_connections"
    assert from_("198.51.100.2").until(second_household)
