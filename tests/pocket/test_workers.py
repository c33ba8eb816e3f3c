"""The pocket edition's Python, with a page held in memory."""

import json
import pickle
import subprocess
import sys
from itertools import count

import pytest

from happytable.pocket.backups import FORMAT
from happytable.pocket.job_worker import JobWorker
from happytable.pocket.table_worker import TableWorker
from happytable.table.jobs import MIN_EFFORT, Job
from tests.support.games import ROOT


class Browser:
    build = "build"

    def __init__(self):
        self.time, self.events = 0.0, []

    def post(self, *event):
        self.events.append(event)

    def now(self):
        return self.time

    def wake_at(self, when):
        self.alarm = when

    def take(self):
        events, self.events = self.events, []
        return events


@pytest.fixture
def table():
    worker = TableWorker(browser := Browser())
    made = json.loads(worker.answer("new_table", b'{"game": "turkey", "token": "%s"}' % (b"a" * 32)))[
        "answer"
    ]
    worker.open(made["code"], made["rows"])
    browser.take()
    worker.receive('{"type": "sit", "id": "1", "face": "cat"}')
    return worker, browser


def seats_in(events):
    notices = [notice for kind, *text in events if kind == "notices" for notice in json.loads(*text)]
    return [len(notice["seats"]) for notice in notices if notice["type"] == "lobby"]


@pytest.mark.parametrize(("failure", "seats"), [("", [1]), ("QuotaExceededError", [0])])
def test_nothing_is_announced_until_the_page_has_stored_it(table, failure, seats):
    worker, browser = table
    assert [kind for kind, *_ in browser.take()] == ["store"]
    worker.stored(failure)
    assert seats_in(browser.take()) == seats


def test_a_table_that_is_left_stops_only_when_it_has_been_stored(table):
    worker, browser = table
    worker.leave()
    browser.time = browser.alarm
    worker.wake()
    assert ("stopped",) not in browser.take()
    worker.stored("")
    worker.wake()
    assert browser.take() == [("stopped",)]


def test_an_evening_of_both_games_is_stored_listed_and_opened_again_from_a_backup(table):
    worker, browser = table
    stored, lobbies, ids = [], [], count()

    def settle():
        while events := browser.take():
            for kind, *details in events:
                if kind == "store":
                    stored.append(json.loads(*details)["table"])
                    worker.stored("")
                for notice in json.loads(*details) if kind == "notices" else ():
                    lobbies.extend([notice] * (notice["type"] == "lobby"))
                    if notice["type"] == "ping":
                        worker.receive(json.dumps({"type": "pong", "n": notice["n"]}))

    def do(kind, **fields):
        worker.receive(json.dumps({"type": kind, "id": f"c{next(ids)}", **fields}))
        settle()

    do("for_a_child", on=True)
    for game in ("market", "turkey"):
        do("change_game", game=game)
        assert (stored[-1]["game"], stored[-1]["playing"], lobbies[-1]["for_a_child"]) == (game, False, True)
        do("start")
        do("stand_in", seat=0, on=True)
        while stored[-1]["playing"]:
            browser.time = browser.alarm
            worker.wake()
            settle()
    do("end_evening")
    assert lobbies[-1]["evening"]["games"] == 2
    backup = {"format": FORMAT, "tables": [stored[-1] | {"played": 1}], "games": []}
    worker, last = TableWorker(browser), lobbies[-1]
    (kept,) = json.loads(worker.answer("backup", json.dumps(backup).encode()))["answer"]["tables"]
    worker.open(kept["code"], kept["rows"])
    lobbies.clear()
    settle()
    assert ([kept], lobbies) == (backup["tables"], [last])

    # Deleting the game that a table shows keeps the tally, unless that has no other game.
    first_over = next(each for each in stored if each["game_id"] and not each["playing"])

    def without(game, table):
        return json.loads(worker.answer("clear_table", json.dumps(table | {"game": game}).encode()))["answer"]

    alone, cleared = (without(each["game_id"], each) for each in (first_over, kept))
    assert (alone, cleared["game_id"]) == (None, None)
    assert not any(word in "".join(cleared["rows"]) for word in (kept["game_id"], "moved", "dealt"))
    worker = TableWorker(browser)
    worker.open(cleared["code"], cleared["rows"])
    settle()
    assert (lobbies[-1]["stage"], lobbies[-1]["evening"]) == ("lobby", last["evening"])
    assert lobbies[-1]["last_game"] == (earlier := first_over["game_id"])
    assert earlier not in str(without(earlier, cleared)["rows"])


def test_a_damaged_table_is_refused_and_left_as_it_is():
    TableWorker(browser := Browser()).open("ACDEF", ["[{"])
    (_, notices), stopped = browser.take()
    assert (json.loads(notices)[0]["reason"]["code"], stopped) == ("damaged", ("stopped",))


def test_a_slow_device_thinks_less_and_a_quick_one_at_full_effort():
    job_worker = JobWorker(browser := Browser())
    job = pickle.dumps(Job(0, "builtins:dict", ()))
    for seconds, effort in ((5.0, MIN_EFFORT), (0.1, 1.0)):
        browser.now = (step * seconds for step in range(100)).__next__
        efforts = [pickle.loads(job_worker.work(job))["effort"] for _ in range(10)]
        assert efforts[-1] == effort


def test_the_site_is_not_built_over_other_files(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    command = [sys.executable, ROOT / "scripts" / "build-site", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "holds other files" in done.stderr) == (1, True)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("index.html", "mine")]
