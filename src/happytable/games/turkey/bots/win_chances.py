"""Each turkey's chance of winning between two rounds, as learnt by training/turkey.py.

One network has learnt the numbers in the box. Another has learnt from games under house rules drawn from
all their ranges, and is told which are in force. Neither is asked about the other's games.
"""

import numpy as np

from happytable.games.turkey import packed
from happytable.games.turkey.batch import NO_FEED, OVER, Batch
from happytable.games.turkey.bots.units import point_unit, token_unit
from happytable.games.turkey.pieces import BOX, LAST_CARDS, Options
from happytable.support.arrays import Array, rivals_ranked, stack_features
from happytable.support.network import Network, Training, trained_network


def training_for(options: Options) -> Training:
    learnt = Options(options.refill_inspected, options.slaughter_tie, options.open_piles)
    return "box" if options == learnt else "house"


def chances(batch: Batch, searching: Array, network: Network | None = None) -> Array:
    """Shaped (seats, games). `searching` marks the seats that will go on playing as the expert does."""
    network = network or trained_network("happytable.games.turkey.bots", training_for(batch.options))
    estimate = network.chances(features(batch, searching, network.training))
    over = batch.in_phase(OVER)
    if len(over):
        estimate[:, over] = batch.result(over)[2]
    return estimate


def features(batch: Batch, searching: Array, training: Training) -> Array:
    games, options = np.arange(batch.size), batch.options
    point, token = point_unit(options), token_unit(options)
    fines = batch.fines(games)
    # The two heaviest are marked 2 and 1, as the box's fines already mark them.
    places = fines if options.fines == (2, 1) else batch.to_the_heaviest(games, (2, 1))
    slaughtered, _, share = batch.outcome(games, batch.fat + fines)
    weight, points = packed.size(batch.piles), packed.score(batch.piles, options)
    nearness, left = batch.nearness(games), np.maximum(batch.cards_left, 1)
    columns = [searching, places == 2, places == 1, slaughtered, share, weight / 12, points / (30 * point)]
    measures = (batch.fat, 4 * token), (batch.fat + fines, 4 * token), (weight, 4), (points, 12 * point)
    leads = [(values - rival) / scale for values, scale in measures for rival in rivals_ranked(values)]
    columns += [*leads, nearness == 0, nearness == 1, nearness / batch.players]
    columns += _of_feeds(batch, left)
    columns += [left / BOX.deck_size, *(_ends_within(rounds * options.coops, left) for rounds in (1, 2, 3))]
    columns += [batch.players - 4, options.refill_inspected, options.slaughter_tie == "heaviest"]
    if training == "house":
        # Under some rules a single token or point decides, which a lead's size alone would hide.
        columns += [np.sign(leads[at]) for at in (0, 3, 9, 10)]
        columns += [fines / (2 * token), *_of_house_rules(batch, left, nearness)]
    return stack_features(columns, batch.piles.shape)


def _of_feeds(batch: Batch, left: Array) -> list[Array]:
    held = packed.counts(batch.piles)
    worth = packed.next_card_points(held, batch.options) / np.float32(point_unit(batch.options))
    undealt = packed.counts(batch.undealt).astype(np.float32) / left.astype(np.float32)
    waiting = packed.counts(batch.coops.sum(axis=0, dtype=np.int32))
    at_risk = packed.variety(batch.coops) == batch.options.inspection_at - 1
    sets_off = at_risk * (1 - ((packed.counts(batch.coops) > 0) * undealt[:, None]).sum(axis=0))
    barred = np.where(batch.last_diet == NO_FEED, 0, packed.count_of(batch.piles, batch.last_diet))
    return [
        *((held > layer).sum(axis=0, dtype=np.int8) / 5 for layer in range(4)),
        held.max(axis=0) / 5,
        barred / 3,
        (worth * undealt[:, None]).sum(axis=0) / 3,
        (worth * waiting[:, None]).sum(axis=0) / 10,
        waiting.sum(axis=0) / 5,
        sets_off.sum(axis=0),
    ]


def _of_house_rules(batch: Batch, left: Array, nearness: Array) -> list[Array | float]:
    options = batch.options
    point, token = point_unit(options), token_unit(options)
    fines, rounds_left = (*options.fines, 0, 0)[:3], left / options.coops
    # Roughly where the farmer will be at the end, which decides every tie.
    nearness_then = (nearness - np.maximum(left - LAST_CARDS // 2 - 1, 0) // options.coops) % batch.players
    return [
        options.coops - 4,
        options.inspection_at == 2,
        options.inspection_at == 4,
        min(options.rebound / token, 6) / 2 - 1,
        *(tokens / (2 * token) for tokens in fines),
        *(points / (15 * point) for points in options.set_points),
        rounds_left / 14,
        nearness_then == 0,
        nearness_then == 1,
        packed.next_card_points(packed.counts(batch.piles), options).max(axis=0) / (10 * point),
    ]


def _ends_within(cards: int, left: Array) -> Array:
    chance: Array = np.clip((cards - np.maximum(left - LAST_CARDS, 0)) / np.minimum(left, LAST_CARDS), 0, 1)
    return chance
