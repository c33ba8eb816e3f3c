"""An observation as batches to search: the position now, and those of the rounds before it."""

from typing import NamedTuple

import numpy as np

from happytable.core.types import Observation
from happytable.games.turkey import events as ev
from happytable.games.turkey import packed
from happytable.games.turkey.batch import DIET, EAT, NO_FEED, OVER, PICK, Batch, shuffled_deck
from happytable.games.turkey.bots.card_counting import piles_after, undealt, yet_to_eat
from happytable.games.turkey.pieces import FEED_INDEX, FEEDS, Options
from happytable.games.turkey.views import View
from happytable.support.arrays import Array

_PHASES = {"diet": DIET, "deal": OVER, "pick": PICK, "eat": EAT, "over": OVER}


class Position(NamedTuple):
    """A game about to pick, as everyone knows it. Heaps are packed."""

    options: Options
    farmer: int
    diet: int
    undealt: int
    coops: tuple[int, ...]
    piles: tuple[int, ...]
    fat: tuple[int, ...]

    def batch(self) -> Batch:
        batch = Batch(len(self.piles), self.options, 1)
        batch.phase[0], batch.farmer[0], batch.diet[0] = PICK, self.farmer, self.diet
        batch.undealt[0] = self.undealt
        batch.cards_left[:] = packed.size(batch.undealt) + 1
        batch.coops[:, 0], batch.piles[:, 0], batch.fat[:, 0] = self.coops, self.piles, self.fat
        return batch


class Round(NamedTuple):
    position: Position
    picks: tuple[int, ...]


def _pick_index(options: Options, coop: int | None) -> int:
    return options.coops if coop is None else coop - 1


def present(*observations: Observation) -> Batch:
    """A batch with a game for each, all under the same rules. It holds no deck and no secret pick."""
    players, options = observations[0].view.players, observations[0].view.options
    batch = Batch(players, options, len(observations))
    for game, observation in enumerate(observations):
        view: View = observation.view
        batch.phase[game], batch.farmer[game] = _PHASES[view.phase], view.farmer
        batch.diet[game], batch.last_diet[game] = (
            FEED_INDEX.get(feed or "", NO_FEED) for feed in (view.diet, view.last_diet)
        )
        batch.cards_left[game] = view.cards_left
        batch.undealt[game] = packed.CARD @ undealt(observation.events, options)
        batch.coops[:, game] = [packed.pack(cards) for cards in view.coops]
        batch.piles[:, game] = np.array(piles_after(observation.events, players)) @ packed.CARD
        batch.fat[:, game] = view.fat
        if view.picks is not None:
            batch.picks[:, game] = [_pick_index(options, coop) for coop in view.picks]
            waiting = zip(view.picks, yet_to_eat(observation), strict=True)
            coops = [[_pick_index(options, coop if waits else None)] for coop, waits in waiting]
            batch.queue_up(np.array([game]), np.array(coops))
    return batch


def draw_decks(batch: Batch, count: int, rng: np.random.Generator) -> Array:
    """Decks that the first game of the batch could have."""
    feed = np.repeat(np.arange(len(FEEDS), dtype=np.int8), packed.counts(batch.undealt[:1])[:, 0])
    decks = np.zeros((count, batch.options.deck_size), np.int8)
    decks[:, -len(feed) - 1 :] = shuffled_deck(np.broadcast_to(feed, (count, len(feed))), rng)
    return decks


def positions(observation: Observation) -> tuple[tuple[Round, ...], Position | None]:
    """The rounds whose picks have been revealed, and the position if picks are being made now."""
    view: View = observation.view
    options, past = view.options, []
    piles, fat, coops = [0] * view.players, [0] * view.players, [0] * options.coops
    farmer, diet, left = 0, 0, packed.pack(FEEDS) * options.feed_cards

    def position() -> Position:
        return Position(options, farmer, diet, left, tuple(coops), tuple(piles), tuple(fat))

    for event in observation.events:
        match event:
            case ev.DietNamed(seat, feed):
                farmer, diet = seat, FEED_INDEX[feed]
            case ev.Dealt(coop, feed):
                coops[coop - 1] += packed.pack([feed])
                left -= packed.pack([feed])
            case ev.Fined(seat, tokens):
                fat[seat] += tokens
            case ev.Ate(seat, coop, meal) | ev.ForceFed(seat, coop, meal):
                piles[seat] += packed.pack(meal)
                coops[coop - 1] -= packed.pack(meal)
            case ev.Dieted(seat, feed):
                shed = int(packed.count_of(np.array(piles[seat]), np.array(diet)))
                piles[seat] -= shed * packed.pack([feed])
            case ev.Revealed(picks):
                past.append(Round(position(), tuple(_pick_index(options, coop) for coop in picks)))
    return tuple(past), position() if view.phase == "pick" else None
