"""A shopper's side of the table: what to do now, what is suggested, and what is not yet to be seen."""

from collections.abc import Sequence

from msgspec.structs import replace

from happytable.core.types import Event, Move
from happytable.games.market import events as ev
from happytable.games.market.moves import Clear, Give, Offer, Open, Pass, Shop
from happytable.games.market.pieces import ORDER
from happytable.games.market.rules import State
from happytable.games.market.views import View
from happytable.table.notices import Own, Task


def task_of(state: State, seat: int, live: bool) -> Task | None:
    if seat == state.actor:
        assert state.phase in ("open", "clear", "offer")
        return state.phase
    if state.owes_checkout[seat]:
        return "give"
    return "race" if live and state.in_the_race(seat) else None


def suggestion(state: State, seat: int, task: Task) -> Move:
    """Part with the smallest card. It takes no notice of the basket, or it would tell which cards fit."""
    card = min(state.hands[seat], key=ORDER.__getitem__)
    if task == "give":
        rivals = [(seat + step) % state.players for step in range(1, state.players)]
        return Give(seat, card, min(rivals, key=lambda rival: (state.scores[rival], len(state.hands[rival]))))
    return {"open": Open, "clear": Clear, "offer": Offer}[task](seat, card)


def pointed_out(state: State, seat: int) -> Move:
    """For a young child: its best fitting card, or that it has none."""
    fitting = [move for move in state.legal_moves(seat) if isinstance(move, Shop)]
    return max(fitting, key=lambda move: len(move.card)) if fitting else Pass(seat)


def own_side(state: State, view: View, turn: int, task: Task | None, pointing: bool) -> Own:
    assert view.seat is not None
    own = Own(view.seat, turn, view, task)
    if task == "open":
        own.choices = state.legal_moves(view.seat)
    if task == "race":
        own.suggestion = pointed_out(state, view.seat) if pointing else None
    elif task is not None:
        own.suggestion = suggestion(state, view.seat, task)
    return own


def last_index(events: Sequence[Event], *kinds: type[Event]) -> int:
    return next((index for index in reversed(range(len(events))) if type(events[index]) in kinds), -1)


def veiled(view: View, held: Sequence[Event]) -> View:
    """The view with no basket, and without what the held events would tell of it."""
    bought, scores, offered = list(view.bought), list(view.scores), view.offered
    for event in held:
        if isinstance(event, ev.Purchased):
            bought[event.seat] = bought[event.seat][:-1]
            scores[event.seat] -= len(event.card)
            view = replace(view, phase="race", actor=None, supplier=event.seat)
        elif isinstance(event, ev.Offered):
            offered = offered[:-1]
    return replace(view, basket=(), bought=tuple(bought), scores=tuple(scores), offered=offered)
