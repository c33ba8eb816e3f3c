import os
import sqlite3
import stat
import sys
import threading
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

import happytable as ht
from happytable.server import logs, schema
from happytable.server.storage import FILE_NAME, CannotOpen, Database, read_only_uri
from tests.support.served import Served
from tests.support.stored import fill_the_disk, make_room, sql
from tests.support.wire import Wire, get, new_table, post, solo, token_of


def from_outside(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript(script)


def my_games(server, name):
    return post(server.url, "my_games", {"token": token_of(name)}).json()["games"]


def test_a_game_carries_on_after_a_restart(tmp_path):
    with Served(tmp_path) as server:
        before = solo(server.url)
        before.move()
    with Served(tmp_path) as server:
        after = Wire(server.url, before.code)
        after.until("play")
        assert after.view["farm"]["coops"] == before.view["farm"]["coops"]
        after.play_to_the_end()


def test_a_record_can_be_had_only_after_the_end_and_is_listed_for_those_who_played(served):
    wire = solo(served.url)
    game = wire.latest["lobby"]["game_id"]
    assert get(served.url, f"api/games/{game}").status_code == 404
    wire.play_to_the_end()
    record = get(served.url, f"api/games/{game}").json()
    assert ht.to_json(ht.Match.from_record(record).result) == wire.view["farm"]["result"]
    assert ([each["id"] for each in my_games(served, "a")], my_games(served, "b")) == ([game], [])
    for name, status in (("b", 200), ("a", 404)):
        post(served.url, "forget_game", {"token": token_of(name), "game": game})
        assert get(served.url, f"api/games/{game}").status_code == status


def test_no_token_is_stored(served):
    solo(served.url, "secret-token")
    assert not any(b"secret-token_" in file.read_bytes() for file in served.folder.glob(f"{FILE_NAME}*"))


def test_a_move_that_cannot_be_stored_is_refused_with_the_reason_and_nobody_hears_of_it(served):
    wire = solo(served.url)
    watcher = Wire(served.url, wire.code, "w")
    watcher.until("play")
    fill_the_disk(served.storage)
    assert wire.move() == "storage"
    assert "disk is full" in wire.latest["answer"]["refused"]["params"]["why"]
    assert watcher.until("play")["view"]["farm"]["phase"] == "diet"
    make_room(served.storage)
    wire.until("play")
    assert wire.move() is None


@pytest.mark.parametrize("damage", ["'not json'", "'[]'", """'[{"type": "moved", "move": 7}]'""", "x'ff'"])
def test_one_damaged_table_does_not_stop_the_rest(tmp_path, damage):
    with Served(tmp_path) as server:
        bad, good = (solo(server.url, name).code for name in "ab")
    from_outside(tmp_path, f"UPDATE log SET entries = {damage} WHERE code = '{bad}'")
    with Served(tmp_path) as server:
        assert Wire(server.url, bad).goodbye() == "damaged"
        assert Wire(server.url, good, "b").until("play")["own"]


def test_a_second_server_on_the_same_folder_is_refused(served):
    with pytest.raises(CannotOpen, match="another server"):
        Database(served.folder)


@pytest.mark.parametrize(
    ("script", "reason"),
    [("PRAGMA user_version = 99", "newer"), ("PRAGMA application_id = 5", "not a Happy Table")],
)
def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path, script, reason):
    Database(tmp_path).close()
    from_outside(tmp_path, script)
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(CannotOpen, match=reason):
        Database(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_migration_keeps_the_data_and_one_that_fails_changes_nothing(tmp_path):
    with Served(tmp_path) as server:
        code = new_table(server.url)
    adds_a_column = "ALTER TABLE tables ADD COLUMN note TEXT"
    with pytest.raises(CannotOpen, match="no such table"):
        Database(tmp_path, [*schema.MIGRATIONS, f"{adds_a_column}; DROP TABLE missing"])
    with closing(Database(tmp_path, [*schema.MIGRATIONS, adds_a_column])) as storage:
        assert sql(storage, "SELECT code, note FROM tables") == [(code, None)]


def test_every_commit_is_synced(served):
    assert [sql(served.storage, f"PRAGMA {name}") for name in ("synchronous", "fullfsync")] == [
        [(2,)],
        [(1,)],
    ]


def test_while_the_disk_is_slow_the_server_answers_and_tables_share_the_next_commit(served, monkeypatch):
    wires, commits, store = [solo(served.url, name) for name in "abc"], [], logs.store
    monkeypatch.setattr(logs, "store", lambda *given: (commits.append(given[1]), store(*given)))
    disk = threading.Event()
    served.storage.begin_writing(lambda _: disk.wait(60))
    for wire in wires:
        wire.send({"type": "pause", "id": "pause", "on": True})
        served.until(lambda code=wire.code: served.state(code).lobby.paused)
    assert (get(served.url, "healthz").text, commits) == ("ok", [])
    disk.set()
    for wire in wires:
        assert "refused" not in wire.until("answer", lambda answer: answer["id"] == "pause")
    assert {code for code, _ in commits[0]} == {wire.code for wire in wires}


@pytest.mark.skipif(sys.platform == "win32", reason="it has no modes")
@pytest.mark.parametrize("used_before", [False, True])
def test_only_its_owner_can_read_the_database_in_a_folder_that_anyone_can(tmp_path, used_before):
    tmp_path.chmod(0o755)
    if used_before:
        Database(tmp_path).close()
        (tmp_path / FILE_NAME).chmod(0o644)
    usual = os.umask(0o022)
    try:
        with Served(tmp_path) as server:
            solo(server.url)
            assert [stat.S_IMODE(file.stat().st_mode) for file in tmp_path.glob(f"{FILE_NAME}*")] == [
                0o600
            ] * 3
    finally:
        os.umask(usual)


def test_a_commit_that_fails_in_an_unforeseen_way_does_not_freeze_its_table(served, monkeypatch):
    wire = solo(served.url)
    with monkeypatch.context() as broken:
        broken.setattr(logs, "store", None)
        assert wire.move() == "storage"
    wire.until("play")
    assert wire.move() is None


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\school\home\a b.db"), "file:////school/home/a%20b.db"),
        (PureWindowsPath(r"C:\王\a.db"), "file:///C:/%E7%8E%8B/a.db"),
        (PurePosixPath("/data/?#%.db"), "file:///data/%3F%23%25.db"),
    ],
)
def test_the_database_can_be_checked_wherever_it_is(path, uri):
    assert read_only_uri(path) == f"{uri}?mode=ro"
