"""What each release stored, kept in tests/releases/COMMIT/. Those files are never edited.

Each `.sql` file is a dump of a database that the release's server wrote, and `browser.json` is the
`localStorage` of the browser that hosted the tables in `database.sql`.

In 734709a, `tables.json` has what each table last showed its host, its record and its seats' turns. The other
players' tokens are `token_of` "b", "c" and "d", who came late.

In 0f4a5eb, the database has these:

- An evening on one device. It has played both games under house rules, and is in its third game.
  `evening.json` has what the host was last shown, and the records.
- The host's class of seven, after a round and two rushes, and in the middle of another round. `class.json`
  has the report, and what each pupil was last shown. Their tokens are `token_of` "p1" to "p7".
- Another class, whose one pupil is in the middle of a rush. `pupils-browser.json` is their `localStorage`.

`progress.json` is a file of progress that the host's browser saved. `indexeddb.json` is what the pocket
edition stored, with a finished and an unfinished game of each kind, and `backup.json` is its backup of them.

d5bed0c was not a release, and is kept for its schema.
"""

import io
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tarfile
import time
from contextlib import closing

from happytable.server.storage import FILE_NAME
from tests.support.games import ROOT

RELEASES = ROOT / "tests" / "releases"
FIRST, SECOND = RELEASES / "734709a", RELEASES / "0f4a5eb"
POCKET = SECOND
"""The first release that had the pocket edition."""


def read(file):
    return json.loads(file.read_bytes())


def hosts_token(release):
    return json.loads(read(release / "browser.json")["happytable.token"])


def restore(dump, folder, touched=None):
    """As if it had been in use until now, since a table or a class that is left for long is deleted."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript(dump.read_text("utf-8"))
        indexes = database.execute("SELECT name FROM sqlite_master WHERE name IN ('tables', 'classes')")
        for (index,) in indexes.fetchall():
            database.executescript(f"UPDATE {index} SET touched = {int(touched or time.time())}")


def released_site(release):
    """The release's site, which its own scripts build from git's history. It is built only once."""
    cache = ROOT / ".site_cache"
    checkout = cache / f"release-{release.name}"
    if not (checkout / "site").exists():
        archive = subprocess.check_output(["git", "archive", release.name], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(checkout, filter="data")
        # It need not download again what the present site has in common with it.
        for download in cache.glob("*-*.*.*/"):
            shutil.copytree(download, checkout / cache.name / download.name, dirs_exist_ok=True)
        subprocess.run([sys.executable, "scripts/build-site", "unfinished"], cwd=checkout, check=True)
        # A file server goes by their times, and would otherwise say that the present site's are no newer.
        for file in (checkout / "unfinished").rglob("*"):
            os.utime(file, (0, 0))
        (checkout / "unfinished").rename(checkout / "site")
    return checkout / "site"
