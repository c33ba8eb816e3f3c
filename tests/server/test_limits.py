import re
import socket
import threading
from copy import deepcopy

import pytest
from websockets.frames import Opcode

from happytable.server import logs
from happytable.server.limits import Rate, client_key
from happytable.server.tables import Tables
from happytable.table.codes import ALPHABET
from tests.support.raw import HELLO, Raw
from tests.support.served import page_file
from tests.support.wire import Wire, get, new_table, post, solo, token_of


def test_a_class_of_forty_on_one_address_is_well_within_them(served):
    codes = [new_table(served.url, host=f"p{n}") for n in range(40)]
    for _ in range(120):
        assert Wire(served.url, "WRONG").goodbye() == "no_such_table"
    wires = [Wire(served.url, codes[0], f"p{n}") for n in range(40)]
    assert all(wire.until("lobby") for wire in wires)


def test_a_code_has_no_look_alikes_and_may_be_typed_loosely(served):
    assert not set(ALPHABET) & set("0OQ1IL5S2Z8B6GUV")
    code = new_table(served.url)
    full_width = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (f" {code.lower()} ", full_width):
        assert Wire(served.url, typed).until("lobby")["code"] == code


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        b"\xff",
        '{"type": "sit"}',
        '{"type": "start", "id": ""}',
        '{"type": "sit", "id": "x", "name": "\\ud800", "face": "cat"}',
        '{"type": "move", "id": "x", "seat": 1e999, "turn": 0, "move": {}}',
        '{"type": "move", "id": "x", "seat": 0, "turn": 10000, "move": {"type": "diet", "feed": "hay"}}',
        '{"type": "set_seat", "id": "x", "seat": 0, "name": "Eve", "settings": {"young": 1}}',
        '{"type": "configure", "id": "x", "settings": {"options": ' + "[" * 7 + "]" * 7 + "}}",
        '{"type": "move", "id": "x", "seat": 0, "turn": 0, "move": ' + '{"a":' * 600 + "0" + "}" * 601,
        '{"type": "configure", "id": "x", "settings": {"hints": true, "turn_clock": 601}}',
    ],
    ids=lambda text: repr(text[:40]),
)
def test_a_malformed_message_gets_a_reason_and_changes_nothing(served, text):
    wire = solo(served.url)
    state = served.state(wire.code)

    def everything():
        return (
            served.storage.read(logs.load, wire.code),
            state.lobby,
            list(state.done),
            deepcopy(vars(state.playthrough.state)),
        )

    before, heard = everything(), len(wire.heard)
    wire.send(text)
    assert wire.until("answer")["refused"]["code"] == "malformed"
    assert everything() == before
    assert {notice["type"] for notice in wire.heard[heard:]} <= {"answer", "ping"}
    assert wire.move() is None


def test_a_message_that_is_too_large(served):
    wire = solo(served.url)
    wire.send("x" * 5000)
    assert wire.goodbye() == "too_large"


def test_messages_that_come_too_fast(served):
    wire = solo(served.url)
    for _ in range(200):
        wire.send({"type": "pong", "n": 0})
    assert wire.goodbye() == "too_fast"


def test_a_page_of_the_last_release_is_welcomed_and_told_the_build_that_makes_it_reload(served):
    wire = Wire(served.url, new_table(served.url), hello={"version": 4, "screen": False})
    assert wire.until("welcome")["build"] == served.tables._environment.build


def test_a_socket_that_never_says_hello_is_closed(limited):
    Raw(limited(hello_seconds=0.01), "").until(Opcode.CLOSE)


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_another_sites_page_is_refused(served, origin):
    code = new_table(served.url)
    assert Wire(served.url, code, headers={"Origin": origin}).goodbye() == "wrong_origin"
    assert post(served.url, "new_table", {}, headers={"Origin": origin}).status_code == 403
    assert Wire(served.url, code, headers={"Origin": served.url.rstrip("/")}).until("lobby")


@pytest.mark.parametrize("limits", [{"tables": 2}, {"new_tables": Rate(2, 0)}])
def test_too_many_tables(limited, limits):
    url = limited(**limits).url
    answers = [post(url, "new_table", {"token": token_of("a"), "game": "turkey"}) for _ in range(3)]
    assert ([each.status_code for each in answers], answers[2].json()["code"]) == (
        [200, 200, 429],
        "too_many_tables",
    )


@pytest.mark.parametrize("limit", ["sockets", "sockets_per_address"])
def test_too_many_connections(limited, limit):
    url = limited(**{limit: 1}).url
    first = solo(url)
    assert Wire(url, first.code, "b").goodbye() == "too_many_connections"


def test_after_too_many_guesses_a_right_code_looks_wrong_but_players_still_get_back(limited):
    url = limited(wrong_codes=Rate(2, 0)).url
    code = new_table(url)
    told = [Wire(url, guess, "z").goodbye() for guess in ("AAAAA", "CCCCC", "DDDDD", code)]
    assert told == ["no_such_table"] * 2 + ["too_many_guesses"] * 2
    assert Wire(url, code, "a").until("lobby")


def test_a_wrong_code_that_a_whole_school_copies_counts_once(limited):
    url = limited(wrong_codes=Rate(2, 0)).url
    assert {Wire(url, "AAAAA", f"p{n}").goodbye() for n in range(10)} == {"no_such_table"}
    assert Wire(url, new_table(url), "z").until("lobby")


def test_a_guess_made_over_the_limit_is_not_free_to_repeat(limited, monkeypatch):
    time = [0]
    monkeypatch.setattr("happytable.server.sockets.now", lambda: time[0])
    url = limited(wrong_codes=Rate(1, 1)).url
    assert [Wire(url, guess).goodbye() for guess in ("AAAAA", "CCCCC")] == [
        "no_such_table",
        "too_many_guesses",
    ]
    time[0] = 1
    assert [Wire(url, guess).goodbye() for guess in ("CCCCC", "DDDDD")] == [
        "no_such_table",
        "too_many_guesses",
    ]


def test_an_ipv6_network_counts_as_one_address():
    assert client_key("2001:db8::1") == client_key("2001:db8::2") != client_key("2001:db8:0:1::1")


def test_an_upload_that_is_too_large_or_no_record(served):
    assert post(served.url, "replay", "x" * 300_000).json()["code"] == "too_large"
    assert post(served.url, "replay", {"game": 1}).json() == {
        "code": "bad_record",
        "params": {"why": "the record has no 'format'"},
    }


def test_a_page_that_stops_reading_is_dropped_while_the_others_play_on(limited):
    server = limited(messages=Rate(10**6, 0), unsent_bytes=4096)
    # The system would otherwise hold megabytes for the page first.
    server._listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2**16)
    wire = solo(server.url)
    deaf = Raw(server, wire.code, buffer=1024)
    deaf.write(HELLO)
    deaf.until(Opcode.TEXT)
    connections = server.tables.runners[wire.code].table._connections
    assert len(connections.all) == 2
    for turn in range(20_000):
        wire.do("pause", on=turn % 2 == 0)
        wire.heard.clear()
        if len(connections.all) == 1:
            break
    assert 8 < turn < 19_999


def test_an_idle_table_leaves_memory_and_comes_back_on_demand(limited, monkeypatch):
    left, forget = threading.Event(), Tables._forget
    monkeypatch.setattr(Tables, "_forget", lambda *arguments: (forget(*arguments), left.set()))
    server = limited(idle_seconds=0.01)
    wire = solo(server.url)
    wire.close()
    assert left.wait(20)
    assert server.tables.runners == {}
    assert Wire(server.url, wire.code).until("play")["own"] == [wire.own]


def test_the_page_has_a_strict_policy_and_javascript_its_own_type(served):
    policy = get(served.url).headers["content-security-policy"]
    assert re.match(r"default-src 'none'; script-src 'self'( 'sha256-\S+')*;", policy)
    assert "unsafe" not in policy
    assert get(served.url, page_file(".js")).headers["content-type"].startswith("text/javascript")
    assert [get(served.url, path).status_code for path in ("healthz", "%2e%2e/match.py")] == [200, 404]
