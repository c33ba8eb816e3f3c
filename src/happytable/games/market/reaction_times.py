"""How long a bot takes, in seconds, so that it races like a person. Tables and the lab both use this.

A shopper's speed is one number: the median time in which they find a card in a hand of twelve.
"""

from random import Random
from typing import Literal

from happytable.games.market.rules import State

Task = Literal["open", "race", "give", "clear", "offer"]

BEAT = 0.8
"""From the sight of a new basket to its landing, before which nobody may touch it."""
DEAD_HEAT = 0.3
"""All grabs this soon after the landing tie, since whoever makes one was only waiting for it."""
SPREAD = 0.35
"""The standard deviation of a reaction's logarithm."""
QUICKEST = 0.7
SURE_OF_NOTHING = 1.2
"""Finding that no card fits takes longer than finding one that does."""
PAUSES: dict[Task, float] = {"open": 3.5, "give": 1.3, "clear": 2.2, "offer": 2.0}
USUAL_MEDIAN = 3.4
"""The speed at which the pauses are as above."""


def task_of(position: State, seat: int) -> Task | None:
    if seat == position.actor:
        assert position.phase in ("open", "clear", "offer")
        return position.phase
    if position.owes_checkout[seat]:
        return "give"
    return "race" if position.in_the_race(seat) else None


def hand_factor(cards: int) -> float:
    return 0.55 + 0.0375 * cards


def reaction(median: float, cards: int, rng: Random) -> float:
    return max(QUICKEST, median * hand_factor(cards) * rng.lognormvariate(0, SPREAD))


def pause(task: Task, median: float, rng: Random) -> float:
    """A quick bot is quick at the checkout too."""
    return PAUSES[task] * min(max(median / USUAL_MEDIAN, 0.5), 1.4) * rng.uniform(0.7, 1.3)


def time_to_move(
    position: State, seat: int, median: float, rng: Random, left: float | None = None, reach: float = 0
) -> float:
    """From now, for a seat that has a move to make. In a race it adds its `reach` for the basket.

    `left` is for a seat that was already thinking when it was given a card: the time that it still needed.
    A gift is one more card to look at, and no reason to start again.
    """
    task = task_of(position, seat)
    assert task is not None
    if task != "race":
        return pause(task, median, rng) if left is None else max(left, QUICKEST)
    search = reaction(median, len(position.hands[seat]), rng) + reach if left is None else max(left, QUICKEST)
    return search if len(position.legal_moves(seat)) > 1 else search * SURE_OF_NOTHING
