"""What may be seen of the market at a table, which is less than the engine shows while a basket is covered.

A purchase, a clearance or an offer names the next basket, so it is held back until that race starts. The
stall's cards are added up from the events that have been shown, and never read from the position.
"""

from collections.abc import Sequence

from happytable.core.types import Event, Move
from happytable.games.market import events as ev
from happytable.games.market.moves import Clear, Give, Offer, Open, Pass, Shop
from happytable.games.market.pieces import CLEARANCE_CARD, ORDER, Card
from happytable.games.market.reaction_times import Task
from happytable.games.market.rules import State
from happytable.table.games.market.messages import OwnView, Stall
from happytable.table.protocol.notices import TimeLeft


def first_to_name_a_basket(events: Sequence[Event], since: int, waiting: bool) -> int:
    """Everyone watches a clearance being made, unless the table is `waiting` for a checkout."""
    for index in range(since, len(events)):
        event = events[index]
        if type(event) is ev.Purchased and (waiting or event.card != CLEARANCE_CARD):
            return index
        if type(event) in (ev.Cleared, ev.Offered):
            return index
    return len(events)


def stall(position: State, shown: Sequence[Event], buyer: int | None, covered: bool) -> Stall:
    """`buyer` is a seat whose purchase is held back. Whatever it bought, it looks like any other supplier."""
    bought: list[list[Card]] = [[] for _ in position.hands]
    basket: Card = ()
    for event in shown:
        if type(event) is ev.Purchased:
            bought[event.seat].append(basket := event.card)
        elif type(event) is ev.Offered:
            basket = event.card
        elif type(event) is ev.Cleared:
            basket = event.basket
    hidden = buyer is not None
    return Stall(
        phase="race" if hidden else position.phase,
        actor=None if hidden else position.actor,
        basket=() if covered else basket,
        supplier=buyer if hidden else position.supplier,
        hand_sizes=list(map(len, position.hands)),
        bought=bought,
        scores=position.result.scores if position.result else [sum(map(len, cards)) for cards in bought],
        passed=[False] * position.players if hidden else position.passed.copy(),
        owes_checkout=position.owes_checkout.copy(),
        result=position.result,
    )


def own_view(
    position: State,
    seat: int,
    turn: int,
    task: Task | None,
    clock: TimeLeft | None,
    pointing: bool,
    marked: Card = (),
) -> OwnView:
    own = OwnView(seat, turn, tuple(position.hands[seat]), task, clock)
    if task == "open":
        own.choices = position.legal_moves(seat)
    if task == "race":
        own.suggestion = pointed_out(position, seat) if pointing else None
    elif task is not None:
        own.suggestion = suggestion(position, seat, task, marked)
    return own


def suggestion(position: State, seat: int, task: Task, marked: Card) -> Move:
    """What is marked, or else the smallest legal card. It ignores the basket, so as not to tell what fits."""
    cards = position.hands[seat]
    if task == "open":
        cards = [move.card for move in position.legal_moves(seat) if isinstance(move, Open)]
    card = marked or min(cards, key=ORDER.__getitem__)
    if task == "give":
        rivals = [(seat + step) % position.players for step in range(1, position.players)]
        return Give(
            seat, card, min(rivals, key=lambda rival: (position.scores[rival], len(position.hands[rival])))
        )
    return {"open": Open, "clear": Clear, "offer": Offer}[task](seat, card)


def pointed_out(position: State, seat: int) -> Move:
    """For a young child: its best fitting card, or that it has none."""
    fitting = [move for move in position.legal_moves(seat) if isinstance(move, Shop)]
    return max(fitting, key=lambda move: len(move.card)) if fitting else Pass(seat)
