"""Rivals who match a player, and what a game reports of each person."""

from statistics import fmean

import pytest

from benchmarks.shoppers import Habits, Sitting
from happytable.table.games.market.settings import MarketLobby, MarketSettings
from happytable.table.lobby.ladder import mix
from happytable.table.lobby.names import BOT_NAMES
from tests.support.evenings import play_at_random
from tests.support.games import RECORDS, both_games
from tests.support.virtual import VirtualTable
from tests.table.test_retries import record_in, retried


def alone(game, rivals=3, skill=None, seed=0, **settings):
    (page,) = VirtualTable(game, seed).seat("a", **settings)
    for _ in range(rivals):
        page.do("add_bot")
    if skill:
        page.do("set_seat", seat=0, skill={"strength": skill, "games": 5})
    return page


def played(page):
    page.do("start")
    play_at_random(page.table)
    return page.lobby["reports"][0]


def levels(page):
    return sorted(seat["bot"] for seat in page.lobby["seats"] if seat["bot"])


def speeds(page):
    return {seat.strength for seat in page.table.state.lobby.seats if seat.bot}


def test_each_rung_of_turkey_makes_one_of_three_rivals_better():
    assert ["".join(level[1] for level in mix(rung, 3)) for rung in range(1, 8)] == [
        *("aaa", "aao", "aoo", "ooo", "oox", "oxx", "xxx")
    ]
    for rivals in (1, 2, 4):
        assert [set(mix(rung, rivals)) for rung in (1, 4, 7)] == [{"easy"}, {"normal"}, {"expert"}]


def test_turkeys_rivals_follow_the_skill_that_a_device_tells_unless_they_are_fixed():
    a = alone("turkey", skill=5.2)
    assert (a.lobby["rivals"], levels(a)) == (5, ["expert", "normal", "normal"])
    a.do("configure", settings={"strength": 2})
    assert (a.lobby["rivals"], levels(a)) == (2, ["easy", "easy", "normal"])
    a.do("configure", settings={"strength": 99})
    assert levels(a) == ["expert"] * 3
    assert a.attempt("configure", settings={"strength": 0}) == "malformed"


def test_in_the_market_speed_and_brains_are_apart():
    a = alone("market", skill=12, level="expert")
    assert (levels(a), speeds(a)) == (["expert"] * 3, {12})
    a.do("configure", settings={"level": "easy", "strength": 40})
    assert (levels(a), speeds(a)) == (["easy"] * 3, {40})


def test_a_bot_with_a_level_of_its_own_keeps_it_and_its_speed_until_rivals_are_chosen():
    a = alone("market", rivals=0, skill=12)
    for _ in range(2):
        a.do("add_bot", level="expert")
    assert (played(a)["rivals"], levels(a), speeds(a)) == (31, ["expert"] * 2, {None})
    a.do("configure", settings={"strength": 5})
    a.do("start")
    assert (levels(a), speeds(a)) == (["normal"] * 2, {5})


@both_games
def test_they_change_only_between_games(game):
    a = alone(game, skill=3)
    a.do("start")
    dealt = a.table.state.lobby.seats
    a.do("configure", settings={"strength": 7, "level": "expert"})
    assert a.attempt("set_seat", seat=0, skill={"strength": 6, "games": 9}) == "not_now"
    play_at_random(a.table)
    assert a.table.state.lobby.seats[1:] == dealt[1:]
    a.do("start")
    assert levels(a) == ["expert"] * 3


def test_they_match_the_weakest_player_and_only_a_seats_device_says_its_skill():
    a, b = VirtualTable("market").seat("ab")
    skill = {"strength": 11, "games": 3}
    assert a.attempt("set_seat", seat=1, skill=skill) == "not_your_seat"
    b.do("set_seat", seat=1, skill=skill)
    a.do("start")
    assert speeds(a) == {11}


@both_games
def test_a_report_goes_to_its_own_device_and_outlasts_a_restart_and_sets_the_rematch(game):
    table = VirtualTable(game)
    a, b = table.seat("ab")
    report, result = played(a), table.position.result
    assert [
        [bool(each) for each in page.lobby["reports"]] for page in (a, b, table.open("tv", screen=True))
    ] == [
        [True, False, False],
        [False, True, False],
        [False] * 3,
    ]
    assert (report["players"], report["score"], report["uncounted"]) == (3, result.scores[0], None)
    assert bool(report["winners"]) == bool(report["rank"]) == (0 in result.winners)
    table.restart()
    a = table.open("a")
    assert a.lobby["reports"][0] == report
    promised = a.lobby["rivals"]
    a.do("start")
    assert table.state.lobby.seats[0].skill.strength == report["skill"]["strength"]
    assert (a.lobby["reports"], table.state.lobby.rivals_strength()) == ([], promised)


@both_games
@pytest.mark.parametrize("why", ["stand_in", "house_rules"])
def test_a_stand_in_or_house_rules_keep_a_game_from_counting(game, why):
    a = alone(game, skill=2)
    if why == "house_rules":
        a.do("house_rules", options={"turkey": {"coops": 4}, "market": {"singles": True}}[game])
    a.do("start")
    if why == "stand_in":
        a.do("stand_in", seat=0, on=True)
        a.table.wait(10)
        a.do("stand_in", seat=0, on=False)
    play_at_random(a.table)
    a.table.restart()
    report = a.table.open("a").lobby["reports"][0]
    assert (report["uncounted"], report["rank"], report["skill"]) == (why, 0, {"strength": 2, "games": 5})


def test_a_game_that_the_clock_played_does_not_count():
    a = alone("turkey", turn_clock=15)
    a.do("start")
    a.table.wait(2000)
    assert a.lobby["reports"][0]["uncounted"] == "stand_in"


def test_a_retry_does_not_count_but_its_rematch_does():
    record = record_in(RECORDS / "turkey-3.json")
    table = retried(record, len(record["moves"]), seat=0)
    a = table.open("a")
    play_at_random(table)
    assert (a.lobby["reports"][0]["uncounted"], played(a)["uncounted"]) == ("retry", None)


def test_a_head_start_lowers_what_a_win_is_worth():
    a, b, _ = VirtualTable("market").seat("abc")
    a.do("set_seat", seat=1, settings={"delay_ms": 3000})
    assert played(a)["rivals"] < 20 < b.lobby["reports"][1]["rivals"]


@pytest.mark.parametrize("rivals", [2, 4])
def test_the_last_rival_makes_way_for_another_unless_the_evening_is_a_contest(rivals):
    a, met = alone("turkey", rivals), set()
    for _ in range(8):
        played(a)
        names = {seat["name"] for seat in a.lobby["seats"][1:]}
        assert len(names) == rivals
        met |= names
    assert met == set(BOT_NAMES)
    a.do("new_evening")
    a.do("set_target", wins=3)
    a.do("start")
    assert {seat["name"] for seat in a.lobby["seats"][1:]} == names


@pytest.mark.parametrize(("median", "preset"), [(1.2, "quick"), (7, "quick"), (3, "child"), (7, "child")])
def test_a_shopper_soon_wins_some_games_and_loses_some_whether_quick_or_slow(median, preset):
    shares = []
    for seed in range(10):
        settings = MarketSettings(**MarketLobby.PRESETS[preset])
        sitting = Sitting([Habits(median, young=preset == "child")], settings, seed, [None] * 3)
        shares += [(0 in winners) / len(winners) for winners in [sitting.play() for _ in range(6)][2:]]
    assert 0.12 < fmean(shares) < 0.65


@both_games
def test_a_lone_player_starts_one_game_in_four(game):
    a, starters = alone(game), []
    for _ in range(9):
        played(a)
        starters.append(a.table.state.playthrough.setup.first)
    assert starters == [0, 1, 2, 3, 0, 1, 2, 3, 0]


def test_two_rivals_count_for_the_level_that_was_shown():
    assert [played(alone("turkey", 2, strength=rung))["rivals"] for rung in (2, 3)] == [2, 3]


def test_a_handicap_that_is_taken_late_or_afterwards_adds_nothing_to_a_win():
    a, *_ = VirtualTable("market").seat("abc")
    a.do("start")
    a.do("set_seat", seat=0, settings={"delay_ms": 3000})
    play_at_random(a.table)
    report = a.lobby["reports"][0]
    a.do("set_seat", seat=0, settings={"delay_ms": 4000})
    a.table.restart()
    assert (report["rivals"], a.table.open("a").lobby["reports"][0]) == (20, report)


def test_a_parents_delay_is_kept_for_the_family_and_not_used_alone():
    a = alone("market", rivals=2, skill=20)
    a.do("set_seat", seat=0, settings={"delay_ms": 2000})
    assert (a.lobby["details"]["delays_ms"], played(a)["rivals"]) == ([0, 0, 0], 20)
    a.do("back_to_lobby")
    a.table.open("b").do("sit", name="Bo", face="dog")
    assert a.lobby["details"]["delays_ms"][0] == 2000


def test_a_skill_that_is_told_at_the_results_sets_the_rematch():
    played(a := alone("market"))
    a.do("set_seat", seat=0, skill={"strength": 33, "games": 9})
    a.do("start")
    assert speeds(a) == {33}


def test_a_head_start_for_part_of_a_game_counts_for_all_of_it():
    a, *_ = VirtualTable("market").seat("abc")
    a.do("start")
    for on in (True, False):
        a.do("set_seat", seat=0, settings={"more_time": on})
    play_at_random(a.table)
    assert a.lobby["reports"][0]["rivals"] == 15


def test_the_hosts_own_settings_set_a_game_only_the_first_time_that_the_table_has_it():
    a = alone("turkey")
    for strength in (30, 5):
        a.do("change_game", game="market", settings={"strength": strength})
        assert speeds(a) == {30}
        a.do("change_game", game="turkey", settings={"strength": 7})
        assert a.lobby["rivals"] == 1
