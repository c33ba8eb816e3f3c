"""The tally of a table's games."""

import pytest

from happytable.table.evening.tally import MAX_BREAK_SECONDS, MAX_LINES, Evening, Outcome
from happytable.table.lobby.lobby import Seat
from happytable.table.log import write_row
from happytable.table.protocol.refusals import Refusal
from tests.support.evenings import at_pebbles, play_at_random, standings, win
from tests.support.virtual import VirtualTable


def summary(page):
    evening = page.lobby["evening"]
    return evening["games"], evening["target"], evening["over"]


def test_wins_add_up_across_rematches_games_and_restarts():
    table, a, *_ = at_pebbles()
    assert (summary(a), standings(a, "played", "place", "award")) == ((0, 0, False), [(0, 1, None)] * 3)
    for name in "BCB":
        win(table, name)
    assert standings(a, "name", "wins", "played", "place") == [("B", 2, 3, 1), ("C", 1, 3, 2), ("A", 0, 3, 3)]
    table.restart()
    a, *_ = map(table.open, "abc")
    assert summary(a) == (3, 0, False)
    a.do("change_game", game="turkey")
    a.do("start")
    play_at_random(table)
    winners = table.finished[-1].record["result"]["winners"]
    assert sorted(standings(a, "seat", "wins")) == [
        (n, won + (n in winners)) for n, won in enumerate((0, 2, 1))
    ]


def test_a_shared_win_counts_for_each_and_a_tie_at_the_top_plays_on():
    seats, evening = [Seat(n, str(n), "cat", "device") for n in range(3)], Evening(target=1)
    for winners, wins, over in (([0, 2], [1, 0, 1], False), ([1], [1, 1, 1], False), ([2], [1, 1, 2], True)):
        evening = evening.after(Outcome("game", (), winners, [{}] * 3, [{}] * 3), seats, 0)
        assert ([line.wins for line in evening.lines], evening.over) == (wins, over)


def test_those_who_are_level_share_a_place():
    table, a, *_ = at_pebbles("abcd")
    for name in "DB":
        win(table, name)
    assert standings(a, "name", "place") == [("B", 1), ("D", 1), ("A", 3), ("C", 3)]


def test_an_abandoned_game_does_not_count():
    table, a, *_ = at_pebbles()
    win(table, "A")
    before = a.lobby["evening"]
    a.do("start")
    a.do("back_to_lobby")
    assert a.lobby["evening"] == before


def test_a_game_is_counted_with_the_move_that_ends_it_or_not_at_all(monkeypatch):
    table, a, *_ = at_pebbles()
    store = table.storage.store

    def fail_at_the_end(code, commits, done):
        done(Refusal("storage")) if commits[0].finished else store(code, commits, done)

    monkeypatch.setattr(table.storage, "store", fail_at_the_end)
    win(table, "A")
    assert (a.lobby["stage"], summary(a)) == ("playing", (0, 0, False))
    monkeypatch.undo()
    win(table, "A", start=False)
    assert {each["evening"]["games"] for each in a.heard if each.get("stage") == "over"} == {1}


def test_someone_who_leaves_keeps_their_line_and_the_bot_that_takes_over_earns_them_nothing():
    table, a, b, _ = at_pebbles()
    win(table, "B")
    a.do("start")
    for page, count in ((b, 3), (table.pages[2], 3), (a, 3), (b, 1), (table.pages[2], 1), (a, 1)):
        page.move({"type": "take", "count": count})
    b.do("remove", seat=1)
    table.wait(2)
    assert (table.position.result.winners, a.lobby["seats"][1]["face"]) == ([1], "bot")
    kept = [("B", "dog", 1, 1), ("A", "cat", 0, 2), ("C", "rabbit", 0, 2)]
    assert standings(a, "name", "face", "wins", "played") == kept
    a.do("back_to_lobby")
    assert standings(a, "name", "face", "wins", "played") == kept


def test_someone_who_sits_down_again_has_their_old_line():
    table, a, b, _ = at_pebbles()
    win(table, "B")
    a.do("back_to_lobby")
    b.do("remove", seat=1)
    b.do("sit", name="B", face="dog")
    assert standings(a, "name", "seat", "wins") == [("B", 3, 1), ("A", 0, 0), ("C", 2, 0)]
    win(table, "B")
    assert standings(a, "name", "wins", "played") == [("B", 2, 2), ("A", 0, 2), ("C", 0, 2)]


@pytest.mark.parametrize(("device", "wins"), [("b", 1), ("stranger", 0)])
def test_without_a_name_they_must_also_have_the_same_device(device, wins):
    won = Outcome("game", (), [0], [{}], [{}])
    evening = Evening().after(won, [Seat(1, "Dog", "dog", "b")], 0)
    lines = evening.after(Outcome("game", (), [], [{}], [{}]), [Seat(2, "Dog", "dog", device)], 0).lines
    assert (lines[-1].seat, lines[-1].wins) == (2, wins)


def test_with_a_big_screen_as_host_the_first_player_runs_the_evening():
    table = VirtualTable("turkey", host="tv")
    table.open("tv", screen=True)
    a, b = table.open("a"), table.open("b")
    for page, face in ((a, "cat"), (b, "dog")):
        page.do("sit", name=None, face=face)
    a.do("start")
    play_at_random(table)
    for kind, fields in (
        ("end_evening", {}),
        ("back_to_lobby", {}),
        ("change_game", {"game": "market"}),
        ("for_a_child", {"on": True}),
        ("configure", {"settings": {"call_it": True}}),
        ("set_seat", {"seat": 1, "young": True}),
        ("set_target", {"wins": 2}),
        ("new_evening", {}),
    ):
        assert (b.attempt(kind, **fields), a.attempt(kind, **fields)) == ("host_only", None)
    assert a.attempt("set_seat", seat=1, name="X") == a.attempt("lock", on=True) == "host_only"


def test_a_bot_that_has_gone_is_listed_only_if_it_won():
    table = VirtualTable("turkey", seed=1)
    (a,) = table.seat("a")
    for _ in range(4):
        a.do("add_bot", level="normal")
    a.do("start")
    play_at_random(table)
    winners = table.position.result.winners
    a.do("back_to_lobby")
    for seat in range(1, 5):
        a.do("remove", seat=seat)
    assert winners != [0]
    assert {seat for (seat,) in standings(a, "seat")} == {0, *winners}


def test_a_newcomer_and_a_new_name_show_at_once_and_only_those_who_played_get_an_award():
    table = VirtualTable("turkey")
    a, *_ = table.seat("abc")
    a.do("start")
    play_at_random(table)
    a.do("back_to_lobby")
    table.open("d").do("sit", name="D", face="fox")
    a.do("set_seat", seat=0, name="Ada")
    a.do("end_evening")
    awarded = {name: award is not None for name, award in standings(a, "name", "award")}
    assert awarded == {"Ada": True, "B": True, "C": True, "D": False}


def test_it_stays_small_however_many_come_and_go():
    evening, sizes = Evening(), []
    for game in range(600):
        seats = [Seat(n, f"{n:4}", "cat", "device") for n in (0, 1000 + 2 * game, 1001 + 2 * game)]
        evening = evening.after(Outcome("game", (), [int(game < 2)], [{}] * 3, [{}] * 3), seats, 0)
        sizes.append(len(write_row([evening])))
    assert (len(evening.lines), sizes[-1] < sizes[20] + 20) == (MAX_LINES, True)
    assert [line.seat for line in evening.lines if line.wins] == [0, 1000, 1002]


@pytest.mark.parametrize(
    ("command", "fields"),
    [("start", {}), ("back_to_lobby", {}), ("change_game", {"game": "turkey"}), ("new_evening", {})],
)
def test_the_game_that_reaches_the_target_ends_it_and_moving_on_begins_another(command, fields):
    table, a, *_ = at_pebbles()
    a.do("set_target", wins=2)
    for name, over in (("A", False), ("B", False), ("B", True)):
        win(table, name)
        assert (a.lobby["stage"], summary(a)[2]) == ("over", over)
    a.do(command, **fields)
    table.restart()
    a = table.open("a")
    assert (summary(a), standings(a, "wins", "played")) == ((0, 2, False), [(0, 0)] * 3)


def test_a_target_that_is_already_reached_is_refused_unless_it_is_for_the_next_evening():
    table, a, *_ = at_pebbles()
    win(table, "A")
    assert [a.attempt("set_target", wins=n) for n in (1, 10, -1, 2, 0)] == [
        *("not_now", "malformed", "malformed", None, None)
    ]
    a.do("end_evening")
    a.do("set_target", wins=1)
    assert summary(a) == (1, 1, True)


def test_who_may_change_it_and_when():
    table, a, b, c = at_pebbles()
    commands = [("set_target", {"wins": 3}), ("end_evening", {}), ("new_evening", {})]

    def attempts(page):
        return [page.attempt(kind, **fields) for kind, fields in commands]

    assert attempts(a) == [None, "not_now", None]
    win(table, "C")
    a.do("start")
    assert attempts(a) == ["not_now"] * 3
    win(table, "C", start=False)
    a.leave()
    assert attempts(b) == ["host_only"] * 3
    table.wait(21)
    assert (attempts(c), attempts(b)) == (["host_only"] * 3, [None] * 3)


@pytest.mark.parametrize(("seconds", "games"), [(MAX_BREAK_SECONDS - 60, 2), (MAX_BREAK_SECONDS, 1)])
def test_a_game_after_half_a_day_begins_another_evening(seconds, games):
    table, *_ = at_pebbles()
    win(table, "A")
    table.restart()
    table.wait(seconds)
    a, *_ = map(table.open, "abc")
    win(table, "B")
    assert summary(a) == (games, 0, False)


def test_yesterdays_wins_do_not_stand_in_the_way_of_todays_target():
    table, *_ = at_pebbles()
    win(table, "A")
    table.restart()
    table.wait(MAX_BREAK_SECONDS)
    (a := table.open("a")).do("set_target", wins=1)
    assert summary(a) == (0, 1, False)


def test_a_game_with_no_feats_has_no_awards():
    table, a, *_ = at_pebbles()
    win(table, "A")
    a.do("end_evening")
    assert (a.lobby["awards"], standings(a, "award")) == ([None] * 3, [(None,)] * 3)
