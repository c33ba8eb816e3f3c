"""How turkey's expert picks: safe at first, and leaning on a rival's habits only once it has seen them."""

from itertools import product

import numpy as np
import pytest

import happytable as ht
from happytable.games.turkey.bots import observed_batches, picking
from happytable.games.turkey.bots.equilibrium import PickingGame
from happytable.games.turkey.bots.expert import PLAYOUTS
from happytable.games.turkey.bots.greedy import Greedy
from happytable.games.turkey.bots.search import Search
from tests.support.games import mixture, wander
from tests.support.tiers import for_release


def search(match, seat=0):
    return Search(match.observe(seat), PLAYOUTS, np.random.default_rng(0))


def pennies():
    """Seat 0 wins 3 if both make pick 0, and 1 if both make pick 1. So each should make pick 0 a quarter."""
    picks = np.array(list(product(range(2), repeat=2))).T
    won = np.array([3.0, 0, 0, 1])
    return PickingGame(picks, np.array([won, -won]), 2)


def test_the_solver_finds_a_known_equilibrium_and_answers_a_habit_that_it_trusts():
    habits = np.array([[0.5, 0.5], [1.0, 0.0]])
    assert pennies().solve(habits, np.zeros(2))[0][:, 0] == pytest.approx([0.25, 0.25], abs=0.03)
    assert pennies().solve(habits, np.array([0, 0.9]))[0][0, 0] > 0.99


def worth_of_picks(match, seat):
    """Against the exact mixes of experts in the other seats."""
    now, mixes = observed_batches.present(match.observe(seat)), search(match).analysis().mixes
    picks = np.indices([6] * 4).reshape(4, -1)
    odds = np.prod([mixes[rival, picks[rival]] for rival in range(4) if rival != seat], axis=0)
    return np.bincount(picks[seat], odds * picking.payoffs(now, picks)[seat, 0])


def play(seed, chooses):
    """Seat 0 picks as `chooses` says, among experts. Yields each round's position before the picks."""
    match, expert = ht.Match.new("turkey", 4, seed), ht.make_bot("turkey", "expert", seed)
    while not match.over:
        seen = match.observe(match.to_move[0])
        if seen.seat == 0 and seen.view.phase == "pick":
            yield match
            match.play(chooses(match, seen))
        else:
            match.play(expert.choose(seen))


def reads(match, seen):
    return seen.legal_moves[worth_of_picks(match, 0).argmax()]


def trust(match):
    return search(match).analysis().belief.trust()[0]


@pytest.mark.parametrize("games", [2, for_release(4)])
def test_a_reader_gains_next_to_nothing_and_is_not_taken_for_a_creature_of_habit(games):
    gains, trusts = [], []
    for match in (match for seed in range(games) for match in play(seed, reads)):
        worth = worth_of_picks(match, 0)
        gains.append(worth.max() - worth @ search(match).mix())
        trusts.append(trust(match))
    assert np.mean(gains) < 0.004
    assert np.mean(trusts) < 0.15


def test_trust_grows_with_a_habit_and_is_lost_when_the_rival_starts_reading():
    def lures(match, seen):
        return Greedy(0).choose(seen) if seen.view.round <= 7 else reads(match, seen)

    games = [[trust(match) for match in play(seed, lures)][:12] for seed in range(4)]
    by_round = np.mean(games, axis=0)
    assert (by_round[0] < 0.1, by_round[7] > 0.7, by_round[11] < 0.3) == (True, True, True), by_round


def test_the_shared_analysis_changes_no_pick_and_knows_no_secret():
    *_, match = play(1, reads)
    match = ht.Match.from_record(ht.to_json(match.to_record()) | {"moves": match.to_record().moves[:30]})
    while match.observe(0).view.phase != "pick" or len(match.to_move) < 4:
        match.play(match.legal_moves(match.to_move[0])[0])
    warm = search(match, 3).mix()
    for pick in match.legal_moves(0):
        picking.analyse.cache_clear()
        picking.belief_after.cache_clear()
        other = match.copy()
        other.play(pick)
        assert search(other, 3).mix().tolist() == warm.tolist()


@pytest.mark.parametrize("seed", range(3))
def test_each_rounds_position_is_rebuilt_from_the_events(seed):
    for match in wander("turkey", 3 + seed, mixture("turkey", seed), seed):
        seen = match.observe(0)
        if position := observed_batches.positions(seen)[1]:
            rebuilt, now = position.batch(), observed_batches.present(seen)
            for field in ("farmer", "diet", "cards_left", "undealt", "coops", "piles", "fat"):
                assert getattr(rebuilt, field).tolist() == getattr(now, field).tolist()
