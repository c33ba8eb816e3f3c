"""Who plays with whom: the groups' sizes, latecomers, and bots that stand in."""

from collections import Counter
from itertools import combinations_with_replacement, count
from random import Random

import pytest

from happytable.classroom.partition import fitted, size, split
from tests.support.virtual_class import TEACHER, VirtualClass


def parties_of(sizes):
    ids = count(1)
    return [tuple(next(ids) for _ in range(each)) for each in sizes]


def can_be_grouped(sizes, groups=()):
    """By trying every party in every group."""
    if not sizes:
        return min(groups) >= 3
    first, *rest = sizes
    joined = ((*groups[:n], each + first, *groups[n + 1 :]) for n, each in enumerate(groups))
    ways = {tuple(sorted(way)) for way in (*joined, (*groups, first)) if max(way) <= 5}
    return any(can_be_grouped(rest, way) for way in ways)


def check(groups, parties, possible=True):
    assert sorted(party for group in groups.values() for party in group) == sorted(parties)
    sizes = list(map(size, groups.values()))
    assert 0 < min(sizes) <= max(sizes) <= 5
    assert min(groups) >= 1
    assert (min(sizes) >= 3) == possible, groups


def groups_in(teacher):
    groups = {}
    for line in teacher.view["pupils"]:
        groups.setdefault(line["group"], set()).add(line["number"])
    return groups


def tables_in(teacher):
    numbers = {line["id"]: line["number"] for line in teacher.view["pupils"]}
    return [(each["number"], {numbers[id] for id in each["pupils"]}) for each in teacher.view["tables"]]


def stand_ins(page):
    return sorted(seat["name"] for seat in page.lobby["seats"] if seat["stand_in"])


def dealt(pupils, game="turkey", preset="box"):
    room = VirtualClass()
    teacher, pages = room.fill(pupils)
    teacher.deal(game, preset)
    return room, teacher, pages


# Sizes.


def test_every_class_of_3_to_60_is_split_evenly_into_groups_of_3_to_5():
    for total in range(3, 61):
        groups = split(parties := parties_of([1] * total))
        check(groups, parties)
        sizes = list(map(size, groups.values()))
        assert max(sizes) - min(sizes) <= 1
        assert total % 4 or set(sizes) == {4}


def test_shared_devices_are_in_groups_of_3_to_5_whenever_that_can_be_done():
    rng = Random(1)
    for devices in range(1, 9):
        for sizes in combinations_with_replacement((4, 3, 2, 1), devices):
            parties, possible = parties_of(sizes), can_be_grouped(sizes)
            for _ in range(4):
                rng.shuffle(parties)
                check(split(parties), parties, possible)
                check(fitted(split(parties[1:]), parties[:1]), parties, possible)


def test_a_large_class_on_shared_devices_is_too():
    rng = Random(2)
    for _ in range(200):
        parties = parties_of([1, *rng.choices((2, 2, 2, 2, 4), k=14)])
        rng.shuffle(parties)
        check(split(parties), parties)


def test_groups_stay_3_to_5_as_pupils_come_and_go_and_few_are_moved():
    rng, parties = Random(3), parties_of([1] * 60)
    here, groups = parties[:3], split(parties[:3])
    for party in [*parties[3:], *rng.sample(parties, 57)]:
        old = {each: number for number, group in groups.items() for each in group}
        if party in here:
            here.remove(party)
            groups = fitted({n: [each for each in group if each != party] for n, group in groups.items()}, [])
        else:
            here.append(party)
            groups = fitted(groups, [party])
        check(groups, here)
        assert sum(old.get(each, n) != n for n, group in groups.items() for each in group) <= 2


@pytest.mark.parametrize(("pupils", "sizes"), [(3, [3]), (6, [3, 3]), (28, [4] * 7), (60, [4] * 15)])
def test_a_deal_takes_each_page_to_its_groups_table(pupils, sizes):
    _, teacher, pages = dealt(pupils)
    assert [len(numbers) for _, numbers in tables_in(teacher)] == sizes
    assert dict(tables_in(teacher)) == groups_in(teacher)
    for number, page in enumerate(pages, start=1):
        assert page.at_table
        assert (page.view["table"], page.seat["name"]) == (page.me["group"], f"#{number}")


def test_bots_fill_the_table_of_a_class_of_two():
    _, _, (page, _) = dealt(2)
    assert [seat["bot"] for seat in page.lobby["seats"]] == [None, None, "easy"]


def test_a_shared_tablet_holds_its_pupils_seats_and_plays_the_childrens_market():
    room = VirtualClass()
    teacher, pages = room.fill(7)
    tablet = pages[0].join(8)
    teacher.deal("market", "quick")
    assert (len(tablet.play["own"]), tablet.lobby["settings"]["options"]) == (2, {"kids": True})
    other = next(page for page in pages if page.view["table"] != tablet.view["table"])
    assert other.lobby["settings"]["options"] == {}
    assert not tablet.lobby["for_a_child"]


# By speed and by hand.


def test_pupils_of_like_speed_are_grouped_and_a_groups_number_does_not_tell_how_quick():
    room = VirtualClass()
    teacher, pages = room.fill(12)
    teacher.lead("class.rush", after=False)
    for number, page in enumerate(pages, start=1):
        if number % 3 or number == 3:
            page.run([(3000, 1000, 5000)[number % 3] + number] * 5)
    quickest = set()
    for _ in range(12):
        teacher.do("class.regroup", by="speed")
        assert sorted(map(sorted, groups_in(teacher).values())) == [
            [1, 4, 7, 10],
            [2, 5, 8, 11],
            [3, 6, 9, 12],
        ]
        quickest.add(teacher.line(1)["group"])
    assert quickest == {1, 2, 3}


def test_groups_are_kept_for_the_next_deal_unless_they_are_drawn_again():
    _, teacher, _ = dealt(12)
    first = tables_in(teacher)
    teacher.deal("market")
    assert tables_in(teacher) == first
    teacher.deal(regroup="random")
    assert sorted(map(sorted, dict(tables_in(teacher)).values())) != sorted(map(sorted, dict(first).values()))


def test_groups_made_by_hand_are_dealt_as_they_are_and_kept_for_the_next_lesson():
    room = VirtualClass()
    teacher, pages = room.fill(7)
    teacher.do("class.list", pupils=[{"number": number, "name": ""} for number in range(1, 8)])
    for number in range(1, 8):
        teacher.do("class.move", pupil=number, group=3 if number <= 5 else 1)
    assert teacher.attempt("class.move", pupil=6, group=3) == "group_full"
    teacher.deal()
    assert tables_in(teacher) == [(1, {6, 7}), (3, {1, 2, 3, 4, 5})]
    teacher.lead("class.dismiss")
    for number, page in enumerate(reversed(pages), start=1):
        page.join(number)
    teacher.deal()
    assert tables_in(teacher) == [(1, {6, 7}), (3, {1, 2, 3, 4, 5})]


def test_moving_a_pupil_moves_whoever_shares_their_device():
    room = VirtualClass()
    teacher, pages = room.fill(3)
    pages[0].join(4)
    teacher.do("class.move", pupil=4, group=2)
    assert groups_in(teacher) == {2: {1, 4}, 0: {2, 3}}


# Latecomers.


def test_a_latecomer_between_rounds_joins_the_smallest_group_and_nobody_else_moves():
    room, teacher, _ = dealt(7)
    teacher.lead("class.stop")
    before = sorted(groups_in(teacher).values(), key=len)
    room.open("late").join(8)
    teacher.deal()
    assert {frozenset(numbers) for _, numbers in tables_in(teacher)} == {
        frozenset({*before[0], 8}),
        frozenset(before[1]),
    }


def test_latecomers_in_a_round_share_an_extra_table_until_the_next_deal():
    room, teacher, _ = dealt(4)
    late = [room.open(f"late{number}").join(number) for number in (5, 6, 7, 8)]
    assert tables_in(teacher) == [(1, {1, 2, 3, 4}), (100, {5, 6, 7}), (101, {8})]
    assert all(page.at_table and not page.seat["bot"] for page in late)
    assert len({seat["face"] for seat in late[0].lobby["seats"]}) == 3
    assert all(len({seat["colour"] for seat in page.lobby["seats"]}) == 3 for page in late)
    teacher.deal()
    assert {number for number, _ in tables_in(teacher)} == {1, 2}
    assert sum(len(numbers) for _, numbers in tables_in(teacher)) == 8


def test_a_latecomer_to_a_paused_class_is_paused_too():
    room, teacher, _ = dealt(3)
    teacher.do("class.pause", on=True)
    assert room.open("late").join(4).lobby["paused"]


def test_a_latecomer_on_a_device_that_is_playing_waits_for_the_next_deal():
    _, teacher, pages = dealt(3)
    pages[0].join(4)
    assert (tables_in(teacher), len(pages[0].play["own"])) == ([(1, {1, 2, 3})], 1)
    teacher.deal()
    assert (tables_in(teacher), len(pages[0].play["own"])) == ([(1, {1, 2, 3, 4})], 2)


def test_dealing_a_full_table_again_keeps_its_players_before_any_newcomer():
    room, teacher, pages = dealt(5)
    room.play()
    next(page for page in pages if page.seat["id"] == 0).join(6)
    teacher.do("class.again", game_id=pages[0].view["game_id"])
    assert tables_in(teacher) == [(1, {1, 2, 3, 4, 5})]
    assert Counter(page.lobby["stage"] for page in pages) == {"playing": 5}


# Stand-ins.


def test_a_bot_stands_in_after_20_seconds_and_gives_the_seat_back():
    room, teacher, pages = dealt(3)
    pages[2].leave()
    room.wait(19.5)
    assert (stand_ins(pages[0]), teacher.line(3)["present"]) == ([], False)
    room.wait(2)
    assert stand_ins(pages[0]) == ["#3"]
    back = room.open("p3")
    room.wait(1)
    assert (stand_ins(pages[0]), back.seat["name"], back.at_table) == ([], "#3", True)


def test_a_bot_stands_in_for_a_page_that_has_fallen_silent():
    room, _, pages = dealt(3)
    pages[2].silent = True
    room.wait(45)
    assert (pages[2].closed, stand_ins(pages[0])) == (True, ["#3"])


def test_a_freed_seat_has_a_stand_in_at_once_and_goes_to_whoever_takes_the_number():
    room, teacher, pages = dealt(3)
    seat = pages[2].seat["id"]
    teacher.do("class.free", pupil=3)
    assert (stand_ins(pages[0]), pages[2].view["game_id"]) == (["#3"], None)
    assert room.open("spare").join(3).seat["id"] == seat
    assert stand_ins(pages[0]) == []


def test_nobody_is_away_while_the_class_is_paused():
    room, teacher, pages = dealt(3)
    teacher.do("class.pause", on=True)
    pages[2].leave()
    room.wait(60)
    teacher.do("class.pause", on=False)
    room.wait(19)
    assert stand_ins(pages[0]) == []


@pytest.mark.parametrize("game", ["turkey", "market"])
@pytest.mark.parametrize("outage", ["closed", "silent", "with the teacher", "restart"])
def test_an_outage_of_the_whole_table_brings_no_stand_ins(game, outage):
    room, teacher, pages = dealt(3, game)
    for page in pages:
        room.wait(1)
        page.silent = True
        if outage in ("closed", "with the teacher"):
            page.leave()
    if outage == "with the teacher":
        teacher.leave()
    room.close_for(50) if outage == "restart" else room.wait(50)
    back = room.open("p3")
    room.open(TEACHER)
    room.wait(19)
    assert (stand_ins(back), room.tables[1].state.playthrough.moves) == ([], [])
    room.wait(3)
    assert stand_ins(back) == ["#1", "#2"]


def test_time_that_the_server_slept_through_is_not_time_away():
    room, teacher, pages = dealt(3)
    pages[2].leave()
    room.wait(2)
    room.clock.time += 60
    room.wait(2)
    assert stand_ins(pages[0]) == []
    assert not any(line["stuck"] for line in teacher.view["pupils"])
