"""Each turkey's chance of winning between two rounds, as learnt by training/turkey.py."""

import numpy as np

from happytable.games.turkey import packed
from happytable.games.turkey.batch import NO_FEED, OVER, Batch
from happytable.games.turkey.pieces import COOPS, DECK_SIZE, LAST_CARDS
from happytable.support.arrays import Array, rivals_ranked, stack_features
from happytable.support.network import Network, trained_network


def chances(batch: Batch, searching: Array, network: Network | None = None) -> Array:
    """Shaped (seats, games). `searching` marks the seats that will go on playing as the expert does."""
    network = network or trained_network("happytable.games.turkey.bots")
    estimate = network.chances(features(batch, searching))
    over = batch.in_phase(OVER)
    if len(over):
        estimate[:, over] = batch.result(over)[2]
    return estimate


def features(batch: Batch, searching: Array) -> Array:
    games = np.arange(batch.size)
    fines = batch.fines(games)
    slaughtered, _, share = batch.outcome(games, batch.fat + fines)
    weight, points = packed.size(batch.piles), packed.score(batch.piles)
    nearness, left = batch.nearness(games), np.maximum(batch.cards_left, 1)
    columns = [searching, fines == 2, fines == 1, slaughtered, share, weight / 12, points / 30]
    for values, scale in ((batch.fat, 4), (batch.fat + fines, 4), (weight, 4), (points, 12)):
        columns += [(values - rival) / scale for rival in rivals_ranked(values)]
    columns += [nearness == 0, nearness == 1, nearness / batch.players]
    columns += _of_feeds(batch, left)
    columns += [left / DECK_SIZE, *(_ends_within(rounds * len(COOPS), left) for rounds in (1, 2, 3))]
    columns += [batch.players - 4, batch.options.refill_inspected, batch.options.slaughter_tie == "heaviest"]
    return stack_features(columns, batch.piles.shape)


def _of_feeds(batch: Batch, left: Array) -> list[Array]:
    held = packed.counts(batch.piles)
    worth = 1 + (held[:, None] < held[None]).sum(axis=1, dtype=np.int8)
    undealt = packed.counts(batch.undealt).astype(np.float32) / left.astype(np.float32)
    waiting = packed.counts(batch.coops.sum(axis=0, dtype=np.int32))
    at_risk = packed.variety(batch.coops) == 2
    sets_off = at_risk * (1 - ((packed.counts(batch.coops) > 0) * undealt[:, None]).sum(axis=0))
    barred = np.where(batch.last_diet == NO_FEED, 0, packed.count_of(batch.piles, batch.last_diet))
    return [
        *((held > layer).sum(axis=0, dtype=np.int8) / 5 for layer in range(4)),
        held.max(axis=0) / 5,
        barred / 3,
        (worth * undealt[:, None]).sum(axis=0) / 3,
        (worth * waiting[:, None].astype(np.int16)).sum(axis=0) / 10,
        waiting.sum(axis=0) / 5,
        sets_off.sum(axis=0),
    ]


def _ends_within(cards: int, left: Array) -> Array:
    chance: Array = np.clip((cards - np.maximum(left - LAST_CARDS, 0)) / np.minimum(left, LAST_CARDS), 0, 1)
    return chance
