"""Damage to the database's file costs only what was stored where it fell."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from happytable.server import games, logs, schema
from happytable.server.storage import FILE_NAME, Database
from happytable.table.log import ERASED, Commit
from tests.support.served import Served
from tests.support.stored import commit, files_naming, fill_the_disk, sql
from tests.support.wire import Wire, solo
from tests.support.wired_class import NAME, in_a_round, opened, play

PAGE = 4096


def zero(folder, page):
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek(page * PAGE)
        file.write(bytes(PAGE))


def pages_of(folder):
    data = (folder / FILE_NAME).read_bytes()
    return [data[start : start + PAGE] for start in range(0, len(data), PAGE)]


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """A folder with twelve classes and twelve tables, and their logs. Each row names itself all along."""
    folder, rng, stored = tmp_path_factory.mktemp("school"), Random(1), {}
    with closing(Database(folder)) as database:
        for n in range(12):
            for code, repeats in (
                (f"{100000 + n}", [2500, 600, 10, 10, 10]),
                (f"ABC{n + 10}", [50, *[8] * 20]),
            ):
                stored[code] = [
                    f"<{code}.{row}>".encode() * rng.randint(k // 2, k) for row, k in enumerate(repeats)
                ]
                commit(database, code, Commit(0, tuple(stored[code])))
    return folder, stored


def test_a_zeroed_page_costs_no_row_that_lies_elsewhere_and_every_log_can_still_be_deleted(school, tmp_path):
    whole, stored = school
    pages, losses = pages_of(whole), 0
    holding_rows = [n for n, page in enumerate(pages) if page.count(b"><") > 20]
    for page in Random(2).sample(holding_rows, 25):
        folder = shutil.copytree(whole, tmp_path / str(page))
        zero(folder, page)
        with closing(Database(folder)) as database:
            for code, rows in stored.items():
                found = dict(enumerate(database.read(logs.load, code)))
                lost = [n for n, row in enumerate(rows) if found.get(n) != row]
                assert all(f"<{code}.{n}>".encode() in pages[page] for n in lost)
                losses += len(lost)
            database.begin_writing(
                lambda each: logs.store(each, [(code, ERASED) for code in stored]), True
            ).result()
            assert sql(database, "PRAGMA integrity_check") == [("ok",)]
            assert files_naming(folder, "><") == []
    assert losses >= 25


def test_whichever_page_of_an_index_or_a_list_is_zeroed_the_server_starts_with_every_log(school, tmp_path):
    whole, stored = school
    with closing(sqlite3.connect(whole / FILE_NAME)) as reader:
        roots = reader.execute(
            "SELECT rootpage FROM sqlite_master WHERE rootpage AND name != 'log'"
        ).fetchall()
    for (root,) in roots:
        folder = shutil.copytree(whole, tmp_path / str(root))
        zero(folder, root - 1)
        with closing(Database(folder)) as database:
            database.begin_writing(lambda each: logs.touch(each, ["ABC10", "100000"])).result()
            assert {code: database.read(logs.load, code) for code in stored} == stored
            assert all(database.read(logs.is_listed, code) for code in stored)


def root_of(folder, table):
    with closing(sqlite3.connect(folder / FILE_NAME)) as reader:
        return reader.execute("SELECT rootpage - 1 FROM sqlite_master WHERE name = ?", (table,)).fetchone()[0]


@pytest.mark.parametrize("table", ["log", "games", "game_players"])
@pytest.mark.parametrize("upgraded", [False, True])
def test_a_zeroed_page_that_leads_to_others_hides_none_of_them_and_revives_nothing(
    tmp_path, upgraded, table, caplog
):
    codes, row = [f"{100000 + n}" for n in range(200)], f'["{"x" * 300}"]'
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.execute("PRAGMA secure_delete = OFF")
        schema.migrate(old, schema.MIGRATIONS[:3])
        for code in codes:
            old.executemany("INSERT INTO log VALUES (?, ?, ?)", [(code, n, row) for n in range(2)])
            old.execute("INSERT INTO games VALUES (?, 1, '{}', ?)", (code, "{}".ljust(900)))
            old.execute("INSERT INTO game_players VALUES (?, ?, 0, 1)", ("d" * 64, code))
        old.commit()
        for name, column in (("log", "code"), ("games", "id"), ("game_players", "game")):
            old.execute(f"DELETE FROM {name} WHERE {column} >= ?", (codes[150],))
        old.commit()
    if upgraded:
        Database(tmp_path).close()
    zero(tmp_path, root_of(tmp_path, table))
    with closing(Database(tmp_path)) as database:
        database.read(lambda each: each.execute(f"SELECT * FROM {table}").fetchall())
        stored = [
            *(database.read(logs.load, code) == [row.encode()] * 2 for code in codes),
            *(bool(database.read(games.record, code)) for code in codes),
            *(database.read(games.is_listed, "d" * 64, code) for code in codes),
        ]
        assert sql(database, "SELECT count(*) FROM log WHERE code >= ?", codes[150]) == [(0,)]
    assert not any(stored[350:400])
    # Without rowids, such a page has a few rows of its own.
    has_rows = table == "game_players" or (table == "log" and not upgraded)
    assert 450 - 12 * has_rows <= sum(stored) <= 450
    assert "was damaged, and has been rebuilt" in caplog.text


def test_a_damaged_page_elsewhere_does_not_keep_a_deleted_name_in_the_file(school, tmp_path):
    folder = shutil.copytree(school[0], tmp_path / "data")
    zero(folder, root_of(folder, "histories"))
    with closing(Database(folder)) as database:
        commit(database, "100000", ERASED)
        assert sql(database, "PRAGMA integrity_check") == [("ok",)]
        assert files_naming(folder, "<100000.") == []


def test_the_teacher_is_told_even_if_it_is_the_last_rows_that_are_lost(tmp_path):
    with Served(tmp_path) as server:
        code, _, pupils = in_a_round(server)
        play(pupils, 30)
        last = server.storage.read(logs.load, code)[-1]
    zero(tmp_path, next(n for n, page in enumerate(pages_of(tmp_path)) if last in page))
    with Served(tmp_path) as server:
        assert opened(server, code).latest["overview"]["damaged"]


def test_a_disk_with_no_room_but_the_reserve_lets_the_server_start_and_delete(tmp_path, monkeypatch):
    def unless_full(function):
        def call(*given):
            if (tmp_path / "reserve.empty").exists():
                raise sqlite3.OperationalError("database or disk is full")
            return function(*given)

        return call

    with closing(Database(tmp_path)) as database:
        commit(database, "100000", Commit(0, (NAME.encode(),)))
    monkeypatch.setattr(schema, "migrate", unless_full(schema.migrate))
    monkeypatch.setattr(logs, "store", unless_full(logs.store))
    with closing(Database(tmp_path)) as database:
        commit(database, "100000", ERASED)
        assert files_naming(tmp_path, NAME) == []
        with pytest.raises(sqlite3.OperationalError):
            commit(database, "100001", Commit(0, (b"[]",)))


def test_a_class_with_a_zeroed_page_is_opened_taught_and_deleted_beside_a_table_in_play(tmp_path):
    with Served(tmp_path) as server:
        code, _, pupils = in_a_round(server, [NAME, *"BCDE"])
        play(pupils, 70)
        table = solo(server.url)
    pages = pages_of(tmp_path)
    zero(
        tmp_path,
        max(
            range(len(pages)), key=lambda n: pages[n].count(b"moved") * (table.code.encode() not in pages[n])
        ),
    )
    with Served(tmp_path) as server:
        teacher = opened(server, code)
        overview = teacher.latest["overview"]
        assert (overview["damaged"], overview["pupils"][0]["name"]) == (True, NAME)
        teacher.do(
            "class.deal", id="anew", activity=overview["activity"]["number"], game="turkey", preset="box"
        )
        play([opened(server, code, f"p{number}") for number in range(1, 6)], 3)
        teacher.do("class.delete", id="delete")
        assert files_naming(tmp_path, NAME) == []
        wire = Wire(server.url, table.code)
        wire.until("play")
        assert wire.move() is None


def test_on_a_full_disk_a_class_is_not_loaded_again_and_again_and_can_be_read_and_deleted(
    served, monkeypatch
):
    _, teacher, _ = in_a_round(served)
    loads, load = [], logs.load
    monkeypatch.setattr(logs, "load", lambda *given: (loads.append(1), load(*given))[1])
    fill_the_disk(served.storage)
    assert [teacher.attempt("class.pause", on=True) for _ in range(5)] == ["storage"] * 5
    assert len(loads) == 1
    teacher.do("class.report", before=None, after=None)
    assert teacher.attempt("class.remove", pupil=7) == "no_such_pupil"
    teacher.do("class.delete")
    assert files_naming(served.folder, NAME) == []
