"""The market by the clock, in `play_out`, the arena and `balance`."""

import json
import re
from collections import Counter
from statistics import median

import numpy as np
import pytest

import happytable as ht
from happytable import rl
from happytable.games.market import reaction_times
from happytable.lab.tournament import read_tournament
from tests.support.command import error_line, run_in_process


def raced(reaction, seed, options=None):
    match = ht.Match.new("market", len(reaction), seed, options)
    match.play_out([ht.make_bot("market", "normal", seed)] * len(reaction), seed, reaction=reaction)
    return match


def grabs(match):
    return [grab for race in match.to_record().races for grab in race["grabs"]]


def test_the_quicker_bot_wins_from_every_seat_and_equals_share_alike():
    def wins(reaction):
        tournament = read_tournament("market", ["normal"] * 4, {"kids": True}, 1, reaction)
        games = [tournament.play(number) for number in range(200)]
        return [sum(game.shares[1] for game in games if game.seats[1] == seat) / 50 for seat in range(4)]

    assert min(wins([4, 2, 4, 4])) > 0.6
    assert 0.17 < sum(wins([4, 4, 4, 4])) / 4 < 0.33


def test_a_timed_game_is_lawful_repeats_and_keeps_its_times():
    match = raced([1, 3, 3], 1)
    record = match.to_record()
    assert record == raced([1, 3, 3], 1).to_record() == ht.Match.from_record(ht.to_json(record)).to_record()
    bought = [(move.seat, list(move.card)) for move in record.moves if move.type == "shop"]
    assert [(grab["seat"], grab["card"]) for grab in grabs(match)] == bought
    times = [[grab["ms"] for grab in grabs(match) if grab["seat"] == seat] for seat in range(2)]
    assert 1100 == min(times[0]) <= median(times[0]) < median(times[1])
    assert len(record.races) == sum(move.type in ("open", "shop", "offer") for move in record.moves) - (
        record.moves[-1].type != "give"
    )


def test_bots_that_are_ready_before_the_landing_tie_and_draw_lots(monkeypatch):
    monkeypatch.setattr(reaction_times, "reaction", lambda median, *_: median)
    first = [grabs(raced([0.3, 0.6, 0.9], seed, {"kids": True}))[0] for seed in range(90)]
    assert min(Counter(grab["seat"] for grab in first if grab["ms"] == 1100).values()) > 15


def test_a_slow_checkout_overlaps_the_next_race_but_holds_it_back_in_the_childrens_game():
    def most_owing_as_a_race_opens(reaction, options=None):
        owing = []
        for record in (raced(reaction, seed, options).to_record() for seed in range(10)):
            for race in record.races:
                kinds = [move.type for move in record.moves[: race["after"]]]
                owing.append(kinds.count("open") + kinds.count("shop") - kinds.count("give"))
        return max(owing)

    assert most_owing_as_a_race_opens([1, 1, 9]) == 2
    assert most_owing_as_a_race_opens([2, 2, 2]) == most_owing_as_a_race_opens([1, 1, 9], {"kids": True}) == 1


def test_a_game_may_be_played_out_by_the_clock_from_the_middle_and_keeps_its_earlier_times():
    record = ht.to_json(raced([2, 2, 2], 1).to_record())
    earlier = [race for race in record["races"] if race["after"] < 20]
    match = ht.Match.from_record({**record, "moves": record["moves"][:20], "races": earlier})
    match.play_out([ht.make_bot("market", "normal", 1)] * 3, 2, reaction=np.array([1, 2, 3]))
    races = match.to_record().races
    assert races[: len(earlier)] == earlier
    assert min(race["after"] for race in races[len(earlier) :]) >= 20


@pytest.mark.parametrize(
    ("game", "reaction", "reason"),
    [
        *(
            ("market", [2, bad, 2, 2], f"a reaction must be a positive number of seconds, not {bad!r}")
            for bad in (0, -1, float("nan"), "fast", None, True)
        ),
        ("market", [2, float("inf"), 2, 2], "a reaction must be at most 100,000 seconds, not inf"),
        ("market", [2, 2, 2], "reaction must have a time for each of the 4 players, not 3"),
        ("market", [], "reaction must have a time for each of the 4 players, not 0"),
        ("market", 2, "reaction must be a list of 4 times in seconds, not 2"),
        ("turkey", [2, 2, 2, 2], "turkey takes no reaction, since it has no race"),
    ],
)
def test_a_bad_reaction_is_refused_in_the_same_words_everywhere(game, reaction, reason):
    match = ht.Match.new(game, 4, 1)
    for ask in (
        lambda **given: match.play_out([ht.make_bot(game, "easy")] * 4, **given),
        lambda **given: ht.arena(game, ["easy"] * 4, **given),
        lambda **given: ht.balance(game, **given),
        *(
            lambda make=make, **given: make(game, **given)
            for make in (rl.single_env, rl.env, rl.parallel_env)
        ),
    ):
        with pytest.raises(ValueError, match=f"^{re.escape(reason)}$"):
            ask(reaction=reaction)
    assert match.to_record().moves == []


def test_the_command_takes_reactions_and_saves_timed_records(tmp_path):
    asked = ["arena", "market", "--bots", "easy,easy,easy", "--games", 3, "--seed", 1, "--workers", 1]
    printed = run_in_process(*asked, "--reaction", "1.5, 2,2", "--records", tmp_path).stdout
    assert "easy at 1.5 s" in printed
    assert json.loads((tmp_path / "game-1.json").read_text())["races"]
    assert "a positive number of seconds, not '-1'" in error_line(
        *asked, "--reaction", "-1,2,2", run=run_in_process
    )
