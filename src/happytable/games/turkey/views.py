"""Who sees what. Whatever is not listed here stays secret."""

from collections.abc import Collection, Sequence
from functools import lru_cache

import msgspec

from happytable.core.types import Event
from happytable.games.turkey import events as ev
from happytable.games.turkey.pieces import Cards, Options, cards_of, sets_of
from happytable.games.turkey.rules import Phase, Result, State


class Meal(msgspec.Struct, frozen=True):
    """The portion being chosen now."""

    seat: int
    coop: int
    size: int


class FeedSet(msgspec.Struct, frozen=True):
    feed: Cards
    points: int


class View(msgspec.Struct, frozen=True):
    seat: int | None
    players: int
    options: Options
    phase: Phase
    round: int
    farmer: int
    diet: str | None
    last_diet: str | None
    cards_left: int
    coops: tuple[Cards, ...]
    """Coop 1 first."""
    fat: tuple[int, ...]
    piles: tuple[Cards | None, ...]
    """None for a pile that the viewer may not look at."""
    sets: tuple[tuple[FeedSet, ...] | None, ...]
    """The same piles, split up for scoring."""
    picked: tuple[bool, ...]
    pick: int | None
    """The viewer's own, if `picked` says that there is one; None is then "?"."""
    picks: tuple[int | None, ...] | None
    """Everyone's, once revealed."""
    meal: Meal | None
    result: Result | None


@lru_cache(maxsize=4096)
def laid_out(set_points: tuple[int, ...], *counts: int) -> tuple[Cards, tuple[FeedSet, ...]]:
    return cards_of(counts), tuple(FeedSet(feed, set_points[len(feed) - 1]) for feed in sets_of(counts))


def view(state: State, viewer: int | None) -> View:
    seats = range(state.players)
    face_up = state.options.open_piles or state.phase == "over"
    eating = state.phase == "eat"
    piles: list[Cards | None] = [None] * state.players
    sets: list[tuple[FeedSet, ...] | None] = [None] * state.players
    for seat in seats if face_up else () if viewer is None else (viewer,):
        piles[seat], sets[seat] = laid_out(state.options.set_points, *state.piles[seat])
    return View(
        seat=viewer,
        players=state.players,
        options=state.options,
        phase=state.phase,
        round=state.round,
        farmer=state.farmer,
        diet=state.diet,
        last_diet=state.last_diet,
        cards_left=state.cards_left,
        coops=tuple(state.coops),
        fat=tuple(state.fat),
        piles=tuple(piles),
        sets=tuple(sets),
        picked=tuple(map(state.picks.__contains__, seats)),
        pick=None if viewer is None else state.picks.get(viewer),
        picks=tuple([state.picks[seat] for seat in seats]) if eating else None,
        meal=Meal(state.eaters[0], state.coop, state.portion_size()) if eating else None,
        result=state.result,
    )


_PUBLIC = frozenset(
    {
        ev.RoundBegan,
        ev.DietNamed,
        ev.Dealt,
        ev.Inspected,
        ev.Fined,
        ev.ForceFed,
        ev.Revealed,
        ev.Dieted,
        ev.Ate,
        ev.SlaughterDrawn,
        ev.Ended,
    }
)


def witness(event: Event, seats: Collection[int]) -> Event | None:
    if isinstance(event, ev.Picked):
        return event if event.seat in seats else ev.HasPicked(event.seat)
    return event if type(event) in _PUBLIC else None


def recent(events: Sequence[Event]) -> int:
    """Remembering is part of the game, so a screen gets this round and the last, and nothing older."""
    rounds = 0
    for index in reversed(range(len(events))):
        rounds += isinstance(events[index], ev.RoundBegan)
        if rounds == 2:
            return index
    return 0
