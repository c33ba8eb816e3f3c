"""The rules of Mom's Happy Hours, in the order of docs/rules/market.md. Speed is judged elsewhere."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import cache, reduce
from operator import iadd
from typing import Any, Literal, Self

from happytable.core.errors import IllegalMove
from happytable.core.types import Event, Move, Result
from happytable.games.market import events as ev
from happytable.games.market.moves import CardMove, Clear, Give, Offer, Open, Pass, Shop
from happytable.games.market.pieces import BASKETS, CALLS, CLEARANCE_CARD, Card, Options, Setup, fits

Phase = Literal["open", "race", "clear", "offer", "over"]


class State:
    def __init__(
        self, options: Options, first: int, hands: Sequence[Iterable[Card]], without: str | None = None
    ) -> None:
        self.players = len(hands)
        self.options = options
        self.first = first
        self.without = without
        self.hands = [list(hand) for hand in hands]
        self.bought: list[tuple[Card, ...]] = [()] * self.players
        self.scores = [0] * self.players
        self.offered: tuple[Card, ...] = ()
        self.basket: Card = ()
        self.phase: Phase = "open"
        self.actor: int | None = first
        """Who must open, clear or offer; None in a race."""
        self.supplier: int | None = None
        self.supplies = 0
        """How many times the basket has been supplied, which numbers the races."""
        self.on_offer = False
        """Whether the basket came from an offer, and not from a purchase."""
        self.passed = [False] * self.players
        self.owes_checkout = [False] * self.players
        self.result: Result | None = None

    def copy(self) -> Self:
        twin = copy(self)
        twin.hands = [hand.copy() for hand in self.hands]
        twin.bought = self.bought.copy()
        twin.scores = self.scores.copy()
        twin.passed = self.passed.copy()
        twin.owes_checkout = self.owes_checkout.copy()
        return twin

    def in_the_race(self, seat: int) -> bool:
        return self.phase == "race" and not (
            seat == self.supplier or self.passed[seat] or self.owes_checkout[seat]
        )

    def to_move(self) -> list[int]:
        racing, seats = self.phase == "race", []
        for seat, owes in enumerate(self.owes_checkout):
            if owes or ((seat != self.supplier and not self.passed[seat]) if racing else seat == self.actor):
                seats.append(seat)
        return seats

    def legal_moves(self, seat: int) -> list[Move]:
        hand = self.hands[seat]
        if seat == self.actor:
            if self.phase == "clear":
                return [*_clearances(seat)]
            table = _card_moves(Open if self.phase == "open" else Offer, seat)
            return [table[card] for card in dict.fromkeys(hand) if card in table]
        if self.owes_checkout[seat]:
            return reduce(iadd, map(_gifts(seat, self.players).__getitem__, dict.fromkeys(hand)), [])
        if self.in_the_race(seat):
            table = _purchases(seat, self.basket, self.options.wild_clearance)
            # Only the clearance card has copies.
            cards = dict.fromkeys(hand) if CLEARANCE_CARD in table else hand
            return [*filter(None, map(table.get, cards)), _pass(seat)]
        return []

    def play(self, move: Move) -> list[Event]:
        if self.result is not None:
            raise IllegalMove("the game is over")
        if not 0 <= move.seat < self.players:
            raise IllegalMove(f"seat must be from 0 to {self.players - 1}")
        rule = _RULES.get(type(move))
        if rule is None:
            raise IllegalMove(f"{move.type} is not a move of market")
        events = [rule(self, move)]
        if not self.hands[move.seat]:
            events.append(self.end(move.seat))
        return events

    def expect(self, phase: Phase, seat: int) -> None:
        if self.phase != phase:
            raise IllegalMove(f"it is not time to {phase}: {self.waiting_for()}")
        if self.actor is not None and seat != self.actor:
            raise IllegalMove(self.waiting_for())

    def waiting_for(self) -> str:
        return "a race is on" if self.actor is None else f"seat {self.actor} must {self.phase}"

    def expect_in_hand(self, move: CardMove) -> None:
        if move.card not in self.hands[move.seat]:
            raise IllegalMove(f"seat {move.seat} does not hold {'+'.join(move.card)}")

    def expect_in_the_race(self, seat: int) -> None:
        if self.in_the_race(seat):
            return
        self.expect("race", seat)
        if self.owes_checkout[seat]:
            raise IllegalMove(f"seat {seat} owes a checkout first")
        if seat == self.supplier:
            raise IllegalMove(f"seat {seat} is the last supplier")
        raise IllegalMove(f"seat {seat} has passed")

    # The opening.

    def open(self, move: Open) -> Event:
        self.expect("open", move.seat)
        self.expect_in_hand(move)
        if len(move.card) != 2:
            raise IllegalMove("the opening card must have two ingredients")
        self.purchase(move.seat, move.card)
        return ev.Purchased(move.seat, move.card, "open", None)

    # The race: purchase, supply, checkout.

    def shop(self, move: Shop) -> Event:
        self.expect_in_the_race(move.seat)
        self.expect_in_hand(move)
        call = CALLS[self.basket].get(move.card)
        if call is None and not fits(move.card, self.basket, self.options):
            raise IllegalMove(f"{'+'.join(move.card)} is not one step from {'+'.join(self.basket)}")
        self.purchase(move.seat, move.card)
        if call is None:
            return ev.Purchased(move.seat, move.card, "wild", None)
        return ev.Purchased(move.seat, move.card, *call)

    def purchase(self, seat: int, card: Card) -> None:
        self.hands[seat].remove(card)
        self.bought[seat] += (card,)
        self.scores[seat] += len(card)
        self.owes_checkout[seat] = True
        self.on_offer = False
        if card == CLEARANCE_CARD:
            self.basket, self.phase, self.actor = card, "clear", seat
        else:
            self.supply(seat, card)

    def supply(self, seat: int, basket: Card) -> None:
        self.basket, self.phase, self.actor = basket, "race", None
        self.supplier = seat
        self.supplies += 1
        self.passed = [False] * self.players

    def check_out(self, move: Give) -> Event:
        seat, to = move.seat, move.to
        if not self.owes_checkout[seat]:
            raise IllegalMove(f"seat {seat} owes no checkout")
        if seat == self.actor:
            raise IllegalMove("the clearance comes before the checkout")
        if to == seat or not 0 <= to < self.players:
            raise IllegalMove("a card must be given to another player")
        self.expect_in_hand(move)
        self.hands[seat].remove(move.card)
        self.hands[to].append(move.card)
        self.owes_checkout[seat] = False
        self.passed[to] = False
        self.call_for_an_offer()
        return ev.Gave(seat, to, move.card)

    # The clearance sale.

    def clear(self, move: Clear) -> Event:
        self.expect("clear", move.seat)
        self.supply(move.seat, move.basket)
        return ev.Cleared(move.seat, move.basket)

    # Passing, and the new offer.

    def sit_out(self, move: Pass) -> Event:
        self.expect_in_the_race(move.seat)
        self.passed[move.seat] = True
        self.call_for_an_offer()
        return ev.Passed(move.seat)

    def call_for_an_offer(self) -> None:
        if self.phase == "race" and sum(self.passed) == self.players - 1 and not any(self.owes_checkout):
            assert self.supplier is not None
            self.phase = "offer"
            # An offer that drew only passes hands the next one on, clockwise.
            self.actor = (self.supplier + 1) % self.players if self.on_offer else self.supplier

    def offer(self, move: Offer) -> Event:
        self.expect("offer", move.seat)
        self.expect_in_hand(move)
        self.hands[move.seat].remove(move.card)
        self.offered += (move.card,)
        self.on_offer = True
        self.supply(move.seat, move.card)
        return ev.Offered(move.seat, move.card)

    # The end.

    def end(self, went_out: int) -> Event:
        self.scores[went_out] += self.options.going_out_bonus
        best = max(self.scores)
        winners = [seat for seat, points in enumerate(self.scores) if points == best]
        self.result = Result(self.scores.copy(), winners)
        # Ruling: checkouts and clearances still owed lapse.
        self.phase, self.actor = "over", None
        self.owes_checkout = [False] * self.players
        return ev.Ended(went_out, tuple(self.scores), tuple(winners))


_RULES: dict[type[Move], Callable[[State, Any], Event]] = {
    Open: State.open,
    Shop: State.shop,
    Give: State.check_out,
    Clear: State.clear,
    Pass: State.sit_out,
    Offer: State.offer,
}


def start(setup: Setup, players: int, options: Options) -> tuple[State, list[Event]]:
    state = State(options, setup.first, setup.hands, setup.without)
    return state, [ev.HandDealt(seat, hand) for seat, hand in enumerate(setup.hands)]


# Moves are immutable, so each is made once.

_pass = cache(Pass)


@cache
def _card_moves(kind: type[CardMove], seat: int) -> dict[Card, Move]:
    return {card: kind(seat, card) for card in BASKETS if kind is not Open or len(card) == 2}


@cache
def _purchases(seat: int, basket: Card, wild_clearance: bool) -> dict[Card, Move]:
    options = Options(wild_clearance=wild_clearance)
    return {card: move for card, move in _card_moves(Shop, seat).items() if fits(card, basket, options)}


@cache
def _gifts(seat: int, players: int) -> dict[Card, tuple[Move, ...]]:
    return {card: tuple(Give(seat, card, to) for to in range(players) if to != seat) for card in BASKETS}


@cache
def _clearances(seat: int) -> tuple[Move, ...]:
    return tuple(Clear(seat, basket) for basket in BASKETS)
