"""Turkey as numbers, for learners. docs/rl.md has the tables; a change here needs a new VERSION."""

import numpy as np

from happytable.core.network import Array
from happytable.core.types import Move, Observation
from happytable.games.turkey import packed, recall
from happytable.games.turkey.batch import EAT, PICK, QUESTION_MARK, Batch
from happytable.games.turkey.moves import Diet, Eat, Pick
from happytable.games.turkey.pieces import CARDS_PER_FEED, COOPS, FEED_INDEX, FEEDS
from happytable.games.turkey.views import View

VERSION = 0
FIRST_PICK = len(FEEDS)
FIRST_PORTION = FIRST_PICK + len(COOPS) + 1
WAIT = FIRST_PORTION + CARDS_PER_FEED + 1
_PICKS = QUESTION_MARK + 1
_TABLE, _EACH_SEAT = 50, 15
_FIRST_PICK_COLUMN = 8


def action_count(players: int) -> int:
    return WAIT + 1


def observation_size(players: int) -> int:
    return _TABLE + _EACH_SEAT * players


def action_of(move: Move, view: View) -> int:
    if isinstance(move, Pick):
        return FIRST_PICK + recall.pick_index(move.coop)
    if isinstance(move, Diet):
        return FEED_INDEX[move.feed]
    assert isinstance(move, Eat)
    assert view.meal is not None
    return FIRST_PORTION + move.feed.count(view.coops[view.meal.coop - 1][0])


def encode(observation: Observation) -> Array:
    view: View = observation.view
    assert view.seat is not None
    numbers: Array = encode_batch(recall.present(observation))[0, view.seat]
    # A batch takes all picks at once, so it has no moment at which only one's own is known.
    if view.phase == "pick" and view.picked[view.seat]:
        numbers[_TABLE + _FIRST_PICK_COLUMN + recall.pick_index(view.pick)] = 1
    return numbers


def encode_batch(batch: Batch) -> Array:
    """Shaped (games, observers, numbers): the table, then each seat from the observer clockwise."""
    eating = batch.in_phase(EAT)
    meal, players = batch.meal(eating), batch.players
    table = np.zeros((_TABLE, batch.size), np.uint8)
    table[:3] = _one_hot(batch.phase, 3)
    table[3:8], table[8:13] = _one_hot(batch.diet, len(FEEDS)), _one_hot(batch.last_diet, len(FEEDS))
    table[13], table[14:19] = batch.cards_left, packed.counts(batch.undealt)
    table[19:44] = packed.counts(batch.coops).swapaxes(0, 1).reshape(-1, batch.size)
    table[44 + meal.coop, eating], table[49, eating] = 1, meal.size
    seats = np.zeros((players, _EACH_SEAT, batch.size), np.uint8)
    seats[:, :5], seats[:, 5] = packed.counts(batch.piles).swapaxes(0, 1), batch.fat
    seats[:, 6], seats[meal.seat, 7, eating] = _one_hot(batch.farmer, players), 1
    seats[np.arange(players)[:, None], _FIRST_PICK_COLUMN + batch.picks[:, eating], eating] = 1
    seats[:, _FIRST_PICK_COLUMN + _PICKS, eating] = batch.yet_to_eat(eating)
    twice_round = np.concatenate([seats, seats]).reshape(-1, batch.size).T.copy()
    numbers = np.empty((batch.size, players, observation_size(players)), np.uint8)
    numbers[:, :, :_TABLE] = table.T.copy()[:, None]
    for seat in range(players):
        numbers[:, seat, _TABLE:] = twice_round[:, seat * _EACH_SEAT : (seat + players) * _EACH_SEAT]
    return numbers


def batch_masks(batch: Batch) -> Array:
    """Shaped (games, seats, actions), for games that are not over."""
    masks = np.zeros((batch.size, batch.players, WAIT + 1), bool)
    picking, eating = batch.phase == PICK, batch.in_phase(EAT)
    masks[picking, :, FIRST_PICK:FIRST_PORTION] = True
    masks[~picking, :, WAIT] = True
    naming = np.flatnonzero(batch.phase < PICK)
    masks[naming, batch.farmer[naming], :FIRST_PICK] = ~_one_hot(batch.last_diet[naming], len(FEEDS)).T
    meal, taken = batch.meal(eating), np.arange(CARDS_PER_FEED + 1)
    masks[eating, meal.seat, FIRST_PORTION:WAIT] = (meal.least[:, None] <= taken) & (
        taken <= meal.most[:, None]
    )
    masks[naming, batch.farmer[naming], WAIT] = masks[eating, meal.seat, WAIT] = False
    return masks


def _one_hot(values: Array, size: int) -> Array:
    marks: Array = values == np.arange(size, dtype=np.int32)[:, None]
    return marks
