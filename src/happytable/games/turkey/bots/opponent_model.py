"""How other turkeys pick: a wide family of simple styles, and which of them a player's picks suggest.

A style is a weight on each trait of a pick. The family is drawn at random, and fitted to no particular bot.
"""

from functools import cache

import numpy as np

from happytable.games.turkey import packed
from happytable.games.turkey.batch import EAT, Batch
from happytable.games.turkey.bots.units import point_unit, token_unit
from happytable.support.arrays import Array, rivals_ranked, softmax, stack_features

STYLES = 3000
SLIPS = 0.04
"""Every player is assumed to pick at random this often, whatever its style."""
ALIKE = 0.7
"""The prior chance that a turkey has the table's style, so that its picks say something of the others'."""

# Each trait's chance of mattering to a style, then the mean and the spread of its weight when it does.
_COOP_TRAITS = {
    "points": (0.6, 1.0, 0.6),
    "most points": (0.25, 1.5, 1.0),
    "cards": (0.4, 0.0, 1.5),
    "most cards": (0.15, 0.5, 2.0),
    "points per card": (0.25, 1.0, 1.0),
    "new feeds": (0.15, 1.5, 1.0),
    "two feeds": (0.15, 0.5, 1.5),
    "empty": (0.5, -3.0, 3.0),
    "cards when fattest": (0.25, -2.0, 1.5),
    "cards when heaviest": (0.2, -2.0, 1.5),
    "fines risked": (0.5, -8.0, 5.0),
    "coop number": (0.5, -0.15, 0.15),
}
_DIET_TRAITS = {
    "diet": (1.0, -3.0, 5.0),
    "diet works": (0.7, 4.0, 3.0),
    "works when fattest": (0.4, 9.0, 5.0),
    "works when heaviest": (0.3, 8.0, 5.0),
    "works late": (0.15, 3.0, 5.0),
    "cards shed": (0.35, 2.0, 2.0),
    "fines escaped": (0.5, 10.0, 6.0),
    "points lost": (0.35, -0.7, 0.5),
}


def traits(batch: Batch) -> Array:
    """Shaped (seats, games, picks, traits), for games about to pick."""
    piles, coops = batch.piles[:, :, None], batch.coops.T[None]
    options, point, question_mark = batch.options, point_unit(batch.options), batch.question_mark
    weight, points = packed.size(piles), packed.score(piles, options)
    fat = batch.fat[:, :, None]
    fattest = (fat >= rivals_ranked(fat)[0]) & (fat > 0)
    heaviest = (weight >= rivals_ranked(weight)[0]) & (weight > 0)
    danger = _smooth((fat - rivals_ranked(fat)[0]) / (2 * token_unit(options)))
    rival_weights = rivals_ranked(weight)[:2]

    def fines_for(change: Array) -> Array:
        """How many more fat tokens this change of weight risks, weighted by how much they matter."""
        more = [_smooth(weight + change - rival) - _smooth(weight - rival) for rival in rival_weights]
        tokens: Array = danger * (more[0] + more[1])
        return tokens

    cards, gain = packed.size(coops), (packed.score(piles + coops, options) - points) / point
    of_coops = [
        gain,
        gain == gain.max(axis=-1, keepdims=True),
        cards,
        cards == cards.max(axis=-1, keepdims=True),
        gain / np.maximum(cards, 1),
        np.bitwise_count(packed.feeds_in(coops) & ~packed.feeds_in(piles)),
        packed.variety(coops) == 2,
        cards == 0,
        cards * fattest,
        cards * heaviest,
        fines_for(cards),
        np.arange(question_mark) - 2,
    ]
    diet = batch.diet[:, None]
    shed = packed.count_of(piles, diet)
    works = shed > 0
    lost = (points - packed.score(piles - shed * packed.CARD.take(diet), options)) / point
    late = batch.cards_left[:, None] < 25
    of_diet = [1, works, works & fattest, works & heaviest, works & late, shed, -fines_for(-shed), lost]
    table = np.zeros((batch.players, batch.size, batch.pick_count, len(of_coops) + len(of_diet)), np.float32)
    table[:, :, :question_mark, : len(of_coops)] = stack_features(of_coops, gain.shape)
    table[:, :, question_mark:, len(of_coops) :] = stack_features(of_diet, shed.shape)
    return table


def _smooth(lead: Array) -> Array:
    """From 0 when far behind to 1 when far ahead."""
    step: Array = (1 + np.tanh(lead.astype(np.float32) / 2)) / 2
    return step


def draw_styles(count: int, rng: np.random.Generator) -> Array:
    matters, mean, spread = np.array([*_COOP_TRAITS.values(), *_DIET_TRAITS.values()]).T
    shape = count, len(mean)
    weights = (rng.random(shape) < matters) * rng.normal(mean, spread, shape)
    firmness = np.exp(rng.uniform(np.log(0.1), np.log(20), (count, 1))) * (rng.random((count, 1)) > 0.05)
    styles: Array = (weights * firmness).astype(np.float32)
    return styles


@cache
def _family() -> Array:
    return draw_styles(STYLES, np.random.default_rng(0))


def picks_by_style(now: Batch) -> Array:
    """For a batch of one game: the chance of each pick, shaped (seats, picks, styles)."""
    logits = traits(now)[:, 0] @ _family().T
    # The floor keeps exp away from denormal numbers, which are slow.
    logits = np.maximum(logits - logits.max(axis=1, keepdims=True), -30)
    return with_slips(softmax(logits, axis=1), axis=1)


def with_slips(chances: Array, axis: int) -> Array:
    slipping: Array = chances * (1 - SLIPS) + SLIPS / chances.shape[axis]
    return slipping


def style_chances(evidence: Array) -> Array:
    """From the log-likelihoods of each seat's picks so far, both shaped (seats, styles).

    The table has one style in common, and each seat either shares it or has its own.
    """
    own = softmax(evidence.astype(float), axis=1)
    support = ALIKE * STYLES * own + (1 - ALIKE)
    among_others = support.prod(axis=0) / support
    chances: Array = own * (ALIKE * among_others / among_others.mean(axis=1, keepdims=True) + (1 - ALIKE))
    chances /= chances.sum(axis=1, keepdims=True)
    return chances


def expected_picks(now: Batch, chances_of_styles: Array) -> Array:
    """For a batch of one game, shaped (seats, picks)."""
    expected: Array = np.einsum("spk,sk->sp", picks_by_style(now), chances_of_styles)
    return expected


def likely_styles(evidence: Array, count: int, rng: np.random.Generator) -> Array:
    """Shaped (seats, count, traits)."""
    return np.array([_family()[rng.choice(STYLES, count, p=row)] for row in style_chances(evidence)])


def log_odds(batch: Batch, styles: Array) -> Array:
    """Log-odds shaped (seats, games, picks), for one style a seat and game."""
    odds: Array = np.einsum("sgpt,sgt->sgp", traits(batch), styles)
    return odds


def eat_for_points(batch: Batch) -> None:
    """Finish every meal, each turkey taking card by card whatever adds most to its score."""
    while len(games := batch.in_phase(EAT)):
        meal = batch.meal(games)
        pile, portion = batch.piles[meal.seat, games], np.zeros_like(meal.cards)
        for taken in range(meal.size.max()):
            at = np.flatnonzero(meal.size > taken)
            held, left = packed.counts(pile[at] + portion[at]), packed.counts(meal.cards[at] - portion[at])
            # Of two feeds that add the same, the scarcer.
            appeal = np.where(left > 0, 16 * packed.next_card_points(held, batch.options) - held, -(2**14))
            portion[at] += packed.CARD.take(appeal.argmax(axis=0))
        batch.eat(games, meal, portion)
