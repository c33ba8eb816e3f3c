"""What each release stored, kept in tests/releases/COMMIT/. Those files are never edited.

Each `.sql` file is a dump of a database that the release's server wrote. For each table of `database.sql`,
`tables.json` has what the release last showed its host, its record and its seats' turns. `browser.json` is
the `localStorage` of that host's browser.

`indexeddb.json` is what the pocket edition stored, with a finished and an unfinished game of each kind, and
`backup.json` the backup that it saved of them.

`evening.sql` has one table that has played both games, and `evening.json` what its host, "a", was last shown.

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
    """As if it had been in use until now, since a table that is left for 30 days is deleted."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript(f"{dump.read_text('utf-8')} UPDATE tables SET touched = {int(time.time())};")
