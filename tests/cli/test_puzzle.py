import json
import os
from datetime import date
from functools import partial

import pytest

import happytable as ht
from happytable.practice.exercises import Wanted
from happytable.practice.turkey.puzzles import make_puzzle
from tests.support.command import error_line, run, run_in_process
from tests.support.puzzles import every_way, sure_wins

DAY = "2027-01-01"
printed = partial(run_in_process, "puzzle")


def test_the_record_stops_with_one_seat_to_pick_and_the_solution_wins_alone():
    done = run(
        "puzzle", "--date", DAY, "--json", env=os.environ | {"TZ": "Asia/Taipei", "PYTHONHASHSEED": "7"}
    )
    assert (done.returncode, done.stderr, done.stdout) == (0, "", printed("--date", DAY, "--json").stdout)
    puzzle = json.loads(done.stdout)
    match, solution = ht.Match.from_record(puzzle["record"]), puzzle["solution"]
    assert (list(puzzle), match.to_move) == (["record", "solution"], [solution["seat"]])
    assert sure_wins(every_way(match), solution["seat"]) == [solution["coop"]]
    match.play(solution)


def test_a_diet_is_a_pick_that_can_be_played_too():
    puzzle = json.loads(printed("--date", "2027-01-08", "--json").stdout)
    assert puzzle["solution"] == {"type": "pick", "seat": 0, "coop": None}
    ht.Match.from_record(puzzle["record"]).play(puzzle["solution"])


def test_it_describes_the_puzzle_that_the_page_has_for_that_day():
    text, puzzle = printed("--date", DAY).stdout, make_puzzle(Wanted("turkey", "puzzle", seed=DAY))
    assert text.startswith(f"Win in One, {DAY}\n")
    assert f'"?" sheds all your {puzzle.diet}' in text
    for turkey in puzzle.farm.turkeys:
        assert f"{turkey.points} points, weight {len(turkey.pile)}, fat {turkey.fat}" in text
    assert [line[:7] for line in text.splitlines() if line.startswith("Coop")] == [
        f"Coop {n}:" for n in "12345"
    ]


def test_with_no_date_it_is_todays():
    before, text, after = date.today(), printed().stdout, date.today()
    assert text in [printed("--date", day.isoformat()).stdout for day in (before, after)]


@pytest.mark.parametrize("day", ["0001-01-01", "2028-02-29", "9999-12-31"])
def test_any_real_date_has_one(day):
    assert printed("--date", day).stdout.startswith(f"Win in One, {day}\n")


@pytest.mark.parametrize(
    "day",
    [
        "",
        "today",
        "2027-02-29",
        "2027-1-1",
        "20270101",
        "2027-W01-1",
        "0000-01-01",
        "２０２７-01-01",
        f"{DAY}\n",
    ],
)
def test_any_other_is_refused(day):
    done = printed("--date", day, "--json")
    assert (done.returncode, "record" in done.stdout) == (2, False)


def test_a_bad_date_gets_one_line_that_says_how_to_write_one():
    assert "YYYY-MM-DD, not '1/1/2027'" in error_line("puzzle", "--date", "1/1/2027", run=run_in_process)
