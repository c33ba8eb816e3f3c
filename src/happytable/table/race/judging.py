"""Grabs, passes and gifts, put into the order in which they truly happened."""

from collections.abc import Callable
from typing import Literal

from happytable.core.errors import IllegalMove
from happytable.core.types import Move
from happytable.games.market import moves
from happytable.games.market.pieces import CALLS, Card, fits, read_card
from happytable.games.market.rules import State
from happytable.table.commands import Command, Grab
from happytable.table.gathering import Gathering, Request
from happytable.table.handicaps import evened_out
from happytable.table.notices import Verdict
from happytable.table.race.referee import Heat, Reach, allowance_ms, believed_ms
from happytable.table.refusals import Refusal
from happytable.table.room import Grabbed, Raced


def wrong_card(card: Card, basket: Card) -> Refusal:
    extra, missing = (
        [name for name in card if name not in basket],
        [name for name in basket if name not in card],
    )
    return Refusal("wrong_card", extra=extra, missing=missing)


class Judge:
    def __init__(self, gathering: Gathering, make: Callable[[Move], None]) -> None:
        self._gathering = gathering
        self._room = gathering.room
        self._state: State = gathering.play.state
        self._make = make
        self.heat: Heat | None = None
        self._last_won: Heat | None = None
        self._queue: list[tuple[Move, Request[Command]]] = []
        self.unlocked_at = [0.0] * self._state.players

    @property
    def judging(self) -> bool:
        return self.heat is not None and bool(self.heat.reaches)

    def has_heard_from(self, seat: int) -> bool:
        """Whether the seat has a grab being judged, or a move queued behind one."""
        return bool(self.heat and seat in self.heat.reaches) or any(
            move.seat == seat for move, _ in self._queue
        )

    def announce(self, now: float, sudden: bool) -> None:
        self.heat = Heat(len(self._room.races), self._state.supplies, self._state.basket, now, sudden)
        self._gathering.record(Raced())

    def _is(self, heat: Heat | None, race: int) -> bool:
        return heat is not None and self._room.race_id(heat.index) == race

    def allowance(self, round_trip: float | None) -> float:
        cap_ms = self._room.arrangement.settings.cap_ms
        return allowance_ms(round_trip, self._gathering.timing.lag_margin, cap_ms)

    def _as_sent(self, seat: int) -> State:
        """The position as a seat takes it to be: with its own queued moves made."""
        own = [move for move, _ in self._queue if move.seat == seat]
        state = self._state.copy() if own else self._state
        for move in own:
            state.play(move)
        return state

    # Gifts and passes.

    def pass_(self, seat: int, race: int, request: Request[Command]) -> None:
        if not self._is(self.heat, race):
            raise Refusal("late")
        self._expect_in_the_race(seat)
        self.make_in_turn(moves.Pass(seat), request)

    def make_in_turn(self, move: Move, request: Request[Command]) -> None:
        """At once, unless earlier grabs are still being judged: a gift could end the game under them."""
        if not self.judging:
            self._make(move)
            self._gathering.accept(request)
            return
        try:
            self._as_sent(move.seat).copy().play(move)
        except IllegalMove as error:
            raise Refusal("illegal", why=str(error)) from None
        self._queue.append((move, request))

    def _expect_in_the_race(self, seat: int) -> State:
        assert self.heat is not None
        state = self._as_sent(seat)
        if seat in self.heat.reaches:
            raise Refusal("already_grabbed")
        if not state.in_the_race(seat):
            raise Refusal("not_in_race")
        return state

    # Grabs.

    def grab(self, grab: Grab, request: Request[Command], now: float) -> None:
        try:
            card = read_card(grab.card)
        except ValueError as error:
            raise Refusal("malformed", why=str(error)) from None
        heat = self.heat if self._is(self.heat, grab.race) else self._last_won
        if heat is None or not self._is(heat, grab.race):
            raise Refusal("late")
        reaction = believed_ms(grab.ms, heat.elapsed(now), self.allowance(request.link.round_trip))
        if heat is not self.heat:
            self._note_late(heat, grab.seat, card, reaction, now)
            raise Refusal("late")
        if card not in self._expect_in_the_race(grab.seat).hands[grab.seat]:
            raise Refusal("illegal", why="that card is not in your hand")
        if now < self.unlocked_at[grab.seat]:
            raise Refusal("locked_out")
        # Fitting or not: if such a tap could win but never cost, it would be a free guess.
        if heat.sudden and reaction < self._gathering.timing.too_soon * 1000:
            raise Refusal("too_soon")
        if mistake := self._mistake(grab, card, heat.basket):
            self.unlocked_at[grab.seat] = now + self._gathering.timing.lock
            self._gathering.record(Grabbed(heat.index, grab.seat, reaction, card, "wrong"))
            self._gathering.play_changed = True
            raise mistake
        self.reach(heat, grab.seat, card, reaction, request)

    def _mistake(self, grab: Grab, card: Card, basket: Card) -> Refusal | None:
        if not fits(card, basket, self._state.options):
            return wrong_card(card, basket)
        arrangement, call = self._room.arrangement, CALLS[basket].get(card)
        must_call = arrangement.settings.call_it and not arrangement.seats[grab.seat].young
        return Refusal("wrong_call", call=call[0]) if must_call and call and grab.call != call[0] else None

    def reach(
        self, heat: Heat, seat: int, card: Card, reaction: int, request: Request[Command] | None
    ) -> None:
        heat.reaches[seat] = Reach(seat, card, reaction, reaction + self._gathering.delays_ms[seat], request)

    def _note_late(self, heat: Heat, seat: int, card: Card, reaction: int, now: float) -> None:
        """It changes no result, but tells how close the race was."""
        could_have = card in self._state.hands[seat] and fits(card, heat.basket, self._state.options)
        if could_have and seat not in heat.reaches and now >= self.unlocked_at[seat]:
            before = self.verdict()
            self.reach(heat, seat, card, reaction, None)
            self._gathering.record(Grabbed(heat.index, seat, reaction, card, "late"))
            self._gathering.play_changed |= self.verdict() != before

    # The decision.

    def settled_at(self) -> float:
        """It waits for every seat that might grab, whatever its cards, so the wait tells nothing."""
        assert self.heat is not None
        state, gathering = self._state, self._gathering
        out = {state.supplier, *self.heat.reaches}
        out.update(move.seat for move, _ in self._queue if type(move) is moves.Pass)
        return self.heat.settled_at(
            (
                0 if info.bot else self.allowance(gathering.round_trip(seat)),
                gathering.delays_ms[seat],
                self.unlocked_at[seat],
            )
            for seat, info in enumerate(self._room.arrangement.seats)
            if seat not in out and not state.passed[seat]
        )

    def decide(self) -> None:
        heat, gathering = self.heat, self._gathering
        assert heat is not None
        winner = heat.decide(gathering.rng)
        racers = {
            seat: len(hand) for seat, hand in enumerate(self._state.hands) if seat != self._state.supplier
        }
        queue, self._queue, self.heat, self._last_won = self._queue, [], None, heat
        self._catch_up([queued for queued in queue if queued[0].seat == winner.seat])
        self._make(moves.Shop(winner.seat, winner.card))
        for reach in heat.reaches.values():
            won = reach is winner
            if not self._room.arrangement.seats[reach.seat].stood_in_for:
                outcome: Literal["won", "late"] = "won" if won else "late"
                gathering.record(Grabbed(heat.index, reach.seat, reach.reaction, reach.card, outcome))
            if won:
                gathering.accept(reach.request)
            else:
                gathering.answer(reach.request, Refusal("late"))
        self._catch_up([queued for queued in queue if queued[0].seat != winner.seat])
        if self._room.arrangement.settings.even_out:
            gathering.record(evened_out(self._room.arrangement, winner.seat, racers))

    def _catch_up(self, queue: list[tuple[Move, Request[Command]]]) -> None:
        for move, request in queue:
            if type(move) is moves.Pass or self._state.result is not None:
                self._gathering.answer(request, Refusal("late"))
            else:
                self._make(move)
                self._gathering.accept(request)

    def call_off(self) -> None:
        reaches = self.heat.reaches.values() if self.heat else ()
        for request in [*(reach.request for reach in reaches), *(request for _, request in self._queue)]:
            self._gathering.answer(request, Refusal("late"))

    def verdict(self) -> Verdict | None:
        heat = self._last_won
        if heat is None or heat.winner is None:
            return None
        margin = heat.margin()
        close = margin is not None and margin <= self._gathering.timing.close_call * 1000
        return Verdict(self._room.race_id(heat.index), heat.winner.seat, margin if close else None)
