"""A class on a disk that is damaged or full."""

from random import Random

import pytest

from happytable.classroom.limits import MAX_PERIOD_SECONDS
from tests.support.virtual_class import TEACHER, VirtualClass


def a_term():
    """Eight named pupils with two rushes and a game behind them, at two tables in mid-round."""
    room = VirtualClass()
    teacher, pages = room.fill(8)
    teacher.do("class.list", pupils=[{"number": n, "name": f"Kid {n}"} for n in range(1, 9)])
    for after in (False, True):
        teacher.lead("class.rush", after=after)
        for page in pages:
            page.run([1000] * 6)
    teacher.deal()
    room.play()
    teacher.deal()
    for _ in range(6):
        for page in pages:
            page.act()
        room.wait(1)
    return room, teacher, pages


def report(teacher):
    teacher.do("class.report", before=1, after=2)
    return teacher.report["rows"]


def damage(room, index, row):
    room.storage.rows[index] = row
    room.restart()
    return room.open(TEACHER), [room.open(f"p{number}") for number in range(1, 9)]


def test_a_damaged_move_costs_its_own_game_and_nothing_else():
    room, teacher, _ = a_term()
    rows, before = room.storage.rows, report(teacher)
    spared = list(room.tables[2].state.playthrough.moves)
    index = next(
        n for n, row in enumerate(rows) if b'"table":1' in row and b'"coop":' in row and b"pick" in row
    )
    teacher, pages = damage(room, index, rows[index].replace(b'"coop":', b'"coop":9'))
    assert (teacher.view["damaged"], report(teacher)) == (True, before)
    assert room.tables[2].state.playthrough.moves == spared != []
    room.wait(3)
    room.play()
    assert all(page.at_table for page in pages)
    room.restart()
    assert not room.open(TEACHER).view["damaged"]


def test_whichever_row_is_lost_the_class_opens_with_its_register_and_can_be_taught_and_deleted():
    room, teacher, _ = a_term()
    rows, before, rng = room.storage.rows.copy(), report(teacher), Random(0)
    for index, row in enumerate(rows):
        room.storage.rows = rows.copy()
        teacher, pages = damage(room, index, rng.choice([b"", b"\0" * 50, row[: len(row) // 2], b"[7]"]))
        after = report(teacher)
        assert [(each["name"], each["games"]) for each in after] == [(each["name"], 1) for each in before]
        spoiled = [
            half for half in ("before", "after") if [r[half] for r in after] != [r[half] for r in before]
        ]
        assert len(spoiled) <= (b'"type":"rush"' in row)
        teacher.deal()
        assert all(page.at_table for page in pages)
        teacher.do("class.delete")
        assert room.storage.rows == []


def test_on_a_full_disk_a_class_is_loaded_once_and_plays_on_when_there_is_room():
    room, teacher, pages = a_term()
    room.storage.full, loads = True, room.storage.loads
    for _ in range(30):
        assert teacher.attempt("class.pause", on=True) == "storage"
        for page in pages:
            page.act()
        room.wait(2)
    assert room.storage.loads == loads + 1
    assert sum(notice["type"] == "welcome" for notice in pages[0].heard) == 2
    assert len(report(teacher)) == 8
    room.storage.full = False
    room.wait(2)
    room.play()
    assert [row["games"] for row in report(teacher)] == [2] * 8


@pytest.mark.parametrize("running", [False, True])
def test_on_a_full_disk_a_lesson_that_was_never_ended_does_not_hide_the_report(running):
    room, teacher, _ = a_term()
    before, room.storage.full = report(teacher), True
    if running:
        room.clock.time += MAX_PERIOD_SECONDS
    else:
        room.close_for(7 * 86400)
    room.wait(5)
    teacher = room.open(TEACHER)
    room.wait(15)
    assert teacher.attempt("class.dismiss", activity=teacher.view["activity"]["number"]) == "storage"
    assert report(teacher) == before
