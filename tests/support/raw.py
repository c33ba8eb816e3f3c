"""Clients that write their own bytes to a server."""

import json
import socket
from contextlib import suppress

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.support.client import hello, socket_address, token_of

NO_END_OF_HEADERS = b"GET / HTTP/1.1\r\nHost: x\r\n"
NO_END_OF_BODY = b"POST /api/replay HTTP/1.1\r\nHost: x\r\nContent-Length: 100\r\n\r\n{"


def connected(server, sent, source="127.0.0.1"):
    client = socket.create_connection(("127.0.0.1", server.port), 60, (source, 0))
    with suppress(ConnectionError):
        client.sendall(sent)
    return client


def read_until(client, text, times=1):
    heard = b""
    while heard.count(text) < times:
        data = client.recv(65536)
        assert data, "the server closed the connection"
        heard += data
    return heard


def chunked(path, body):
    """A POST with a chunk for each byte."""
    head = f"POST {path} HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n".encode()
    return head + b"".join(b"1\r\n%c\r\n" % byte for byte in body) + b"0\r\n\r\n"


def frame(data, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


HELLO = frame(json.dumps(hello(token_of("a"))).encode())


class Raw:
    """A client that chooses how its bytes are split."""

    def __init__(self, server, code, piece=10**6, buffer=2**16):
        self.protocol = ClientProtocol(parse_uri(socket_address(server.url, code)))
        self.protocol.send_request(self.protocol.connect())
        self.socket = socket.socket()
        self.socket.settimeout(60)
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, buffer)
        self.socket.connect(("127.0.0.1", server.port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.server, self.events = server, []
        self.write(b"".join(self.protocol.data_to_send()), piece)
        assert self.next_event().status_code == 101

    def write(self, data, piece=10**6):
        for start in range(0, len(data), piece):
            self.socket.sendall(data[start : start + piece])
            if start + piece < len(data):
                self.server.let_it_read()

    def next_event(self):
        while not self.events:
            data = self.socket.recv(65536)
            assert data, "the server closed the connection"
            self.protocol.receive_data(data)
            self.events += self.protocol.events_received()
        return self.events.pop(0)

    def until(self, opcode, text=b""):
        while (event := self.next_event()).opcode != opcode or text not in bytes(event.data):
            pass
        return bytes(event.data)
