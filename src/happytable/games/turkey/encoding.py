"""Turkey as numbers, for learners. docs/rl.md has the tables; a change here needs a new VERSION."""

import numpy as np

from happytable.core.types import Move, Observation
from happytable.games.turkey import packed
from happytable.games.turkey.batch import DIET, EAT, PICK, QUESTION_MARK, Batch
from happytable.games.turkey.bots import observed_batches
from happytable.games.turkey.moves import Diet, Eat, Pick
from happytable.games.turkey.pieces import CARDS_PER_FEED, COOPS, FEED_INDEX, FEEDS
from happytable.games.turkey.views import View
from happytable.support.arrays import Array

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
        return FIRST_PICK + observed_batches.pick_index(move.coop)
    if isinstance(move, Diet):
        return FEED_INDEX[move.feed]
    assert isinstance(move, Eat)
    assert view.meal is not None
    return FIRST_PORTION + move.feed.count(view.coops[view.meal.coop - 1][0])


def encode(observation: Observation) -> Array:
    view: View = observation.view
    assert view.seat is not None
    numbers: Array = encode_batch(observed_batches.present(observation))[0, view.seat]
    # A batch takes all picks at once, so it has no moment at which only one's own is known.
    if view.phase == "pick" and view.picked[view.seat]:
        numbers[_TABLE + _FIRST_PICK_COLUMN + observed_batches.pick_index(view.pick)] = 1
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
    twice_round = np.tile(_transposed(seats.reshape(-1, batch.size)), 2)
    numbers = np.empty((batch.size, players, observation_size(players)), np.uint8)
    numbers[:, :, :_TABLE] = _transposed(table)[:, None]
    for seat in range(players):
        numbers[:, seat, _TABLE:] = twice_round[:, seat * _EACH_SEAT : (seat + players) * _EACH_SEAT]
    return numbers


def _transposed(rows: Array) -> Array:
    """Rows a power of two apart fight over the same cache lines, so they are spaced out first."""
    spaced = np.empty((len(rows), rows.shape[1] // 128 * 128 + 192), rows.dtype)[:, : rows.shape[1]]
    spaced[:] = rows
    return spaced.T.copy()


def batch_masks(batch: Batch) -> Array:
    """Shaped (games, seats, actions), for games that are not over."""
    naming, eating = batch.in_phase(DIET), batch.in_phase(EAT)
    meal = batch.meal(eating)
    bits = np.empty((batch.size, batch.players), "<u4")
    bits[:] = np.where(batch.phase == PICK, _run(FIRST_PICK, FIRST_PORTION - 1), 1 << WAIT)[:, None]
    bits[naming, batch.farmer[naming]] = _run(0, FIRST_PICK - 1) & ~(1 << batch.last_diet[naming])
    bits[eating, meal.seat] = _run(FIRST_PORTION + meal.least, FIRST_PORTION + meal.most)
    masks = np.unpackbits(bits.view(np.uint8), bitorder="little").reshape(*bits.shape, -1)
    return masks[:, :, : WAIT + 1].view(bool).copy()


def _run(first: Array | int, last: Array | int) -> Array | int:
    """The bits from one to the other."""
    return (2 << last) - (1 << first)


def _one_hot(values: Array, size: int) -> Array:
    marks: Array = values == np.arange(size, dtype=np.int32)[:, None]
    return marks
