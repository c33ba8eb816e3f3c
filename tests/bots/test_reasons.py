"""Each reason is checked against the engine's own position, and not against what the coach remembers."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from happytable.games.market.pieces import deck_without, fits
from happytable.games.turkey.pieces import FEEDS, score
from happytable.registry import GAMES
from tests.support.games import both_games, mixture, wander


def turkey_truths(match, move, better, seat=None, count=None, other=None, feed=None, coop=None):
    state, me = match._state, move.seat
    piles = [
        [name for name, held in zip(FEEDS, pile, strict=True) for _ in range(held)] for pile in state.piles
    ]

    def points(cards):
        return score([cards.count(name) for name in FEEDS], state.options)

    def gain(who, cards):
        return points([*piles[who], *cards]) - points(piles[who])

    def meal(each):
        return each.feed if each.type == "eat" else state.coops[each.coop - 1] if each.coop else ()

    def left():
        if move.type == "pick":
            return meal(better)
        return list(
            (Counter(state.coops[match.observe(me).view.meal.coop - 1]) - Counter(move.feed)).elements()
        )

    def best_for_the_rival():
        return coop == move.coop and gain(seat, meal(move)) == max(gain(seat, each) for each in state.coops)

    def lightness(who):
        return len(piles[who]), (who - state.farmer) % len(piles)

    def scores():
        return (gain(me, meal(move)), gain(me, meal(better))) == (count, other) and count < other

    heaviest = sorted(range(len(piles)), key=lambda who: (-lightness(who)[0], lightness(who)[1]))
    slim = [name for name in piles[me] if name != state.diet]
    return {
        "rebound": lambda: (move.coop, slim, count) == (None, piles[me], state.options.rebound) and count,
        "diet_cost": lambda: move.coop is None and points(piles[me]) - points(slim) == count > 0,
        "no_diet": lambda: better.coop is None and len(piles[me]) - len(slim) == count > 0,
        "heavy": lambda: (
            better.coop and [len(piles[me]) + len(meal(each)) for each in (move, better)] == [count, other]
        ),
        "inspection": lambda: (
            len(set(state.coops[coop - 1])) + 1 == state.options.inspection_at
            and state.options.fines[heaviest.index(me)]
        ),
        "empty": lambda: coop == move.coop and not meal(move),
        "fewer_points": scores,
        "portion": scores,
        "crowded": lambda: best_for_the_rival() and lightness(seat) < lightness(me),
        "wanted": best_for_the_rival,
        "left_set": lambda: (
            feed in left() and all(piles[seat].count(feed) < piles[seat].count(f) for f in {*FEEDS} - {feed})
        ),
        "left_points": lambda: gain(seat, left()) == count > 0,
        "diet_helps": lambda: feed == move.feed and feed in piles[seat],
        "diet_missed": lambda: feed == better.feed and piles[me].count(feed) == count > 0,
    }


def market_truths(match, move, better, seat=None, count=None, other=None):
    state, me = match._state, move.seat
    sizes, after = [len(hand) for hand in state.hands], match.copy()
    after.play(move)
    gone = [*state.hands[me], *state.offered, *(card for cards in state.bought for card in cards)]
    unseen = list((Counter(deck_without(state.without, state.options)) - Counter(gone)).elements())

    def answers(each):
        trial = match.copy()
        trial.play(each)
        assert trial._state.phase != "clear"
        return [len(card) for card in unseen if fits(card, trial._state.basket, state.options)]

    def lead():
        scores = after._state.scores
        return scores[seat] - scores[me] - state.options.going_out_bonus * (sizes[me] == 2)

    def cards():
        return (len(move.card), len(better.card)) == (count, other)

    return {
        "ended_behind": lambda: sizes[me] <= 2 and lead() == count > 0,
        "hurried": lambda: lead() == count > 0,
        "small_card": lambda: cards() and count < other,
        "passed": lambda: move.type == "pass" and len(better.card) == count,
        "gift_fits": lambda: (
            seat == move.to != state.supplier and fits(move.card, state.basket, state.options)
        ),
        "big_gift": lambda: cards() and count > other,
        "easy_gift": lambda: (
            [sum(fits(each.card, at, state.options) for at in unseen) for each in (move, better)]
            == [count, other]
        ),
        "gift_to_leader": lambda: (
            (seat, count, other) == (move.to, state.scores[seat], state.scores[better.to])
        ),
        "let_go_out": lambda: (
            (seat, count) == (better.to, sizes[seat]) and state.scores[seat] > state.scores[me]
        ),
        "delayed_end": lambda: (seat, count) == (move.to, sizes[seat]),
        "gift_to_rich": lambda: (seat, count, other) == (move.to, sizes[seat], sizes[better.to]),
        "big_offer": lambda: cards() and count > other,
        "easy_basket": lambda: (len(answers(move)), len(answers(better))) == (count, other),
        "rich_basket": lambda: (max(answers(move)), max(answers(better))) == (count, other),
    }


@both_games
@pytest.mark.parametrize("house", [False, True])
def test_every_reason_is_met_and_is_true(game, house):
    reasons, rng, met = GAMES[game].part("coach.reasons"), Random(0), Counter()
    truths = turkey_truths if game == "turkey" else market_truths
    for seed in range(15):
        for match in wander(game, 3 + seed % 3, mixture(game, seed) if house else None, seed):
            for seen in map(match.observe, match.to_move[:2]):
                pairs = list(permutations(rng.sample(seen.legal_moves, min(2, len(seen.legal_moves))), 2))
                for move, better in pairs:
                    code, params = reasons.explain(seen, move, better)
                    met[code] += 1
                    assert params.get("seat") != move.seat
                    assert code == "best_chance" or truths(match, move, better, **params)[code](), (
                        code,
                        params,
                    )
    assert met.keys() == reasons.REASONS.keys()
