"""Bots, hints and reviews follow the rules in force."""

from itertools import islice

import pytest

import happytable as ht
from happytable.coach.review import review
from happytable.games.market.bots.expert import Expert as MarketExpert
from happytable.games.turkey.bots.expert import Expert as TurkeyExpert
from happytable.games.turkey.coach.hints import hint
from tests.support.games import both_games, mixture, wander
from tests.support.tiers import for_release, sample

EXPERTS = {"turkey": TurkeyExpert, "market": MarketExpert}


def bot(game, level, seed=0):
    return EXPERTS[game](seed, effort=0.05) if level == "expert" else ht.make_bot(game, level, seed)


@both_games
@pytest.mark.parametrize("seed", sample(range(12), every=4))
def test_every_level_finishes_a_game_under_any_mixture(game, seed):
    levels = ["expert", "normal", "easy", "random", "normal"][: 3 + seed % 3]
    match = ht.Match.new(game, len(levels), seed, mixture(game, seed))
    assert match.play_out([bot(game, level, seed) for level in levels], seed).winners


def played(options, level, games):
    for seed in range(games):
        match = ht.Match.new("turkey", 4, seed, {"feed_cards": 8, **options})
        match.play_out([bot("turkey", level, seed), *[bot("turkey", "normal", seed)] * 3], seed)
        yield match.observe(0)


@pytest.mark.parametrize("level", ["normal", for_release("expert")])
def test_a_turkey_hoards_one_feed_when_only_single_cards_score(level):
    def singles(set_points):
        ends = played({"set_points": set_points}, level, 12)
        return sum(len(each.feed) == 1 for seen in ends for each in seen.view.sets[0])

    assert singles([99, 0, 0, 0, 0]) > 1.5 * singles([1, 3, 6, 10, 15])


def test_normal_risks_a_diet_that_must_fail_only_when_the_rebound_is_free():
    def failures(rebound):
        events = (event for seen in played({"rebound": rebound}, "normal", 30) for event in seen.events)
        return sum(event.type == "dieted" and not event.worked for event in events)

    assert failures(0) > 5 > failures(5)


def test_a_hint_for_a_portion_follows_the_points_for_sets():
    agreed = asked = 0
    for seed in range(80):
        for match in wander("turkey", 4, {"set_points": [99, 0, 0, 0, 0], "coops": 3, "feed_cards": 8}, seed):
            seen = match.observe(match.to_move[0]) if match.to_move else None
            if seen and seen.view.meal and len(seen.view.sets[seen.seat]) > 1:
                pile = seen.view.piles[seen.seat]
                hoarded = max(pile, key=pile.count)
                most = max(move.feed.count(hoarded) for move in seen.legal_moves)
                if most and len(seen.view.sets[seen.seat][-1].feed) == 1:
                    asked += 1
                    agreed += hint(seen, seed).move.feed.count(hoarded) == most
    assert agreed > 0.8 * asked > 10


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_shopper_who_is_behind_goes_out_when_the_bonus_wins(level):
    chances = 0
    for seed in range(60):
        for match in wander("market", 3, {"kids": True, "going_out_bonus": 20}, seed):
            for seen in map(match.observe, match.to_move):
                view, first = seen.view, seen.legal_moves[0]
                behind = max(view.scores) - view.scores[view.seat]
                if first.type == "shop" and len(view.hand) == 1 and 5 < behind < 20:
                    assert bot("market", level).choose(seen).type == "shop"
                    chances += 1
    assert chances


def test_normal_still_beats_random_when_the_bonus_is_most_of_the_game():
    wins = 0
    for seed in range(200):
        bots = [bot("market", "normal", seed), *[bot("market", "random", seed)] * 3]
        wins += ht.Match.new("market", 4, seed, {"going_out_bonus": 20}).play_out(bots, seed).winners == [0]
    assert wins > 0.32 * 200


@pytest.mark.parametrize(
    ("game", "options", "network"),
    [
        ("turkey", {"refill_inspected": True, "slaughter_tie": "heaviest", "open_piles": True}, "box"),
        ("turkey", {"coops": 3, "inspection_at": 4}, "house"),
        *(("turkey", {name: value}, "house") for name, value in [("rebound", 1), ("feed_cards", 13)]),
        *(("turkey", {name: value}, "house") for name, value in [("fines", [2]), ("set_points", [0] * 5)]),
        ("market", {"wild_clearance": True, "kids": True}, "box"),
        ("market", {"kids": True, "singles": True}, "house"),
        ("market", {"kids": True, "going_out_bonus": 1}, "house"),
    ],
)
def test_a_review_says_which_rules_and_network_it_judged_by(game, options, network):
    found = review(next(islice(wander(game, 3, options), 6, None)).to_record())
    assert (found.options, found.network) == (options, network)
    assert all(sum(row) == pytest.approx(1, abs=0.002) for row in found.chances)
