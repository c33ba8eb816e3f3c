"""What each release stored, kept in tests/releases/COMMIT/. Those files are never edited.

Each `.sql` file is a dump of a database that the release's server wrote. For each table of `database.sql`,
`tables.json` has what the release last showed its host, its record and its seats' turns. `browser.json` is
the `localStorage` of that host's browser.

`indexeddb.json` is what the pocket edition stored, with a finished and an unfinished game of each kind, and
`backup.json` the backup that it saved of them.

`evening.sql` has one table that has played both games, and `evening.json` what its host, "a", was last shown.

`class.sql` has a class of three after a game and two rushes, in mid-round. `class.json` has the report, and
what "p1" was last shown.

The other players' tokens are `token_of` "b", "c" and "d", who came late.
"""

import json
import sqlite3
import time
from contextlib import closing

from happytable.server.storage import FILE_NAME
from tests.support.games import ROOT

RELEASES = ROOT / "tests" / "releases"
FIRST = RELEASES / "734709a"
POCKET = RELEASES / "0a581ae"
BROWSER = json.loads((FIRST / "browser.json").read_text("utf-8"))
TABLES = json.loads((FIRST / "tables.json").read_text("utf-8"))
HOSTS_TOKEN = json.loads(BROWSER["happytable.token"])


def restore(dump, folder):
    """As if it had been in use until now, since a table or a class that is left for long is deleted."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript(dump.read_text("utf-8"))
        indexes = database.execute("SELECT name FROM sqlite_master WHERE name IN ('tables', 'classes')")
        for (index,) in indexes.fetchall():
            database.executescript(f"UPDATE {index} SET touched = {int(time.time())}")
