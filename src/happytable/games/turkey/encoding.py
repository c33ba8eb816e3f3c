"""Turkey as numbers, for learners. docs/rl.md has the tables; a change here needs a new VERSION."""

import numpy as np
from numpy.lib.stride_tricks import as_strided

from happytable.core.types import Move, Observation
from happytable.games.turkey import packed
from happytable.games.turkey.batch import DIET, EAT, PICK, Batch, first_share
from happytable.games.turkey.bots import observed_batches
from happytable.games.turkey.moves import Diet, Eat, Pick
from happytable.games.turkey.pieces import COOPS, FEED_INDEX, FEEDS, MAX_CARDS_PER_FEED, Options
from happytable.games.turkey.views import View
from happytable.support.arrays import Array

VERSION = 0
FIRST_PICK = len(FEEDS)
FIRST_PORTION = FIRST_PICK + len(COOPS) + 1
WAIT = FIRST_PORTION + MAX_CARDS_PER_FEED + 1
_QUESTION_MARK = len(COOPS)
"""With fewer coops the numbers keep their places, and the missing coops are empty and masked."""
_TABLE, _EACH_SEAT = 50, 15
_FIRST_PICK_COLUMN = 8


def check(options: Options) -> None:
    if options.inspection_at > 3:
        raise ValueError(
            f"options: turkey's encoding v{VERSION} cannot hold inspection_at={options.inspection_at}, "
            "since its actions cannot name a portion of three feeds; it takes 2 or 3"
        )


def action_count(players: int) -> int:
    return WAIT + 1


def observation_size(players: int) -> int:
    return _TABLE + _EACH_SEAT * players


def action_of(move: Move, view: View) -> int:
    if isinstance(move, Pick):
        return FIRST_PICK + _pick_index(move.coop)
    if isinstance(move, Diet):
        return FEED_INDEX[move.feed]
    assert isinstance(move, Eat)
    assert view.meal is not None
    return FIRST_PORTION + move.feed.count(view.coops[view.meal.coop - 1][0])


def _pick_index(coop: int | None) -> int:
    return _QUESTION_MARK if coop is None else coop - 1


def encode(observation: Observation) -> Array:
    view: View = observation.view
    assert view.seat is not None
    numbers: Array = encode_batch(observed_batches.present(observation))[0, view.seat]
    # A batch takes all picks at once, so it has no moment at which only one's own is known.
    if view.phase == "pick" and view.picked[view.seat]:
        numbers[_TABLE + _FIRST_PICK_COLUMN + _pick_index(view.pick)] = 1
    return numbers


def encode_batch(batch: Batch) -> Array:
    """Shaped (games, observers, numbers): the table, then each seat from the observer clockwise."""
    eating = batch.in_phase(EAT)
    meal, players = batch.meal(eating), batch.players
    # Rows a power of two apart would contend for the same cache lines when transposed, so they are padded.
    spaced = np.zeros((observation_size(players), batch.size | 64), np.uint8)
    rows = spaced[:, : batch.size]
    table, seats = rows[:_TABLE], rows[_TABLE:].reshape(players, _EACH_SEAT, batch.size)
    table[:3] = _one_hot(batch.phase, 3)
    table[3:8], table[8:13] = _one_hot(batch.diet, len(FEEDS)), _one_hot(batch.last_diet, len(FEEDS))
    table[13], table[14:19] = batch.cards_left, packed.counts(batch.undealt)
    table[19 : 19 + len(batch.coops) * len(FEEDS)] = (
        packed.counts(batch.coops).swapaxes(0, 1).reshape(-1, batch.size)
    )
    table[44 + meal.coop, eating], table[49, eating] = 1, meal.size
    seats[:, :5], seats[:, 5] = packed.counts(batch.piles).swapaxes(0, 1), np.minimum(batch.fat, 255)
    seats[:, 6], seats[meal.seat, 7, eating] = _one_hot(batch.farmer, players), 1
    picks = batch.picks.take(eating, axis=1)
    picks[picks == batch.question_mark] = _QUESTION_MARK
    picked = _TABLE + np.arange(players)[:, None] * _EACH_SEAT + _FIRST_PICK_COLUMN + picks
    spaced.ravel()[picked * spaced.shape[1] + eating] = 1
    seats[:, _FIRST_PICK_COLUMN + _QUESTION_MARK + 1, eating] = batch.yet_to_eat(eating)
    return _for_each_observer(rows.T.copy(), players)


def _for_each_observer(from_seat_0: Array, players: int) -> Array:
    games, by_seat = len(from_seat_0), players * _EACH_SEAT
    twice_round = np.empty((games, 2, by_seat), np.uint8)
    _copy_rows(twice_round, from_seat_0[:, None, _TABLE:])
    rotations = as_strided(twice_round, (games, players, by_seat), (2 * by_seat, _EACH_SEAT, 1))
    numbers = np.empty((games, players, observation_size(players)), np.uint8)
    _copy_rows(numbers[:, :, :_TABLE], from_seat_0[:, None, :_TABLE])
    _copy_rows(numbers[:, :, _TABLE:], rotations)
    return numbers


def _copy_rows(to: Array, rows: Array) -> None:
    """Each row of bytes as one item, which NumPy copies faster than it does a short row."""
    row = f"V{rows.shape[-1]}"
    to.view(row)[:] = rows.view(row)


def legal_bits(batch: Batch) -> Array:
    """Shaped (games, seats), for games that are not over: a bit for each legal action."""
    naming, eating = batch.in_phase(DIET), batch.in_phase(EAT)
    meal = batch.meal(eating)
    share = first_share(meal.cards, meal.size)
    picks = _run(FIRST_PICK, FIRST_PICK + len(batch.coops) - 1) | 1 << (FIRST_PICK + _QUESTION_MARK)
    bits = np.empty((batch.size, batch.players), "<u4")
    bits[:] = np.where(batch.phase == PICK, picks, 1 << WAIT)[:, None]
    bits[naming, batch.farmer[naming]] = _run(0, FIRST_PICK - 1) & ~(1 << batch.last_diet[naming])
    bits[eating, meal.seat] = _run(FIRST_PORTION + share.least, FIRST_PORTION + share.most)
    return bits


def masks_of(bits: Array) -> Array:
    """With a last axis for the action."""
    masks = np.empty((*bits.shape, WAIT + 1), bool)
    _copy_rows(
        masks, np.unpackbits(bits.view(np.uint8), bitorder="little").reshape(*bits.shape, -1)[..., : WAIT + 1]
    )
    return masks


def _run(first: Array | int, last: Array | int) -> Array | int:
    """The bits from one to the other."""
    return (2 << last) - (1 << first)


def _one_hot(values: Array, size: int) -> Array:
    marks: Array = values == np.arange(size, dtype=np.int32)[:, None]
    return marks
