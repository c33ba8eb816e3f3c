"""An observation as batches to search: the position now, and those of the picks before it."""

import numpy as np

from happytable.core.types import Observation
from happytable.games.turkey import events as ev
from happytable.games.turkey import packed
from happytable.games.turkey.batch import DIET, EAT, NO_FEED, OVER, PICK, Batch, shuffled_deck
from happytable.games.turkey.bots.card_counting import piles_after, undealt, yet_to_eat
from happytable.games.turkey.pieces import FEED_INDEX, FEEDS
from happytable.games.turkey.views import View
from happytable.support.arrays import Array

_PHASES = {"diet": DIET, "deal": OVER, "pick": PICK, "eat": EAT, "over": OVER}
_ONLY = np.zeros(1, np.intp)


def _pick_index(batch: Batch, coop: int | None) -> int:
    return batch.question_mark if coop is None else coop - 1


def present(observation: Observation) -> Batch:
    """A batch of one game. Its deck is blank, and it holds no pick that is still secret."""
    view: View = observation.view
    batch = Batch(view.players, view.options, 1)
    batch.phase[0], batch.farmer[0], batch.cards_left[0] = _PHASES[view.phase], view.farmer, view.cards_left
    batch.diet[0], batch.last_diet[0] = (
        FEED_INDEX.get(feed or "", NO_FEED) for feed in (view.diet, view.last_diet)
    )
    batch.undealt[0] = packed.CARD @ undealt(observation.events, view.options)
    batch.coops[:, 0] = [packed.pack(cards) for cards in view.coops]
    batch.piles[:, 0] = np.array(piles_after(observation.events, view.players)) @ packed.CARD
    batch.fat[:, 0] = view.fat
    if view.picks is not None:
        batch.picks[:, 0] = [_pick_index(batch, coop) for coop in view.picks]
        waiting = zip(view.picks, yet_to_eat(observation), strict=True)
        coops = [[_pick_index(batch, coop if waits else None)] for coop, waits in waiting]
        batch.queue_up(_ONLY, np.array(coops))
    return batch


def draw_decks(batch: Batch, count: int, rng: np.random.Generator) -> Array:
    """Decks that the first game of the batch could have."""
    feed = np.repeat(np.arange(len(FEEDS), dtype=np.int8), packed.counts(batch.undealt[:1])[:, 0])
    decks = np.zeros((count, batch.options.deck_size), np.int8)
    decks[:, -len(feed) - 1 :] = shuffled_deck(np.broadcast_to(feed, (count, len(feed))), rng)
    return decks


def past_picks(observation: Observation) -> Batch:
    """A game for each round revealed so far, as it stood for the picks, with the picks made."""
    players = observation.view.players
    past = Batch(players, observation.view.options, sum(type(e) is ev.Revealed for e in observation.events))
    piles, fat, coops = [0] * players, [0] * players, [0] * past.options.coops
    game, diet, left = 0, 0, past.options.deck_size
    for event in observation.events:
        match event:
            case ev.DietNamed(_, feed):
                diet = FEED_INDEX[feed]
            case ev.Dealt(coop, feed):
                coops[coop - 1] += packed.pack([feed])
                left -= 1
            case ev.Fined(seat, tokens):
                fat[seat] += tokens
            case ev.Ate(seat, coop, meal) | ev.ForceFed(seat, coop, meal):
                piles[seat] += packed.pack(meal)
                coops[coop - 1] -= packed.pack(meal)
            case ev.Dieted(seat, feed):
                piles[seat] -= int(packed.count_of(np.array(piles[seat]), np.array(diet))) * packed.pack(
                    [feed]
                )
            case ev.Revealed(picks):
                past.piles[:, game], past.fat[:, game], past.coops[:, game] = piles, fat, coops
                past.diet[game], past.cards_left[game] = diet, left
                past.picks[:, game] = [_pick_index(past, coop) for coop in picks]
                game += 1
    return past
