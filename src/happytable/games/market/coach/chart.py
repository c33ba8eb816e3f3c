"""What the market's chart of winning chances is told; see happytable.coach.chart."""

from itertools import pairwise
from math import log
from typing import Any

import numpy as np

from happytable.core.playthrough import Playthrough
from happytable.core.types import Move
from happytable.games.market.bots import win_chances
from happytable.games.market.coach.races import Race, read_races
from happytable.games.market.moves import Give, Pass, Shop
from happytable.games.market.reaction_times import SPREAD, hand_factor
from happytable.games.market.rules import State
from happytable.support.arrays import Array, log_chances, rivals_ranked, running_means, stack_features

_ODDS_PER_TIME = 1.25 / SPREAD
"""Roughly, a racer's odds of being first go as this power of their speed."""


def features(play: Playthrough, record: dict[str, Any]) -> Array:
    states: list[State] = [position.state.copy() for position in play.positions()]
    expert, races = win_chances.chances(states), read_races(record.get("races"), play)
    scores = np.array([state.scores for state in states], np.float32).T
    cards = np.array([[*map(len, state.hands)] for state in states], np.float32).T
    to_come = np.sqrt(cards.min(axis=0) / 12)
    columns = [log_chances(expert), expert, to_come, cards / 12, len(play.names) - 4, bool(races)]
    columns += [
        np.tanh((scores - rivals_ranked(scores)[0]) / 8),
        np.tanh((cards - rivals_ranked(cards)[2]) / 4),
    ]
    columns += [play.options.kids, play.options.wild_clearance, play.options.going_out_bonus / 10]
    columns += [each * bool(races) for each in _races_won(states, play.moves)]
    columns += [*_habits(states, play.moves, expert), *_times(states, races)]
    return stack_features(columns, expert.shape)


def _times(states: list[State], races: list[Race]) -> list[Array]:
    """How long each seat's grabs have taken beside the table's, and how often they were late.

    A late grab that was quicker than the winner's shows a handicap. One that evens out speeds makes any lead
    less safe.
    """
    tallies = np.zeros((4, states[0].players, len(states)), np.float32)
    for race, following in pairwise(races):
        winning = min((grab.ms for grab in race.grabs if grab.outcome == "won"), default=0)
        for grab in race.grabs:
            if grab.outcome != "wrong":
                cards = len(states[race.after].hands[grab.seat])
                log_time = log(max(grab.ms, 300) / 1000 / hand_factor(cards))
                was_late, was_held_back = grab.outcome == "late", grab.ms < winning
                tallies[:, grab.seat, following.after] += log_time, 1, was_late, was_held_back
    total, grabs, late, held_back = tallies.cumsum(axis=-1)
    usual = total.sum(axis=0) / np.maximum(grabs.sum(axis=0), 1)
    return [4 * (total - usual * grabs) / (grabs + 2), usual, np.log1p(late), 2 * np.log1p(held_back)]


def _races_won(states: list[State], moves: list[Move]) -> list[Array]:
    """How many more races each seat has won than it would at equal speeds, and how much evidence that is.

    This says more than the times, which leave out handicaps, and which bots cut short in a race that no
    person can join.
    """
    surprise, evidence = np.zeros((2, states[0].players, len(states)), np.float32)
    for made, (state, move) in enumerate(zip(states, moves, strict=False), start=1):
        if type(move) is Shop:
            # At equal speeds, a smaller hand is searched sooner.
            speeds = 1 / np.array([hand_factor(len(hand)) for hand in state.hands])
            odds = speeds**_ODDS_PER_TIME * [_can_buy(state, seat) for seat in range(state.players)]
            expected = odds / odds.sum()
            surprise[:, made], evidence[:, made] = -expected, expected * (1 - expected)
            surprise[move.seat, made] += 1
    surprise, evidence = surprise.cumsum(axis=1), evidence.cumsum(axis=1)
    return [surprise / (evidence + 1), surprise / 2, evidence / 2]


def _can_buy(state: State, seat: int) -> bool:
    return state.in_the_race(seat) and len(state.legal_moves(seat)) > 1


def _habits(states: list[State], moves: list[Move], expert: Array) -> Array:
    """How each seat has played so far, shaped (habits, seats, positions)."""
    habits = np.zeros((7, states[0].players, len(moves)), np.float32)
    # A change in the angle counts for about as much at any chance.
    gains = 10 * np.diff(np.arcsin(np.sqrt(expert)))
    for made, (state, move) in enumerate(zip(states, moves, strict=False)):
        seat = move.seat
        if type(move) is Shop:
            fitting = [len(each.card) for each in state.legal_moves(seat) if type(each) is Shop]
            habits[0, seat, made] = len(move.card) - max(fitting)
        elif type(move) is Pass:
            habits[1, seat, made] = _can_buy(state, seat)
        elif type(move) is Give:
            rivals = [rival for rival in range(state.players) if rival != seat]
            favourite = max(rivals, key=expert[:, made].__getitem__)
            habits[2:, seat, made] = (
                len(move.card) - min(map(len, state.hands[seat])),
                (state.scores[move.to] - min(state.scores[rival] for rival in rivals)) / 4,
                (len(state.hands[move.to]) - min(len(state.hands[rival]) for rival in rivals)) / 2,
                2 * np.tanh(gains[seat, made]),
                2 * np.tanh(gains[favourite, made]),
            )
    return 8 * running_means(habits, np.arange(1, len(states)), len(states))
