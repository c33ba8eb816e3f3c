"""What the coach's chart learns from one table's game."""

from random import Random
from typing import NamedTuple

import numpy as np

from happytable.core.records import read_record, record_fields
from happytable.registry import GAMES
from happytable.support.arrays import Array
from training import tables

EVERY = {"turkey": 2, "market": 4}
"""Neighbouring positions are much alike, so of those that differ at all, one in this many is kept."""


class Example(NamedTuple):
    features: Array
    """Shaped (seats, positions, features)."""
    won: Array


def example(game: str, part: tables.Part, number: int) -> Example:
    record = record_fields(part.play(game, Random(f"table {game} {number}")))
    play = read_record(record, GAMES)
    features, winners = play.game.part("coach.chart").features(play, record), play.state.result.winners
    won = [(seat in winners) / len(winners) for seat in range(len(play.names))]
    distinct = np.flatnonzero(np.diff(features[:, :-1], axis=1, prepend=np.nan).any(axis=(0, 2)))
    kept = distinct[number % EVERY[game] :: EVERY[game]]
    return Example(features[:, kept].astype(np.float16), np.array(won, np.float32))
