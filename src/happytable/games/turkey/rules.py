"""The rules of Happy Turkey Day, in the order of docs/rules/turkey.md."""

from collections.abc import Iterable
from copy import copy
from functools import cache
from typing import Any, Literal, Self

from happytable.core import types
from happytable.core.errors import IllegalMove
from happytable.core.types import Event, Move
from happytable.games.turkey import events as ev
from happytable.games.turkey.moves import Diet, Eat, Pick
from happytable.games.turkey.pieces import (
    BOX,
    COOPS,
    FEED_INDEX,
    FEEDS,
    SLAUGHTER,
    Cards,
    Options,
    Setup,
    portions,
    score,
    with_card,
    without,
)

Phase = Literal["diet", "deal", "pick", "eat", "over"]
Why = Literal["inspection", "rebound", "final"]


class Result(types.Result, frozen=True):
    fat: list[int]
    """With the final fines."""
    slaughtered: int


class State:
    """A position. With an empty `deck` it waits in the "deal" phase for each card to be passed to `deal`."""

    def __init__(self, players: int, options: Options, first: int, deck: tuple[str, ...]) -> None:
        self.players = players
        self.options = options
        self.deck = deck
        self.cards_left = self._deck_size = options.deck_size
        self.phase: Phase = "diet"
        self.round = 1
        self.farmer = first
        self.diet: str | None = None
        self.last_diet: str | None = None
        self.coops: list[Cards] = [()] * options.coops
        self.piles = [[0] * len(FEEDS) for _ in range(players)]
        """A count of each feed, by seat."""
        self.weights = [0] * players
        """The number of cards in each pile."""
        self.fat = [0] * players
        self.pickers: list[int] = []
        """Who has yet to pick."""
        self.picks: dict[int, int | None] = {}
        self.coop = 1
        """The coop being dealt or eaten."""
        self.eaters: list[int] = []
        """Who has yet to eat, at that coop and the later ones, in order."""
        self.result: Result | None = None
        self._picks_by_seat = _picks(players, options.coops)

    def copy(self) -> Self:
        twin = copy(self)
        twin.coops = self.coops.copy()
        twin.piles = [pile.copy() for pile in self.piles]
        twin.weights = self.weights.copy()
        twin.pickers = self.pickers.copy()
        twin.fat = self.fat.copy()
        twin.picks = self.picks.copy()
        twin.eaters = self.eaters.copy()
        return twin

    def to_move(self) -> list[int]:
        if self.phase == "pick":
            return self.pickers.copy()
        if self.phase == "diet":
            return [self.farmer]
        return self.eaters[:1]

    def legal_moves(self, seat: int) -> list[Move]:
        if self.phase == "pick":
            return [] if seat in self.picks else [*self._picks_by_seat[seat]]
        if self.phase == "diet" and seat == self.farmer:
            return [*_diets(seat, self.last_diet)]
        if self.phase == "eat" and seat == self.eaters[0]:
            return [*_meals(seat, self.coops[self.coop - 1], self.portion_size())]
        return []

    def play(self, move: Move) -> list[Event]:
        if self.result is not None:
            raise IllegalMove("the game is over")
        if not 0 <= move.seat < self.players:
            raise IllegalMove(f"seat must be from 0 to {self.players - 1}")
        if type(move) is Pick:
            return self.pick(move)
        if type(move) is Diet:
            return self.name_diet(move)
        if type(move) is Eat:
            return self.choose_portion(move)
        raise IllegalMove(f"{move.type} is not a move of turkey")

    def not_time_to(self, phase: Phase) -> IllegalMove:
        return IllegalMove(f"it is not time to {phase}: {_WAITING_FOR[self.phase]}")

    # Weight and nearness. Sorting is stable, so each order below breaks ties to the nearest.

    def weight(self, seat: int) -> int:
        return self.weights[seat]

    def nearest_first(self) -> tuple[int, ...]:
        return _clockwise(self.farmer, self.players)

    def heaviest_first(self) -> list[int]:
        return sorted(self.nearest_first(), key=self.weights.__getitem__, reverse=True)

    def lightest_first(self, seats: Iterable[int]) -> list[int]:
        return sorted(seats, key=self.weights.__getitem__)

    # 1. The diet.

    def name_diet(self, move: Diet) -> list[Event]:
        if self.phase != "diet":
            raise self.not_time_to("diet")
        if move.seat != self.farmer:
            raise IllegalMove(f"seat {self.farmer} is on duty and names the diet")
        if move.feed == self.last_diet:
            raise IllegalMove(f"{move.feed} was the last round's diet")
        self.diet = move.feed
        self.phase = "deal"
        self.coop = 1
        events: list[Event] = [ev.DietNamed(move.seat, move.feed)]
        while self.deck and self.phase == "deal":
            events += self.deal(self.deck[self._deck_size - self.cards_left])
        return events

    # 2. The deal.

    def deal(self, card: str) -> list[Event]:
        coop, options = self.coop, self.options
        self.cards_left -= 1
        if card == SLAUGHTER:
            return [ev.SlaughterDrawn(coop), *self.end()]
        cards = self.coops[coop - 1] = with_card(self.coops[coop - 1], card)
        events: list[Event] = [ev.Dealt(coop, card)]
        if cards[0] != cards[-1] and len(set(cards)) == options.inspection_at:
            events += self.inspect(coop)
            if options.refill_inspected:
                return events
        if coop == options.coops:
            self.phase, self.pickers = "pick", [*_clockwise(0, self.players)]
        else:
            self.coop += 1
        return events

    def inspect(self, coop: int) -> list[Event]:
        return [ev.Inspected(coop), *self.fine_the_heaviest("inspection"), self.force_feed(coop)]

    def fine_the_heaviest(self, why: Literal["inspection", "final"]) -> list[Event]:
        return self.fine_in_order(self.heaviest_first(), why)

    def fine_in_order(self, seats: list[int], why: Literal["inspection", "final"]) -> list[Event]:
        fines, events = self.options.fines, []
        for place, tokens in enumerate(fines):
            events += self.fine(seats[place], tokens, why, None if fines == BOX.fines else place + 1)
        return events

    def fine(self, seat: int, tokens: int, why: Why, place: int | None = None) -> list[Event]:
        self.fat[seat] += tokens
        return [ev.Fined(seat, tokens, why, place)] if tokens else []

    def force_feed(self, coop: int) -> Event:
        # Ruling: a tie for lightest goes to the nearest, even one that was just fined.
        lightest = min(self.nearest_first(), key=self.weights.__getitem__)
        meal = self.coops[coop - 1]
        self.swallow(lightest, coop, meal)
        return ev.ForceFed(lightest, coop, meal)

    def swallow(self, seat: int, coop: int, meal: Cards) -> None:
        pile = self.piles[seat]
        for feed in meal:
            pile[FEED_INDEX[feed]] += 1
        self.weights[seat] += len(meal)
        cards = self.coops[coop - 1]
        self.coops[coop - 1] = () if meal == cards else without(cards, meal)

    # 3. The picks.

    def pick(self, move: Pick) -> list[Event]:
        if self.phase != "pick":
            raise self.not_time_to("pick")
        seat, coop = move.seat, move.coop
        if seat in self.picks:
            raise IllegalMove(f"seat {seat} has already picked")
        if coop is not None and coop > self.options.coops:
            raise IllegalMove(f"there is no coop {coop}: this game has {self.options.coops}")
        self.picks[seat] = coop
        self.pickers.remove(seat)
        events: list[Event] = [ev.Picked(seat, coop)]
        if not self.pickers:
            self.reveal(events)
        return events

    # 4. Diets and meals.

    def reveal(self, events: list[Event]) -> None:
        picks: dict[int, Any] = self.picks
        events.append(ev.Revealed(tuple(map(picks.get, _clockwise(0, self.players)))))
        eaters = []
        for seat in self.nearest_first():
            if picks[seat] is None:
                events += self.go_on_diet(seat)
            else:
                eaters.append(seat)
        self.phase = "eat"
        self.eaters = sorted(self.lightest_first(eaters), key=picks.__getitem__)
        self.eat_until_a_choice(events)

    def go_on_diet(self, seat: int) -> list[Event]:
        assert self.diet is not None
        pile, feed = self.piles[seat], FEED_INDEX[self.diet]
        if not pile[feed]:
            rebound = self.fine(seat, self.options.rebound, "rebound")
            return [ev.Dieted(seat, self.diet, worked=False), *rebound]
        self.weights[seat] -= pile[feed]
        pile[feed] = 0
        return [ev.Dieted(seat, self.diet, worked=True)]

    def portion_size(self) -> int:
        """Half of what is left, rounded up; the last eater at a coop takes the rest."""
        left, eaters = len(self.coops[self.coop - 1]), self.eaters
        return (left + 1) // 2 if len(eaters) > 1 and self.picks[eaters[1]] == self.coop else left

    def eat_until_a_choice(self, events: list[Event]) -> None:
        picks: dict[int, Any] = self.picks
        while self.eaters:
            self.coop = picks[self.eaters[0]]
            cards, size = self.coops[self.coop - 1], self.portion_size()
            if size < len(cards) and cards[0] != cards[-1]:
                return
            events.append(self.eat(cards[:size]))
        events.append(self.pass_the_farmer())

    def choose_portion(self, move: Eat) -> list[Event]:
        if self.phase != "eat":
            raise self.not_time_to("eat")
        if move.seat != self.eaters[0]:
            raise IllegalMove(f"seat {self.eaters[0]} is eating now")
        cards, size = self.coops[self.coop - 1], self.portion_size()
        if move.feed not in portions(cards, size):
            raise IllegalMove(f"the portion must be {size} of coop {self.coop}'s cards: {', '.join(cards)}")
        events = [self.eat(move.feed)]
        self.eat_until_a_choice(events)
        return events

    def eat(self, portion: Cards) -> Event:
        seat = self.eaters.pop(0)
        self.swallow(seat, self.coop, portion)
        return ev.Ate(seat, self.coop, portion)

    # 5. The farmer moves on.

    def pass_the_farmer(self) -> Event:
        self.farmer = (self.farmer + 1) % self.players
        self.round += 1
        self.last_diet, self.diet = self.diet, None
        self.picks = {}
        self.phase = "diet"
        return ev.RoundBegan(self.round, self.farmer)

    # The end.

    def end(self) -> list[Event]:
        fines = self.fine_the_heaviest("final")
        slaughtered = self.fattest()
        scores = [score(pile, self.options) for pile in self.piles]
        scores[slaughtered] = 0
        best = max(scores)
        winners = [seat for seat, points in enumerate(scores) if points == best and seat != slaughtered]
        self.result = Result(scores, winners, self.fat.copy(), slaughtered)
        self.phase = "over"
        return [*fines, ev.Ended(slaughtered, tuple(scores), tuple(winners))]

    def fattest(self) -> int:
        by_weight = self.options.slaughter_tie == "heaviest"
        return max(self.heaviest_first() if by_weight else self.nearest_first(), key=self.fat.__getitem__)


def start(setup: Setup, players: int, options: Options) -> tuple[State, list[Event]]:
    return State(players, options, setup.first, setup.deck), [ev.RoundBegan(1, setup.first)]


_WAITING_FOR = {
    "diet": "the diet has yet to be named",
    "deal": "the coops are being dealt",
    "pick": "the turkeys are picking",
    "eat": "a turkey is choosing its portion",
}


@cache
def _clockwise(first: int, players: int) -> tuple[int, ...]:
    return (*range(first, players), *range(first))


# Moves are immutable, so each list of them is made once.


@cache
def _diets(seat: int, last_diet: str | None) -> tuple[Move, ...]:
    return tuple(Diet(seat, feed) for feed in FEEDS if feed != last_diet)


@cache
def _picks(players: int, coops: int) -> tuple[tuple[Move, ...], ...]:
    return tuple(tuple(Pick(seat, coop) for coop in (*COOPS[:coops], None)) for seat in range(players))


@cache
def _meals(seat: int, cards: Cards, size: int) -> tuple[Move, ...]:
    return tuple(Eat(seat, portion) for portion in portions(cards, size))
