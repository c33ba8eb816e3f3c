"""Reading a backup, sound or not."""

import json

import pytest

from happytable.pocket.backups import BackupRefusal, read_backup
from happytable.table.games.registry import PLUGINS
from tests.support.games import RECORDS
from tests.support.releases import POCKET

BACKUP = (POCKET / "backup.json").read_text("utf-8")
STORED = json.loads((POCKET / "indexeddb.json").read_bytes())


def changed(**fields):
    return json.dumps(json.loads(BACKUP) | fields).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_released_backup_gives_back_all_that_the_browser_had_stored(encoding):
    read = read_backup(BACKUP.encode(encoding), PLUGINS)
    assert read["games"] == STORED["games"]
    # That release stored no glances.
    assert [table.pop("glance")["game"] for table in read["tables"]] == [t["game"] for t in STORED["tables"]]
    assert [table | {"revision": 0} for table in read["tables"]] == [
        table | {"revision": 0} for table in STORED["tables"]
    ]
    assert (read["damaged"], read["preferences"]["forChildren"]) == (0, ["market"])


@pytest.mark.parametrize(
    ("file", "code"),
    [
        (b"", "bad_backup"),
        (b"[]", "bad_backup"),
        (b"\x89PNG\r\n", "bad_backup"),
        (b"[" * 100_000, "bad_backup"),
        (BACKUP.encode()[:-200], "bad_backup"),
        (changed(games=None), "bad_backup"),
        (changed(preferences={"name": "\ud800"}), "bad_backup"),
        (changed(format="happytable-backup/2"), "newer_backup"),
        ((RECORDS / "turkey-3.json").read_bytes(), "bad_backup"),
    ],
    ids=range(9),
)
def test_another_file_is_refused_with_its_reason(file, code):
    with pytest.raises(BackupRefusal, match=code):
        read_backup(file, PLUGINS)


def test_a_damaged_game_or_table_is_left_out_and_the_rest_are_kept():
    whole = json.loads(BACKUP)
    table, game = whole["tables"][0], whole["games"][0]
    unfinished = game["record"] | {"moves": game["record"]["moves"][:-1]}
    tables = [None, table | {"rows": []}, table | {"rows": table["rows"][1:]}, table | {"code": "<b>"}]
    games = [game | {"record": unfinished}, game | {"id": "../x"}, game | {"ended": 1e300}]
    read = read_backup(changed(tables=tables + whole["tables"], games=games + whole["games"]), PLUGINS)
    assert (read["damaged"], len(read["tables"]), read["games"]) == (7, 2, STORED["games"])


def test_a_name_or_a_face_that_a_table_would_refuse_is_left_out():
    file = changed(preferences={"name": "x" * 500, "face": "dragon", "muted": True})
    assert read_backup(file, PLUGINS)["preferences"] == {"muted": True}
