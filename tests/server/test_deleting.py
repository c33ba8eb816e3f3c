"""What has been deleted is in none of the data folder's files, and on nobody's screen."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from happytable.server import scrubbing
from happytable.server.storage import FILE_NAME, Database
from happytable.table.log import ERASED, Commit
from tests.support.served import Served
from tests.support.stored import commit, files_naming, sql
from tests.support.wire import Wire, post, solo, token_of
from tests.support.wired_class import NAME, in_a_round, opened, play


@pytest.fixture(autouse=True)
def no_rest(monkeypatch):
    monkeypatch.setattr(scrubbing, "_REST", 0)
    monkeypatch.setattr(scrubbing, "RETRY_SECONDS", 0.001)


def test_deleting_a_class_leaves_no_name_in_any_file_and_spares_the_rest(served):
    other, *_ = in_a_round(served, ["Kept"])
    code, teacher, pupils = in_a_round(served)
    play(pupils, 6)
    assert files_naming(served.folder, NAME)
    teacher.do("class.delete")
    assert files_naming(served.folder, NAME) == []
    assert {wire.goodbye() for wire in (teacher, *pupils)} == {"class_deleted"}
    assert Wire(served.url, code, "t").goodbye() == "no_such_table"
    assert opened(served, other).latest["overview"]["pupils"][0]["name"] == "Kept"
    assert sql(served.storage, "SELECT code FROM classes") == [(other,)]


@pytest.mark.parametrize(
    "command",
    [
        {"kind": "class.remove", "pupil": 1},
        {"kind": "class.edit", "pupil": 1, "number": 1, "name": "Mei"},
        {"kind": "class.list", "pupils": [{"number": 1, "name": "Mei"}]},
    ],
)
def test_a_name_is_in_no_file_by_the_time_that_its_removal_is_acknowledged(served, command):
    _, teacher, pupils = in_a_round(served)
    play(pupils, 3)
    teacher.do(**command)
    assert files_naming(served.folder, NAME) == files_naming(served.folder, "歐○○明") == []


@pytest.mark.parametrize("killed", [False, True])
def test_a_class_deleted_while_a_backup_is_reading_goes_when_the_backup_ends(
    served, tmp_path_factory, killed
):
    _, teacher, _ = in_a_round(served)
    with closing(sqlite3.connect(served.folder / FILE_NAME, isolation_level=None)) as backup:
        backup.executescript("BEGIN; SELECT count(*) FROM log")
        teacher.do("class.delete")
        assert files_naming(served.folder, NAME)
        left = shutil.copytree(served.folder, tmp_path_factory.mktemp("killed") / "data")
    if killed:
        with closing(Database(left)):
            assert files_naming(left, NAME) == []
    else:
        served.until(lambda: not files_naming(served.folder, NAME))


@pytest.mark.parametrize("large", [False, True])
def test_no_copy_is_left_where_sqlite_has_moved_rows_between_pages(tmp_path, monkeypatch, large):
    monkeypatch.setattr(scrubbing, "SMALL_PAGES", 0 if large else scrubbing.SMALL_PAGES)
    rng, rows = Random(1), dict.fromkeys((f"{n}" for n in range(100000, 100030)), 0)
    with closing(Database(tmp_path)) as database:
        for code in rng.choices(list(rows), k=900):
            commit(database, code, Commit(rows[code], (f'"<{code}>{"x" * rng.randrange(300)}"'.encode(),)))
            rows[code] += 1
        for code in (gone := list(rows)[::2]):
            commit(database, code, ERASED)
        if large:
            database.compact()
            sql(database, "SELECT 1")
        assert [code for code in rows if not files_naming(tmp_path, f"<{code}>")] == gone


def forget(server, game):
    assert post(server.url, "forget_game", {"token": token_of("a"), "game": game}).status_code < 300


@pytest.mark.parametrize("moved_on", [False, True])
@pytest.mark.parametrize("loaded", [False, True])
def test_a_deleted_game_is_gone_from_its_table_too(tmp_path, loaded, moved_on):
    with Served(tmp_path) as server:
        wire = solo(server.url)
        wire.play_to_the_end()
        game = wire.latest["lobby"]["game_id"]
        if moved_on:
            wire.do("back_to_lobby")
            assert wire.latest["lobby"]["last_game"] == game
        if loaded:
            forget(server, game)
            wire.until("lobby", lambda lobby: game not in str(lobby))
            assert files_naming(tmp_path, game) == files_naming(tmp_path, '"moved"') == []
    with Served(tmp_path) as server:
        forget(server, game)
        assert files_naming(tmp_path, game) == files_naming(tmp_path, '"moved"') == []
        visitor = Wire(server.url, wire.code)
        assert (visitor.until("lobby")["stage"], game in str(visitor.heard)) == ("lobby", False)
        visitor.do("start", id="again")


def test_a_game_that_a_release_deleted_from_its_list_alone_is_not_shown_at_its_table(tmp_path):
    with Served(tmp_path) as server:
        wire = solo(server.url)
        wire.play_to_the_end()
        sql(server.storage, "DELETE FROM games")
    with Served(tmp_path) as server:
        assert Wire(server.url, wire.code).until("lobby")["stage"] == "lobby"
