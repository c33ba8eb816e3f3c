"""House rules in the lobby, and games played by them."""

import pytest

import happytable as ht
from happytable.registry import GAMES
from happytable.table.games.turkey.feats import measure
from tests.support.evenings import play_at_random
from tests.support.games import BAD_OPTIONS, both_games, mixture
from tests.support.virtual import VirtualTable

OURS = {"turkey": {"coops": 4, "fines": [3]}, "market": {"singles": True, "going_out_bonus": 5}}
FEWER_ROUNDS = {"turkey": {"feed_cards": 6}, "market": {"kids": True}}


def host_of(game):
    page = VirtualTable(game).open("a")
    page.do("sit", face="cat")
    return page


@both_games
def test_everyone_is_told_them_and_a_change_leaves_the_others_alone(game):
    a = host_of(game)
    guest = a.table.open("b")
    a.do("house_rules", options=OURS[game])
    assert guest.lobby["house_rules"] == OURS[game]
    (dropped, _), kept = OURS[game].items()
    a.do("house_rules", options={dropped: None})
    assert guest.lobby["house_rules"] == guest.lobby["settings"]["options"] == dict([kept])


@both_games
def test_they_outlast_the_switch_for_a_child(game):
    a = host_of(game)
    a.do("for_a_child", on=True)
    for_a_child = a.lobby["settings"]["options"]
    a.do("house_rules", options=OURS[game])
    assert (a.lobby["for_a_child"], a.lobby["settings"]["options"]) == (True, for_a_child | OURS[game])
    a.do("for_a_child", on=False)
    assert a.lobby["settings"]["options"] == OURS[game]


def test_each_game_keeps_its_own_when_the_table_changes_game():
    a = host_of("turkey")
    a.do("house_rules", options=OURS["turkey"])
    a.do("change_game", game="market")
    assert a.lobby["house_rules"] == {}
    a.do("change_game", game="turkey")
    assert a.lobby["house_rules"] == OURS["turkey"]


def test_no_award_is_for_escaping_tokens_that_nobody_can_get():
    a = host_of("turkey")
    a.do("house_rules", options={"fines": [0], "rebound": 0})
    a.do("start")
    play_at_random(a.table)
    achieved = {feat for seat in measure(a.table.state.playthrough, ()) for feat in seat}
    assert achieved.isdisjoint({"narrow_escape", "farmers_friend"})


def test_only_whoever_runs_the_table_sets_them_and_only_before_the_deal():
    a = host_of("turkey")
    guest = a.table.open("b")
    guest.do("sit", face="dog")
    assert guest.attempt("house_rules", options={"coops": 3}) == "host_only"
    a.do("start")
    assert a.attempt("house_rules", options={"coops": 3}) == "not_now"


@pytest.mark.parametrize(("game", "options", "line"), BAD_OPTIONS)
def test_a_bad_option_is_refused_in_the_librarys_line_and_changes_nothing(game, options, line):
    a = host_of(game)
    a.do("house_rules", options=OURS[game])
    for asked in (a.ask("house_rules", options=options), a.ask("configure", settings={"options": options})):
        assert a.answers[asked] == {"code": "bad_option", "params": {"why": line}}
    assert a.lobby["house_rules"] == OURS[game]


@both_games
@pytest.mark.parametrize("seed", range(4))
def test_a_game_under_any_mixture_ends_with_awards_and_a_record_of_those_rules(game, seed):
    a, options = host_of(game), mixture(game, seed)
    a.do("house_rules", options=options)
    a.do("start")
    play_at_random(a.table)
    match = ht.Match.from_record(a.table.state.record())
    assert match.options == ht.Match.new(game, options=options).options
    assert (match.over, len(a.lobby["awards"])) == (True, 3)
    if game == "market":
        assert a.stall["scores"] == match.result.scores


@both_games
@pytest.mark.parametrize("seed", range(8))
def test_under_any_mixture_what_is_suggested_or_made_for_an_idle_child_is_legal(game, seed):
    table = VirtualTable(game, seed)
    clock = {"turkey": {"turn_clock": 15}, "market": {}}[game]
    a, *_ = table.seat("a", options=mixture(game, seed) | FEWER_ROUNDS[game], **clock)
    a.do("set_seat", seat=a.lobby["seats"][0]["id"], young=True)
    a.do("start")
    suggested = 0
    while table.state.stage == "playing":
        if move := a.own.get("suggestion"):
            assert GAMES[game].read_move(move) in table.position.legal_moves(0)
            suggested += 1
        table.wait(5)
    assert suggested
