"""From one game to the next."""

import pytest

from tests.support.farms import picking, play_out
from tests.support.virtual import VirtualTable


@pytest.fixture
def over():
    table = VirtualTable("turkey")
    pages = picking(table, "ab", turn_clock=15)
    play_out(table, pages)
    return table, *pages


@pytest.mark.parametrize("end", ["says so", "leaves", "takes too long"])
def test_a_new_game_waits_for_a_player_who_is_still_watching_the_last_ones_ending(over, end):
    table, a, b = over
    a.do("start")
    b.do("linger", on=True)
    table.wait(29)
    assert (table.state.playthrough.moves, a.lobby["seats"][1]["lingering"]) == ([], True)
    if end == "says so":
        b.do("linger", on=False)
    elif end == "leaves":
        b.leave()
    else:
        table.wait(1.1)
    assert not a.lobby["seats"][1]["lingering"]
    table.wait(16)
    assert table.state.playthrough.moves


def test_neither_a_watcher_nor_a_player_in_mid_game_can_stop_it_by_lingering(over):
    table, a, b = over
    a.do("start")
    table.open("z").do("linger", on=True)
    table.wait(31)
    before = len(table.state.playthrough.moves)
    b.do("linger", on=True)
    table.wait(16)
    assert 0 < before < len(table.state.playthrough.moves)


def test_lingering_sets_the_clocks_back_only_once_and_only_after_an_ending(over):
    _, a, b = over
    first = VirtualTable("turkey")
    (alone,) = picking(first, "a")
    alone.do("linger", on=True)
    a.do("start")
    for on in (True, False, True):
        b.do("linger", on=on)
    assert not any(seat["lingering"] for page in (alone, a) for seat in page.lobby["seats"])


def test_fillers_and_stand_ins_play_at_the_hosts_level_whoever_starts():
    table = VirtualTable("turkey", host="tv")
    table.open("tv", screen=True).do("configure", settings={"level": "easy"})
    a, b = pages = [table.open(device) for device in "ab"]
    for page in pages:
        page.do("sit", face="cat")
    b.leave()
    a.do("start", stand_ins=True)
    a.do("stand_in", seat=0, on=True)
    assert [seat["bot"] for seat in a.lobby["seats"]] == ["easy"] * 3


def test_a_stand_in_does_not_last_into_the_next_game_unless_asked_for_someone_still_away():
    table = VirtualTable("turkey")
    a, b, c = picking(table)
    for seat, page in ((1, b), (2, c)):
        page.leave()
        a.do("stand_in", seat=seat, on=True)
    play_out(table, [a])
    table.open("b")
    a.do("start", stand_ins=True)
    assert [seat["stand_in"] for seat in a.lobby["seats"]] == [False, False, True]


@pytest.mark.parametrize("command", ["start", "back_to_lobby"])
def test_whoever_missed_an_ending_is_told_which_game_it_was(over, command):
    table, a, _ = over
    a.do(command)
    if command == "start":
        a.do("back_to_lobby")
    table.restart()
    assert table.open("b").lobby["last_game"] == table.finished[0].game_id
