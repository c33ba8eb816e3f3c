"""A round's picks as a game of their own, and what the rounds so far say of how each turkey picks.

All of it rests on what everyone has seen, so the experts at a table share one analysis of each round.
"""

from functools import lru_cache
from math import prod
from typing import NamedTuple

import numpy as np

from happytable.games.turkey.batch import Batch
from happytable.games.turkey.bots import opponent_model, win_chances
from happytable.games.turkey.bots.equilibrium import PickingGame
from happytable.games.turkey.bots.observed_batches import Position, Round
from happytable.support.arrays import Array, softmax

HABIT, OUTGUESSING, MIXING, READING = range(4)
"""The ways to pick. The first two can be foreseen: by a style, and by answering the others' styles. The other
two cannot: by the equilibrium's mix, and by answering what the others will really do."""
AT_FIRST = (0.25, 0.1, 0.325, 0.325)
SWITCHES = 0.04
"""The chance, each round, that a turkey's way is drawn afresh. It keeps a habit from being trusted wholly."""
OUTGUESS, MISREADS = 0.08, 0.15
"""A rival judges positions in its own way, so its answers stray from ours by these shares of its stake."""
DOUBT = 0.3
"""A habit is trusted only once its probability exceeds the prior, and fully once it does by this much."""
_SIFTING = 8
"""The share of the playouts that finds the worst picks, when there are too many to try them all."""


class Belief(NamedTuple):
    ways: Array
    """Shaped (seats, ways): how likely each seat is to pick in each way."""
    evidence: Array
    """Shaped (seats, styles): the log of the chance that each style would have picked as the seat did."""

    def trust(self) -> Array:
        """By seat, how far to count on its habits."""
        foreseeable = self.ways[:, :MIXING].sum(axis=1)
        trust: Array = foreseeable * np.clip((foreseeable - sum(AT_FIRST[:MIXING])) / DOUBT, 0, 1)
        return trust


class Analysis(NamedTuple):
    belief: Belief
    by_way: Array
    """Shaped (seats, ways, picks): the chance of each pick."""
    mixes: Array
    """Shaped (seats, picks): how the expert would pick in each seat."""
    expected: Array
    """Likewise, how each seat is expected to pick."""


@lru_cache(maxsize=256)
def belief_after(past: tuple[Round, ...], players: int, playouts: int) -> Belief:
    if not past:
        return Belief(np.tile(AT_FIRST, (players, 1)), np.zeros((players, opponent_model.STYLES), np.float32))
    position, picks = past[-1]
    belief, by_way, _, _ = analyse(past[:-1], position, playouts)
    ways = belief.ways * by_way[np.arange(players), :, picks]
    ways = (1 - SWITCHES) * ways / ways.sum(axis=1, keepdims=True) + SWITCHES * np.array(AT_FIRST)
    by_style = opponent_model.picks_by_style(position.batch())[np.arange(players), picks]
    return Belief(ways, belief.evidence + np.log(by_style))


@lru_cache(maxsize=256)
def analyse(past: tuple[Round, ...], position: Position, playouts: int) -> Analysis:
    now = position.batch()
    belief = belief_after(past, now.players, playouts)
    styled = opponent_model.expected_picks(now, opponent_model.style_chances(belief.evidence))
    considered = _worth_trying(now, belief.ways[:, HABIT, None] * styled, playouts)
    picks = np.array(np.meshgrid(*considered, indexing="ij")).reshape(now.players, -1)
    game = PickingGame(picks, payoffs(now, picks)[:, 0], now.pick_count)
    outguessing = opponent_model.with_slips(game.answers(styled, OUTGUESS), axis=1)
    habits = belief.ways[:, HABIT, None] * styled + belief.ways[:, OUTGUESSING, None] * outguessing
    habits /= habits.sum(axis=1, keepdims=True)
    mixes, played = game.solve(habits, belief.trust())
    thinking = opponent_model.with_slips(np.array([mixes, game.answers(played, MISREADS)]), axis=2)
    return Analysis(belief, np.stack([styled, outguessing, *thinking], axis=1), mixes, played)


def payoffs(rounds: Batch, picks: Array) -> Array:
    """Everyone's chance after each combination of picks, shaped (seats, rounds, combinations)."""
    batch = rounds.select(np.arange(rounds.size).repeat(picks.shape[1]))
    batch.pick(np.arange(batch.size), np.tile(picks, rounds.size))
    return judged(batch).reshape(rounds.players, rounds.size, picks.shape[1])


def worth_of_picks(rounds: Batch, samples: int) -> Array:
    """Each seat's chance after each pick, if the others pick at random, shaped (seats, rounds, picks)."""
    players, count = rounds.players, rounds.pick_count
    tried = np.random.default_rng(0).permuted(np.tile(np.arange(count), (players, samples)), axis=1)
    by_pick = np.take_along_axis(payoffs(rounds, tried), tried.argsort(axis=1)[:, None], axis=2)
    worth: Array = by_pick.reshape(players, rounds.size, count, samples).mean(axis=-1)
    return worth


def judged(batch: Batch) -> Array:
    """Everyone's chance once the meals are finished, if all play well from there on."""
    opponent_model.eat_for_points(batch)
    return win_chances.chances(batch, np.ones((batch.players, 1)))


def _worth_trying(now: Batch, habitual: Array, playouts: int) -> list[list[int]]:
    """By seat. The least likely picks are left out until their combinations fit the budget."""
    count = now.pick_count
    if count**now.players <= playouts:
        return [list(range(count))] * now.players
    worth = worth_of_picks(now, max(playouts // _SIFTING // count, 10))[:, 0]
    likely = softmax(3 * worth / (np.ptp(worth, axis=1, keepdims=True) + 1e-6), axis=1)
    likely = np.maximum(likely, habitual)
    kept = [list(row.argsort(kind="stable")[::-1]) for row in likely]
    while prod(map(len, kept)) > playouts:
        spare = [seat for seat, picks in enumerate(kept) if len(picks) > 2]
        kept[min(spare, key=lambda seat: likely[seat, kept[seat][-1]])].pop()
    return kept
