"""When a lesson that nobody ended is over, on a computer whose clock may be wrong."""

import pytest

from happytable.classroom.limits import MAX_PERIOD_SECONDS
from tests.support.virtual_class import TEACHER, VirtualClass

YEAR = 365 * 86400
either_way = pytest.mark.parametrize("step", [YEAR, -YEAR])


@pytest.fixture
def room():
    return VirtualClass()


def in_mid_round(room, pupils=3):
    teacher, pages = room.fill(pupils)
    teacher.do("class.edit", pupil=1, number=1, name="Ada")
    teacher.deal()
    teacher.do("class.configure", closed=True, rankings=True)
    return teacher, pages


def test_a_lesson_is_still_there_after_seven_hours(room):
    game = in_mid_round(room)[1][0].view["game_id"]
    room.close_for(7 * 3600)
    assert room.open("p1").view["game_id"] == game


def test_after_eight_hours_whoever_now_holds_a_tablet_sees_nothing_of_it_and_the_teacher_is_asked(room):
    in_mid_round(room)
    room.close_for(MAX_PERIOD_SECONDS)
    tablet, teacher = room.open("p1"), room.open(TEACHER)
    room.wait(60)
    assert (teacher.view["lapsed"], tablet.attempt("class.hand", on=True)) == (True, "not_now")
    teacher.lead("class.dismiss")
    assert {notice["type"] for notice in tablet.heard}.isdisjoint({"lobby", "play"})
    assert not any(notice.get("pupils") for notice in tablet.heard)
    view = teacher.view
    assert (view["activity"]["doing"], view["tables"], view["closed"], view["rankings"], view["lapsed"]) == (
        *("waiting", [], False, None, False),
    )
    assert not any(line["joined"] for line in view["pupils"])


def test_a_lesson_ends_after_eight_hours_even_if_its_pages_are_left_open(room):
    teacher, (page,) = room.fill(1)
    teacher.lead("class.teach", game="turkey")
    room.clock.time += MAX_PERIOD_SECONDS
    room.wait(1)
    assert (page.closed, page.view["pupils"], teacher.view["activity"]["doing"]) == (False, [], "waiting")


@either_way
def test_a_correction_of_the_clock_in_mid_round_is_noticed_by_nobody(room, step):
    teacher, pages = in_mid_round(room, 8)
    room.wait(3)
    for page in pages:
        page.heard.clear()
    room.epoch += step
    room.play()
    assert [pupil.games for pupil in room.state.by_number()] == [1] * 8
    assert not any(notice.get("lapsed") for notice in teacher.heard)
    assert all(notice.get("pupils") != [] for page in pages for notice in page.heard)


@either_way
def test_a_round_goes_on_from_where_it_was_after_a_start_in_another_year(room, step):
    _, pages = in_mid_round(room)
    for _ in range(8):
        for page in pages:
            page.act()
        room.wait(1)
    moves = list(room.tables[1].state.playthrough.moves)
    room.epoch += step
    room.restart()
    teacher, pages = room.open(TEACHER), [room.open(page.device) for page in pages]
    room.wait(300)
    assert room.tables[1].state.playthrough.moves == moves != []
    teacher.lead("class.carry_on")
    assert [page.me["number"] for page in pages if page.at_table] == [1, 2, 3]
    room.play()
    assert [pupil.games for pupil in room.state.by_number()] == [1, 1, 1]


def test_a_laptop_that_slept_for_a_week_does_not_take_its_own_page_for_the_class(room):
    teacher, pages = in_mid_round(room)
    for page in pages:
        page.silent = True
    room.epoch += 7 * 86400
    tablet = room.open("p1")
    room.wait(12)
    assert (teacher.view["lapsed"], tablet.view["pupils"], tablet.at_table) == (True, [], False)


@pytest.mark.parametrize("ended", [False, True])
def test_with_the_clock_behind_an_old_rush_is_not_taken_for_this_lessons(room, ended):
    teacher, (page,) = room.fill(1)
    teacher.lead("class.rush", after=False)
    page.run([1000])
    if ended:
        teacher.lead("class.dismiss")
    room.epoch -= YEAR
    teacher, page = room.next_lesson(7 * 86400), room.open("p1").join(1)
    teacher.lead("class.rush", after=False)
    assert page.me["run"]["rush"] == 2


@either_way
def test_a_rush_that_spans_a_correction_is_kept_and_can_be_reopened(room, step):
    teacher, (first, late) = room.fill(2)
    teacher.lead("class.rush", after=False)
    room.epoch += step
    first.run([1000])
    teacher.lead("class.stop")
    teacher.lead("class.rush", after=False)
    assert (first.me["run"], late.me["run"]["rush"]) == (None, 1)


def test_a_clock_that_starts_at_the_same_wrong_moment_every_time_proves_nothing(room):
    def start():
        room.epoch = 946684800 - room.clock.time
        room.restart()
        return room.open(TEACHER)

    teacher, page = start(), room.open("p1").join(1)
    teacher.lead("class.rush", after=False)
    page.run([1000])
    assert (teacher.view["lapsed"], start().view["lapsed"], room.open("p1").view["pupils"]) == (
        False,
        True,
        [],
    )
