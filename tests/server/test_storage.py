import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

import happytable as ht
from happytable.server import schema
from happytable.server.storage import FILE_NAME, CannotOpen, Database, read_only_uri
from tests.support.served import Served
from tests.support.wire import Wire, get, new_table, post, solo, token_of


def sql(folder, script):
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
    database = served.storage.connection
    # SQLite's own limit on pages gives the very error that a full disk does.
    database.executescript(
        "CREATE TABLE ballast (x); CREATE TEMP TRIGGER fill BEFORE INSERT ON log"
        " BEGIN INSERT INTO ballast VALUES (zeroblob(1000000)); END; PRAGMA max_page_count = 1"
    )
    assert wire.move() == "storage"
    assert "disk is full" in wire.latest["answer"]["refused"]["params"]["why"]
    assert watcher.until("play")["view"]["farm"]["phase"] == "diet"
    database.executescript("DROP TRIGGER fill; PRAGMA max_page_count = 1000000")
    wire.until("play")
    assert wire.move() is None


@pytest.mark.parametrize("damage", ["'not json'", "'[]'", """'[{"type": "moved", "move": 7}]'""", "x'ff'"])
def test_one_damaged_table_does_not_stop_the_rest(tmp_path, damage):
    with Served(tmp_path) as server:
        bad, good = (solo(server.url, name).code for name in "ab")
    sql(tmp_path, f"UPDATE log SET entries = {damage} WHERE code = '{bad}'")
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
    sql(tmp_path, script)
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
        assert storage.connection.execute("SELECT code, note FROM tables").fetchall() == [(code, None)]


def test_old_tables_are_swept_and_their_games_stay(tmp_path):
    with Served(tmp_path) as server:
        wire = solo(server.url)
        wire.play_to_the_end()
    sql(tmp_path, "UPDATE tables SET touched = 0")
    with Served(tmp_path) as server:
        server.run(server.tables.sweep())
        assert (server.storage.load(wire.code), len(my_games(server, "a"))) == ([], 1)


def test_a_table_that_has_been_open_all_month_is_not_swept(served):
    wire = solo(served.url)
    sql(served.folder, "UPDATE tables SET touched = 0")
    served.run(served.tables.sweep())
    assert served.storage.has_table(wire.code)


def test_a_commit_that_fails_in_an_unforeseen_way_does_not_freeze_its_table(served, monkeypatch):
    wire = solo(served.url)
    with monkeypatch.context() as broken:
        broken.setattr(Database, "commit", None)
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
