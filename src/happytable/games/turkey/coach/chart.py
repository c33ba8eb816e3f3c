"""What turkey's chart of winning chances is told; see happytable.coach.chart."""

from typing import Any

import numpy as np

from happytable.core.playthrough import Playthrough
from happytable.games.turkey import packed
from happytable.games.turkey.batch import PICK, Batch
from happytable.games.turkey.bots import observed_batches, opponent_model, picking, win_chances
from happytable.games.turkey.bots.units import point_unit, token_unit
from happytable.games.turkey.pieces import BOX
from happytable.support.arrays import Array, log_chances, rivals_ranked, running_means, stack_features

SAMPLES_PER_PICK = 16


def features(play: Playthrough, record: dict[str, Any]) -> Array:
    seen = [position.observe(None) for position in play.positions()]
    batch = observed_batches.present(*seen)
    dealt = batch.phase == PICK
    just_dealt = dealt & ~np.roll(dealt, 1)
    rounds, round_of = batch.select(np.flatnonzero(just_dealt)), just_dealt.cumsum()[dealt] - 1
    worth = picking.worth_of_picks(rounds, SAMPLES_PER_PICK)
    expert = picking.judged(batch)
    expert[:, dealt] = worth.mean(axis=-1)[:, round_of]
    at_best = expert.copy()
    at_best[:, dealt] = worth.max(axis=-1)[:, round_of]
    columns = [log_chances(expert), log_chances(at_best) - log_chances(expert), expert, dealt]
    columns += [np.sqrt(batch.cards_left / BOX.deck_size), batch.players - 4, *_leads(batch)]
    columns += [win_chances.training_for(batch.options) == "house"]
    # A round's picks tell of their players only once they are revealed.
    past, _ = observed_batches.positions(seen[-1])
    picks = np.array([each.picks for each in past], np.intp).reshape(-1, batch.players).T
    habits = _habits(rounds.select(np.arange(len(past))), worth[:, : len(past)], picks)
    columns += [*running_means(habits, np.flatnonzero(dealt[:-1] & ~dealt[1:]) + 1, batch.size)]
    return stack_features(columns, expert.shape)


def _leads(batch: Batch) -> list[Array]:
    measures = (
        (batch.fat, 4 * token_unit(batch.options)),
        (packed.size(batch.piles), 4),
        (packed.score(batch.piles, batch.options), 12 * point_unit(batch.options)),
    )
    return [np.tanh((each - rival) / scale) for each, scale in measures for rival in rivals_ranked(each)[:2]]


def _habits(rounds: Batch, worth: Array, picks: Array) -> Array:
    """How much more of each trait each pick had than the others on offer, shaped (traits, seats, rounds)."""
    standing = (worth - worth.mean(axis=-1, keepdims=True)) / (worth.std(axis=-1, keepdims=True) + 0.005)
    traits = np.concatenate([opponent_model.traits(rounds), standing[..., None]], axis=-1)
    picked = np.take_along_axis(traits, picks[:, :, None, None], axis=2)[:, :, 0]
    habits: Array = np.moveaxis(np.tanh(picked - traits.mean(axis=2)), -1, 0)
    return habits
