"""What the report measures in one game, under the box's rules and under house rules."""

from statistics import mean

import pytest

import happytable as ht
from happytable.games.turkey.pieces import sets_of
from happytable.lab.tournament import read_tournament
from tests.support.tiers import for_release


def games(game, count, players=4, **options):
    tournament = read_tournament(game, ["random"] * players, options, 1)._replace(
        study=True, keep_records=True
    )
    return [tournament.play(number) for number in range(count)]


@pytest.mark.parametrize(
    ("players", "inspections", "over_20"),
    [(3, 6.9, 0.88), for_release(4, 5.1, 0.74), for_release(5, 3.7, 0.65)],
)
def test_random_turkey_agrees_with_an_independent_simulation(players, inspections, over_20):
    measures = [game.measures for game in games("turkey", 600, players)]
    assert mean(each["length"] for each in measures) == pytest.approx(12.8, abs=0.1)
    assert mean(each["inspections"] for each in measures) == pytest.approx(inspections, abs=0.2)
    assert mean(each["many_tokens"] for each in measures) == pytest.approx(over_20, abs=0.05)


def test_the_gap_in_turkey_leaves_out_the_slaughtered():
    for game in games("turkey", 10):
        slaughtered, last, *_, best = sorted(game.scores)
        assert (slaughtered, game.measures["spread"]) == (0, best - last)


def test_seats_are_counted_from_whoever_starts():
    for game in games("market", 10):
        second = game.seats.index((game.first + 1) % 4)
        assert game.measures["seat_2"] == game.shares[second]


def test_comebacks_go_by_the_scores_after_half_of_the_moves():
    seen = set()
    for game in games("market", 60):
        moves, winners = game.record["moves"], game.record["result"]["winners"]
        scores = (
            ht.Match.from_record({**game.record, "moves": moves[: len(moves) // 2]}).observe(None).view.scores
        )
        if len(winners) == 1 and len(set(scores)) > 1:
            found = game.measures["comeback"], game.measures["comeback_from_last"]
            assert found == (scores[winners[0]] != max(scores), scores[winners[0]] == min(scores))
            seen.add(found)
    assert len(seen) == 3


def test_the_ruling_on_even_sets_follows_the_points_in_force():
    odd_only, decided = [2, 4, 5, 7, 30], 0
    assert not any(game.measures["even_sets_arises"] for game in games("turkey", 10, set_points=odd_only))
    for game in games("turkey", 30, set_points=[2, 40, 5, 0, 30]):
        end = ht.Match.from_record(game.record)._play.state
        scores = [sum(odd_only[len(each) - 1] for each in sets_of(pile)) for pile in end.piles]
        scores[end.result.slaughtered] = -1
        winners = [seat for seat, points in enumerate(scores) if points == max(scores)]
        assert game.measures["even_sets_decides"] == (winners != end.result.winners)
        decided += winners != end.result.winners
    assert decided > 5


def test_nearness_settles_only_the_slaughter_ties_that_weight_leaves():
    arose = 0
    for game in games("turkey", 60, slaughter_tie="heaviest", fines=[0], rebound=0):
        weights = ht.Match.from_record(game.record)._play.state.weights
        assert game.measures["slaughter_tie_arises"] == (weights.count(max(weights)) > 1)
        arose += game.measures["slaughter_tie_arises"]
    assert 0 < arose < 30


def test_a_last_purchase_that_did_not_score_would_keep_its_bonus():
    plain, rich = (games("market", 150, going_out_bonus=bonus) for bonus in (0, 20))
    assert any(game.measures["last_purchase_decides"] for game in plain)
    for game in rich:
        last, scores = game.record["moves"][-1], game.record["result"]["scores"]
        if last["type"] == "shop":
            lead = scores[last["seat"]] - max(scores[: last["seat"]] + scores[last["seat"] + 1 :])
            assert game.measures["last_purchase_decides"] == (0 <= lead <= len(last["card"]))
