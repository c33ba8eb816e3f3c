"""What is left for long enough is deleted, and nothing else, whatever the computer's clock says."""

import time
from contextlib import closing, contextmanager
from random import Random
from types import SimpleNamespace

import pytest

from happytable.server import calendar, logs
from happytable.server.calendar import DAY, LONGEST_STEP, Calendar
from happytable.server.storage import FILE_NAME, Database
from happytable.table.codes import device_of
from tests.support.releases import SECOND, restore
from tests.support.served import Served
from tests.support.stored import files_naming, sql
from tests.support.wire import Wire, new_table, post, solo, token_of
from tests.support.wired_class import NAME, create, in_a_round, opened, play

YEAR = 365 * DAY


@pytest.fixture
def clock(monkeypatch):
    """The computer's date, and the time for which it has run. Both stand still."""
    clock = SimpleNamespace(date=time.time(), ran=0)
    monkeypatch.setattr(
        calendar, "time", SimpleNamespace(time=lambda: clock.date, monotonic=lambda: clock.ran)
    )
    return clock


@contextmanager
def started(folder):
    with Served(folder) as server:
        server.run(server.app.sweep())
        yield server


def run_for(server, clock, seconds):
    clock.date, clock.ran = clock.date + seconds, clock.ran + seconds
    server.run(server.app.sweep())


def kept(server, *codes):
    return [bool(server.storage.read(logs.load, code)) for code in codes]


@pytest.mark.parametrize("years", [[1, 0], [-1, 0], [30, 30, 0], [-26, 0, -26, 0, -26, 0, -26, 0, -26, 0]])
def test_starts_in_the_wrong_year_delete_nothing(tmp_path, clock, years):
    today = clock.date
    with started(tmp_path) as server:
        code, table = in_a_round(server)[0], solo(server.url).code
    for year in years:
        clock.date = today + year * YEAR
        with started(tmp_path) as server:
            assert kept(server, code, table) == [True, True]


def test_a_class_opened_a_year_behind_outlasts_the_correction_with_its_game(tmp_path, clock):
    with started(tmp_path) as server:
        code = in_a_round(server)[0]
    clock.date -= YEAR
    with started(tmp_path) as server:
        opened(server, code)
    clock.date += YEAR
    with started(tmp_path) as server:
        play([opened(server, code, f"p{number}") for number in (1, 2, 3)], 2)


def test_a_table_goes_after_a_month_and_a_class_after_200_days_and_the_terminal_says_so(
    tmp_path, clock, caplog
):
    with started(tmp_path) as server:
        code, wire = in_a_round(server)[0], solo(server.url)
        wire.play_to_the_end()
    for days, left in ((36, [True, True]), (2, [True, False]), (168, [True, False]), (2, [False, False])):
        with Served(tmp_path) as server:
            run_for(server, clock, days * DAY)
            assert kept(server, code, wire.code) == left
    with started(tmp_path) as server:
        assert files_naming(tmp_path, NAME) == []
        assert Wire(server.url, code).goodbye() == "no_such_table"
        assert len(post(server.url, "my_games", {"token": token_of("a")}).json()["games"]) == 1
    assert caplog.messages[1:] == [
        f"deleted the tables that nobody had opened for 30 days: {wire.code}",
        f"deleted the classes that nobody had opened for 200 days: {code}",
    ]


def test_things_expire_on_a_laptop_that_is_started_once_a_week(tmp_path, clock):
    with started(tmp_path) as server:
        code = new_table(server.url)
    for week in range(1, 7):
        clock.date += 7 * DAY
        with started(tmp_path) as server:
            assert kept(server, code) == [week < 6]


def test_what_is_open_stays_and_opening_begins_its_time_again(tmp_path, clock):
    with started(tmp_path) as server:
        visited, left, code = new_table(server.url), new_table(server.url), create(server).json()["code"]
        run_for(server, clock, 30 * DAY)
        Wire(server.url, visited).until("lobby")
    with started(tmp_path) as server:
        teacher = opened(server, code)
        run_for(server, clock, 30 * DAY)
        assert kept(server, visited, left) == [True, False]
        run_for(server, clock, YEAR)
        teacher.do("class.configure", name="三年二班")
        assert kept(server, code) == [True]


@pytest.mark.parametrize("running", [False, True])
def test_a_lesson_that_is_never_reopened_loses_its_moves_and_devices_but_not_to_a_wrong_clock(
    tmp_path, clock, caplog, running
):
    with started(tmp_path) as server:
        code, _, pupils = in_a_round(server)
        play(pupils, 6)
    traces = pupils[0].latest["pupil"]["game_id"], device_of(token_of("p1"))[:8], '"moved"'
    clock.date += YEAR
    with started(tmp_path) as server:
        for _ in range(7):
            run_for(server, clock, 3600)
        assert all(files_naming(tmp_path, each) for each in traces)
        run_for(server, clock, 3601 * running)
    clock.date += DAY * (not running)
    with started(tmp_path):
        pass
    assert [files_naming(tmp_path, each) for each in (*traces, NAME)] == [[], [], [], [FILE_NAME]]
    assert caplog.messages == [f"class {code}: cleared away a lesson that nobody had ended"]
    with Served(tmp_path) as server:
        assert opened(server, code).latest["overview"]["activity"]["doing"] == "waiting"


def test_things_expire_on_a_laptop_that_starts_in_2000_and_is_then_put_right(tmp_path, clock):
    today = clock.date
    with started(tmp_path) as server:
        code = new_table(server.url)
    for week in range(1, 7):
        clock.date = 946684800
        with started(tmp_path) as server:
            clock.date = today + week * 7 * DAY
            run_for(server, clock, 60)
            assert kept(server, code) == [week < 6]


@pytest.mark.parametrize("years", [-1, 1])
def test_an_upgrade_in_another_year_deletes_nothing(tmp_path, clock, years):
    restore(SECOND / "database.sql", tmp_path, touched=clock.date + years * YEAR)
    with started(tmp_path) as server:
        assert [sql(server.storage, f"SELECT count(*) FROM {each}") for each in ("tables", "classes")] == [
            *([(1,)], [(2,)])
        ]


@pytest.mark.parametrize("seed", range(20))
def test_however_the_clock_is_set_the_count_gains_at_most_a_week_on_the_time_that_has_passed(
    tmp_path, clock, seed
):
    """The clock is right, wrong by the same years each time, or begins again from its maker's date."""
    rng, true, passed, counts = Random(seed), clock.date, [], []
    wrong = rng.choice([lambda: true + YEAR, lambda: true - YEAR, lambda: 946684800 + rng.randrange(3600)])
    with closing(Database(tmp_path)) as database:
        for _ in range(60):
            seconds = rng.choice([60, 3600, DAY, 7 * DAY])
            true, clock.ran = true + seconds, clock.ran + seconds * (running := rng.random() < 0.3)
            clock.date = clock.date + seconds if running else wrong() if rng.random() < 0.4 else true
            if not (running and counts):
                count = Calendar()
            database.begin_writing(count.advance).result()
            passed.append(true)
            counts.append(sql(database, "SELECT counted FROM upkeep")[0][0])
    gains = [counted - really for counted, really in zip(counts, passed, strict=True)]
    assert counts == sorted(counts)
    assert counts[-1] - counts[0] > (passed[-1] - passed[0]) / 5
    assert max(later - gain for n, gain in enumerate(gains) for later in gains[n:]) <= LONGEST_STEP + 1
