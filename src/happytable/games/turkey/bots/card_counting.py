"""Works out every pile, and what is left in the deck, from an observation's events."""

from collections.abc import Iterable

from happytable.core.bots import moves_to_choose_from
from happytable.core.types import Event, Observation
from happytable.games.turkey import events as ev
from happytable.games.turkey.pieces import FEED_INDEX, FEEDS, Options
from happytable.games.turkey.views import View


def deciding_seat(observation: Observation) -> int:
    return moves_to_choose_from(observation, View)[0].seat


def piles_after(events: Iterable[Event], players: int) -> list[list[int]]:
    """A count of each feed, by seat."""
    piles = [[0] * len(FEEDS) for _ in range(players)]
    for event in events:
        if isinstance(event, ev.Ate | ev.ForceFed):
            for feed in event.feed:
                piles[event.seat][FEED_INDEX[feed]] += 1
        elif isinstance(event, ev.Dieted):
            piles[event.seat][FEED_INDEX[event.feed]] = 0
    return piles


def undealt(events: Iterable[Event], options: Options) -> list[int]:
    """A count of each feed still in the deck."""
    left = [options.feed_cards] * len(FEEDS)
    for event in events:
        if isinstance(event, ev.Dealt):
            left[FEED_INDEX[event.feed]] -= 1
    return left


def yet_to_eat(observation: Observation) -> list[bool]:
    """By seat, while a portion is being chosen: whether it is still waiting at a coop."""
    waiting = [pick is not None for pick in observation.view.picks or [None] * observation.view.players]
    for event in reversed(observation.events):
        if isinstance(event, ev.Revealed):
            break
        if isinstance(event, ev.Ate):
            waiting[event.seat] = False
    return waiting
