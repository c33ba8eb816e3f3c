"""The server's copy of each device's people and progress. tests/page/sync.test.js has the page's side."""

import json
import sqlite3
from contextlib import closing

import pytest

from happytable.requests.history import MAX_CHANGES, MAX_ITEM_BYTES, MAX_SYNC_BYTES
from happytable.server import history_storage
from happytable.server.calendar import DAY
from happytable.server.history_storage import RememberedPerson, people_of
from happytable.server.limits import Rate
from happytable.server.storage import FILE_NAME
from happytable.table.codes import device_of
from tests.support.served import Served
from tests.support.stored import sql, store_game
from tests.support.wire import post, token_of

A, B = token_of("a"), token_of("b")
RECORD = {"game": "turkey", "players": ["a", "b", "c"], "result": None}


def person(name, face="cat"):
    return json.dumps({"name": name, "face": face, "here": True}, ensure_ascii=False)


def visit(server, token=A, **more):
    return post(server.url, "token", {"token": token, **more}).json().get("revision", "")


def send(server, revision, changes, token=A):
    return post(server.url, "history", {"token": token, "revision": revision, "changes": changes}).json()


def change(server, changes, token=A):
    return send(server, visit(server, token), changes, token)


def items(server, token=A):
    return send(server, None, {}, token)["items"]


def in_any_file(server, text):
    return any(text.encode() in file.read_bytes() for file in server.folder.glob(f"{FILE_NAME}*"))


def test_a_history_outlasts_a_restart_and_is_only_its_own_devices(tmp_path):
    history = {"person.1": person("小美"), "run.1.r": "{}"}
    with Served(tmp_path) as server:
        revision = change(server, history)["revision"]
    with Served(tmp_path) as server:
        assert (visit(server), items(server)) == (revision, history)
        assert (visit(server, B), items(server, B)) == ("", {})


def test_a_change_to_an_older_revision_is_not_stored_and_is_told_of_deletions(served):
    first = change(served, {"person.1": person("Ada")})["revision"]
    second = send(served, first, {"person.1": None})["revision"]
    told = send(served, first, {"person.1": person("Ada")})
    assert told == {"revision": second, "items": {"person.1": None}}
    assert send(served, second, {}) == {"revision": second, "items": None}


@pytest.mark.parametrize(
    "remove",
    [
        lambda server: change(server, {"person.1": None}),
        lambda server: change(server, {"person.1": person("Mei")}),
        lambda server: visit(server, B, replaces=A),
    ],
    ids=["forgotten", "renamed", "token replaced"],
)
def test_a_name_that_is_removed_is_in_no_file(served, remove):
    change(served, {"person.1": person("王小明")})
    assert in_any_file(served, "王小明")
    remove(served)
    assert not in_any_file(served, "王小明")


def test_a_token_that_replaces_itself_keeps_its_history(served):
    revision = change(served, {"person.1": person("Ada")})["revision"]
    assert visit(served, replaces=A) == revision


def test_a_history_stays_while_its_device_has_a_game_or_visits(served, caplog):
    def after(days):
        sql(served.storage, "UPDATE upkeep SET counted = counted + ?", days * DAY)
        visit(served, token_of("visits"))
        served.run(served.app.sweep())
        return [name for name in names if items(served, token_of(name))]

    names = ["visits", "played", "stranger"]
    for name in names:
        change(served, {"person.1": person(name)}, token_of(name))
    store_game(served.storage, "g", RECORD, {device_of(token_of("played")): 0})
    assert after(400) == names
    assert after(8) == ["visits", "played"]
    assert "no visit for 400 days: 1" in caplog.text
    assert not in_any_file(served, "stranger")
    post(served.url, "forget_game", {"token": token_of("played"), "game": "g"})
    assert after(0) == ["visits"]


@pytest.mark.parametrize("limit", [("MAX_ITEMS", 2), ("MAX_BYTES", 25)], ids=["items", "bytes"])
def test_a_full_history_refuses_a_change_whole_but_takes_a_deletion(served, monkeypatch, limit):
    monkeypatch.setattr(history_storage, *limit)
    ten = "1" * 10
    change(served, {"run.1.a": ten})
    assert change(served, {"run.1.b": ten, "run.1.c": ten})["code"] == "too_large"
    assert items(served) == {"run.1.a": ten}
    change(served, {"run.1.a": None})
    assert "code" not in change(served, {"run.1.b": ten, "run.1.c": ten})


def test_only_the_latest_deletions_are_remembered(served, monkeypatch):
    monkeypatch.setattr(history_storage, "MAX_DELETIONS", 2)
    for key in "abc":
        change(served, {f"person.{key}": None})
    assert list(items(served)) == ["person.c", "person.b"]


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"token": "1"}, "malformed"),
        ({"person.王": "1"}, "malformed"),
        ({"usual\n": "1"}, "malformed"),
        ({"usual": {}}, "malformed"),
        ({"usual": "1" * (MAX_ITEM_BYTES + 1)}, "malformed"),
        ({f"person.{n}": None for n in range(MAX_CHANGES + 1)}, "malformed"),
        ({"usual": "1" * MAX_SYNC_BYTES}, "too_large"),
    ],
    ids=range(7),
)
def test_what_is_no_history_is_refused(served, changes, code):
    assert (change(served, changes)["code"], visit(served)) == (code, "")


def test_a_device_is_limited_in_requests_and_an_address_in_bytes(limited):
    server = limited(history_requests=Rate(1, 0), history_bytes=Rate(1000, 0))
    assert [send(server, "", {}).get("code") for _ in range(2)] == [None, "too_fast"]
    told = [send(server, "", {"usual": "1" * 400}, token_of(name)).get("code") for name in "bcd"]
    assert told == [None, None, "too_fast"]


def test_people_are_listed_without_what_cannot_be_read(served):
    odd = ["", "7", "[" * 9999, person("Bo", "dragon"), person("x").replace("x", r"\ud800"), None]
    change(served, {"person.1": person("Ada"), **{f"person.odd{n}": each for n, each in enumerate(odd)}})
    change(served, {"person.2": person("", "dog"), "run.2.r": person("no person")})
    change(served, {"person.3": person("Another's")}, B)
    listed = served.storage.read(people_of, device_of(A))
    assert listed == [RememberedPerson("", "dog", True), RememberedPerson("Ada", "cat", True)]


@pytest.mark.parametrize("root", [False, True])
def test_after_damage_the_revision_is_new_so_that_the_page_sends_what_was_lost(tmp_path, root):
    with Served(tmp_path) as server:
        before = change(server, {f"run.1.{n}": f"run {n} ".ljust(1000) for n in range(30)})["revision"]
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        (size,) = database.execute("PRAGMA page_size").fetchone()
        (page,) = database.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'history_items'"
        ).fetchone()
    with (tmp_path / FILE_NAME).open("r+b") as file:
        file.seek((page - 1 if root else file.read().index(b"run 15 ") // size) * size)
        file.write(bytes(size))
    with Served(tmp_path) as server:
        assert len(items(server)) in ([30] if root else range(25, 30))
        assert visit(server) not in ("", before)
