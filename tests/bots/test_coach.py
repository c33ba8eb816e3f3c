import json
from functools import cache
from itertools import chain, islice

import numpy as np
import pytest

import happytable as ht
from benchmarks.shoppers import Habits, Sitting
from happytable.coach import chart
from happytable.coach.habits import costly_habits
from happytable.coach.review import review, reviewing
from happytable.coach.types import Decision, Explanation
from happytable.core.records import read_record
from happytable.games.market.coach import reasons as market_reasons
from happytable.games.turkey.coach.hints import hint
from happytable.games.turkey.pieces import FEEDS, score
from happytable.registry import GAMES
from happytable.table.games.market.settings import MarketSettings
from tests.support.games import RECORDS, both_games, finished, mixture, wander
from tests.support.tiers import for_release


def is_true(given, view):
    def points(pile):
        return score([pile.count(feed) for feed in FEEDS], view.options)

    def one_short(coop):
        return len(set(view.coops[coop - 1])) == view.options.inspection_at - 1 and view.options.fines[0] > 0

    seat, params, move = view.seat, given.params, given.move
    pile, rivals = view.piles[seat], [each for each in range(view.players) if each != seat]
    heaviest = all(len(pile) > len(view.piles[rival]) for rival in rivals)
    fattest = all(view.fat[seat] > view.fat[rival] for rival in rivals)
    gains = [points(pile + cards) - points(pile) for cards in view.coops]
    return {
        "best_chance": lambda: True,
        "diet_denies": lambda: (
            view.fat[params["seat"]] > sorted(view.fat)[-2] and move.feed not in view.piles[params["seat"]]
        ),
        "diet_suits": lambda: pile.count(move.feed) == params["count"] > 0,
        "eat_the_risk": lambda: heaviest and one_short(params["coop"]),
        "heaviest_diet": lambda: heaviest and one_short(params["coop"]),
        "fattest_diet": lambda: fattest and pile.count(view.diet) == params["count"],
        "fattest_light": lambda: fattest and len(view.coops[move.coop - 1]) == min(map(len, view.coops)),
        "most_points": lambda: gains[move.coop - 1] == params["count"] > max(sorted(gains)[-2], 0),
        "points": lambda: gains[move.coop - 1] == params["count"] > 0,
        "portion": lambda: points(pile + move.feed) - points(pile) == params["count"] > 0,
        "room_to_eat": lambda: max(view.fat) - view.fat[seat] == params["spare"],
        "sheds": lambda: pile.count(view.diet) == params["count"],
    }[given.why]()


@pytest.mark.parametrize(
    "rules", [[{}] * 3, for_release([mixture("turkey", seed) for seed in range(6)])], ids=["box", "house"]
)
def test_a_hint_is_legal_and_its_reason_is_true(rules):
    reasons = set()
    games = (wander("turkey", 4, {**options, "open_piles": True}, seed) for seed, options in enumerate(rules))
    for match in chain.from_iterable(games):
        for seen in map(match.observe, match.to_move[:1]):
            given = hint(seen, seed=1, effort=0.1)
            assert given.move in seen.legal_moves
            assert is_true(given, seen.view), given
            reasons.add(given.why)
    assert len(reasons) >= 8


@cache
def reviewed(game):
    """A game between random bots, its review, and the progress that was reported."""
    match, steps = finished(game, 3, {"kids": True} if game == "market" else None), []
    return match, review(match.to_record(), lambda done, total: steps.append(done / total)), steps


@both_games
def test_a_review_covers_every_move_and_ends_on_the_result(game):
    match, found, steps = reviewed(game)
    assert [decision.move for decision in found.decisions] == match.to_record().moves
    assert (steps == sorted(steps), steps[-1]) == (True, 1)
    assert all(sum(row) == pytest.approx(1, abs=0.002) for row in found.chances)
    assert [seat for seat, chance in enumerate(found.chances[-1]) if chance] == match.result.winners
    assert any(found.costliest)
    for mistakes in found.costliest:
        assert len(mistakes) <= 3
        assert [each.cost for each in mistakes] == sorted((each.cost for each in mistakes), reverse=True)
        assert all(each.cost > 2.9 * each.error and each.better != each.move for each in mistakes)


def chart_of(record):
    return np.array(chart.chances(read_record(record, GAMES), record))


def raced(seed, reaction):
    match = ht.Match.new("market", 4, seed)
    match.play_out([ht.make_bot("market", "normal", seed)] * 4, seed, reaction=reaction)
    return ht.to_json(match.to_record())


@pytest.mark.parametrize(
    "record", [lambda: ht.to_json(finished("turkey").to_record()), lambda: raced(1, [1, 2, 2, 3])]
)
def test_the_chart_knows_nothing_of_later_moves(record):
    whole = chart_of(record := record())
    for made in (0, 1, 3, 5, 6, 17, 40):
        races = [race for race in record.get("races", []) if race["after"] <= made]
        so_far = chart_of({**record, "moves": record["moves"][:made], "races": races})
        # Before the opening, nothing shows that a game is timed.
        assert so_far[1:] == pytest.approx(whole[1 : made + 1], abs=2e-4)
        assert so_far.sum(axis=1) == pytest.approx(1, abs=0.002)


def test_the_chart_of_a_timed_game_favours_the_quicker_and_doubts_the_slower():
    def gains(seed):
        record = raced(seed, [1.5, 2.5, 2.5, 5])
        return (chart_of(record) - chart_of({**record, "races": []}))[len(record["moves"]) // 3]

    quick, _, _, slow = np.mean([gains(seed) for seed in range(10)], axis=0)
    assert (quick > 0.08, slow < -0.01) == (True, True)


def test_verdicts_do_not_depend_on_cards_not_yet_dealt():
    record = ht.to_json(next(islice(wander("turkey"), 12, None)).to_record())
    deck = record["setup"]["deck"]
    other = {**record, "setup": {**record["setup"], "deck": deck[:20] + deck[20:60][::-1] + deck[60:]}}
    assert other != record
    assert review(other) == review(record)


@pytest.mark.parametrize(
    "races", ["x", [{}], [{"after": 999, "grabs": []}], [{"after": 1, "grabs": [{"seat": 7}]}]]
)
def test_timings_that_make_no_sense_are_ignored(races):
    record = ht.to_json(next(islice(wander("market", 3, {"kids": True}), 3, None)).to_record())
    assert review(json.dumps({**record, "races": races})).timed is False


@both_games
def test_a_mistake_says_why_and_no_other_verdict_carries_blame(game):
    _, found, _ = reviewed(game)
    for decision in found.decisions:
        assert (
            (decision.reason is not None) == (decision.better is not None) == (decision.verdict == "mistake")
        )
    worst = next(each[0] for each in found.costliest if each)
    assert worst.reason.text in str(found)
    assert "{" not in worst.reason.text


def test_certain_rebounds_are_mistakes_until_the_seat_is_lost_and_are_then_marked_decided():
    match, normal = ht.Match.new("turkey", 3, 1), ht.make_bot("turkey", "normal", 1)
    while not match.over:
        seen = match.observe(match.to_move[0])
        match.play(seen.legal_moves[-1] if seen.seat == 0 else normal.choose(seen))
    found = ht.review(match)
    first, *_, last = (each for each in found.decisions if each.move.seat == 0 and each.move.type == "pick")
    assert (first.verdict, first.reason.code, first.decided) == ("mistake", "rebound", None)
    assert (last.verdict in ("fine", "best"), last.decided) == (True, "lost")
    assert "the game was all but lost" in str(found)


def test_close_calls_of_one_kind_add_up_to_a_habit_and_luck_does_not():
    def habits(*costs, error=0.002):
        reason = Explanation("big_gift", {}, "")
        calls = [Decision(n, None, "fine", None, cost, error, 0.2, reason) for n, cost in enumerate(costs, 1)]
        return costly_habits(calls, market_reasons.REASONS, market_reasons.HABITS)

    (habit,) = habits(0.02, 0.025, -0.005, 0.02)
    assert (habit.code, habit.numbers, habit.cost, habit.worst.number) == ("gifts", [1, 2, 3, 4], 0.06, 2)
    assert habits(0.02, -0.02, 0.02, -0.02, 0.02) == habits(0.02, 0.02, 0.02, error=0.02) == habits(0.2) == []


def test_a_random_shopper_is_told_its_habits():
    match = ht.Match.new("market", 4, 1)
    match.play_out([ht.make_bot("market", level, 1) for level in ("random", *["normal"] * 3)], 1)
    found = ht.review(match)
    habit = found.habits[0][0]
    assert {(found.decisions[n - 1].verdict, found.decisions[n - 1].move.seat) for n in habit.numbers} == {
        ("fine", 0)
    }
    assert habit.text in str(found)


@pytest.mark.parametrize("file", ["turkey-3-house-short.json", "market-3-kids.json"])
def test_a_review_of_one_seat_judges_it_as_the_whole_review_does(file):
    record = (RECORDS / file).read_bytes()
    whole, (*_, one) = ht.review(record), reviewing(record, {1})
    assert one.decisions == [each for each in whole.decisions if each.move.seat == 1] != []
    assert (one.costliest[1], one.habits[1]) == (whole.costliest[1], whole.habits[1])


def test_a_game_is_lost_on_speed_only_by_someone_who_was_slow():
    def verdicts(median):
        for seed in range(6):
            sitting = Sitting([Habits(median)], MarketSettings(), seed, [None] * 3)
            sitting.play()
            *_, found = reviewing(sitting.record(), ())
            yield found.racers[0].lost_on_speed

    assert (list(verdicts(9)), list(verdicts(2))) == ([True] * 6, [False] * 6)
