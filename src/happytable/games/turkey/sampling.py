"""Turkey's secrets drawn at random: the rest of the deck, and picks that are still face down."""

from functools import lru_cache
from random import Random

from happytable.core.game import read_seat, shuffled
from happytable.core.types import Event, Move, Observation
from happytable.games.turkey import events as ev
from happytable.games.turkey.bots.card_counting import undealt
from happytable.games.turkey.moves import Diet, Eat, Pick
from happytable.games.turkey.pieces import (
    COOPS,
    FEEDS,
    LAST_CARDS,
    SLAUGHTER,
    Options,
    Setup,
    cards_of,
    shuffled_with_slaughter,
)

_diet, _pick, _eat = (lru_cache(1024)(kind) for kind in (Diet, Pick, Eat))


def draw(observation: Observation, rng: Random) -> tuple[Setup, list[Move | None]]:
    """See happytable.core.sampling."""
    events, options = observation.events, observation.view.options
    if not events or not isinstance(events[0], ev.RoundBegan):
        raise ValueError("its events must begin with the first round's")
    first = read_seat(events[0].farmer, observation.view.players, "the first farmer")
    return Setup(first, _deck(events, options, rng)), _moves(events, options, rng)


def _deck(events: list[Event], options: Options, rng: Random) -> tuple[str, ...]:
    dealt = [event.feed for event in events if type(event) is ev.Dealt]
    for feed in dict.fromkeys(dealt):
        if dealt.count(feed) > (in_the_deck := options.feed_cards * (feed in FEEDS)):
            raise ValueError(f"it deals {dealt.count(feed)} {feed!r}, and the deck has {in_the_deck}")
    rest = cards_of(undealt(events, options))
    if not any(type(event) is ev.SlaughterDrawn for event in events):
        return *dealt, *shuffled_with_slaughter(rest, rng)
    if len(rest) >= LAST_CARDS:
        raise ValueError(f"the slaughter card is card {len(dealt) + 1}, and not among the last {LAST_CARDS}")
    return *dealt, SLAUGHTER, *shuffled(rest, rng)


def _moves(events: list[Event], options: Options, rng: Random) -> list[Move | None]:
    """It works backwards, since a rival's pick is told by the reveal that follows it."""
    moves: list[Move | None] = []
    revealed: dict[int, int | None] = {}
    for event in reversed(events):
        move: Move | None = None
        if type(event) is ev.Ate:
            move = _eat(event.seat, event.feed)
        elif type(event) is ev.HasPicked and event.seat in revealed:
            move = _pick(event.seat, revealed[event.seat])
        elif type(event) is ev.HasPicked:
            move = _pick(event.seat, rng.choice((*COOPS[: options.coops], None)))
        elif type(event) is ev.Picked:
            move = _pick(event.seat, event.coop)
        elif type(event) is ev.DietNamed:
            move = _diet(event.seat, event.feed)
        elif type(event) is ev.Revealed:
            revealed = dict(enumerate(event.picks))
        moves.append(move)
    return moves[::-1]
