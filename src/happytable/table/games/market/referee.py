"""Grabs, passes and gifts, put into the order in which they truly happened."""

from collections.abc import Callable

from msgspec.structs import replace

from happytable.core.errors import IllegalMove
from happytable.core.types import Move
from happytable.games.market import moves
from happytable.games.market.pieces import CALLS, Card, fits, read_card
from happytable.games.market.rules import State
from happytable.table.context import Context
from happytable.table.games.market.handicaps import evened_out, pace_keepers
from happytable.table.games.market.log import Grabbed, Outcome, Raced, races_in
from happytable.table.games.market.messages import Grab, MarketRefusal, Pass, Verdict
from happytable.table.games.market.race import Attempt, Race, allowance_ms, believed_ms
from happytable.table.games.market.settings import lobby_of, retried_after
from happytable.table.games.market.timing import RaceTiming
from happytable.table.inbox import Received
from happytable.table.protocol.commands import Command
from happytable.table.protocol.refusals import Refusal

_Queue = list[tuple[Move, Received[Command]]]


def wrong_card(card: Card, basket: Card) -> MarketRefusal:
    extra = [name for name in card if name not in basket]
    return MarketRefusal("wrong_card", extra=extra, missing=[name for name in basket if name not in card])


class Referee:
    def __init__(
        self, context: Context, timing: RaceTiming, position: State, make: Callable[[Move], None]
    ) -> None:
        self._context = context
        self._timing = timing
        self._position = position
        self._make = make
        earlier = races_in(context.state.history)
        self._races = len(earlier)
        self.announced_after: int = earlier[-1]["after"] if earlier else retried_after(context.state) or 0
        """How many moves had been made when the latest basket was announced."""
        self.race: Race | None = None
        self._last_won: Race | None = None
        self._queue: _Queue = []
        self.unlocked_at = [0.0] * position.players

    @property
    def judging(self) -> bool:
        return self.race is not None and bool(self.race.attempts)

    @property
    def race_id(self) -> int | None:
        return self._id_of(self.race)

    def _id_of(self, race: Race | None) -> int | None:
        return None if race is None else self._context.state.serial(race.index)

    def has_heard_from(self, seat: int) -> bool:
        """Whether the seat has a grab being judged, or a move queued behind one."""
        grabbed = self.race is not None and seat in self.race.attempts
        return grabbed or any(move.seat == seat for move, _ in self._queue)

    def announce(self, moves_made: int, now: float, sudden: bool) -> None:
        self.race = Race(self._races, self._position.basket, now, sudden)
        self._races, self.announced_after = self._races + 1, moves_made
        self._context.log.write(Raced())

    def stop_race(self) -> None:
        """Any grab that is being judged is settled first."""
        if self.judging:
            self.decide()
        self.race = None

    def _allowance(self, round_trip: float | None) -> float:
        return allowance_ms(
            round_trip, self._timing.lag_margin, lobby_of(self._context.state).settings.cap_ms
        )

    def _reaction(self, race: Race, claim: float, received: Received[Command], now: float) -> int:
        return believed_ms(claim, race.elapsed(now), self._allowance(received.sender.round_trip))

    def _is_too_soon(self, race: Race, reaction: int) -> bool:
        """Such a tap was meant for the basket before."""
        return race.sudden and reaction < self._timing.too_soon * 1000

    def _expect_it_was_seen(self, race: Race, reaction: int) -> None:
        if self._is_too_soon(race, reaction):
            raise MarketRefusal("too_soon")

    def _as_sent(self, seat: int) -> State:
        """The position as a seat takes it to be: with its own queued moves made."""
        own = [move for move, _ in self._queue if move.seat == seat]
        position = self._position.copy() if own else self._position
        for move in own:
            position.play(move)
        return position

    # Gifts and passes.

    def pass_(self, command: Pass, received: Received[Command], now: float) -> None:
        race = self.race
        if race is None or command.race != self.race_id:
            raise Refusal("late")
        self._expect_in_the_race(command.seat)
        self._expect_it_was_seen(race, self._reaction(race, command.ms, received, now))
        self.make_in_turn(moves.Pass(command.seat), received)

    def make_in_turn(self, move: Move, received: Received[Command]) -> None:
        """The move waits while earlier grabs are being judged, since a gift could end the game first."""
        if not self.judging:
            self._make(move)
            self._context.inbox.accept(received)
            return
        try:
            self._as_sent(move.seat).copy().play(move)
        except IllegalMove as error:
            raise Refusal("illegal", why=str(error)) from None
        self._queue.append((move, received))

    def _expect_in_the_race(self, seat: int) -> State:
        assert self.race is not None
        position = self._as_sent(seat)
        if seat in self.race.attempts:
            raise MarketRefusal("already_grabbed")
        if not position.in_the_race(seat):
            raise MarketRefusal("not_in_race")
        return position

    # Grabs.

    def grab(self, grab: Grab, received: Received[Command], now: float) -> None:
        try:
            card = read_card(grab.card)
        except ValueError as error:
            raise Refusal("malformed", why=str(error)) from None
        race = self.race if grab.race == self.race_id else self._last_won
        if race is None or grab.race != self._id_of(race):
            raise Refusal("late")
        reaction = self._reaction(race, grab.ms, received, now)
        if race is not self.race:
            self._note_late(race, grab.seat, card, reaction, now)
            raise Refusal("late")
        if card not in self._expect_in_the_race(grab.seat).hands[grab.seat]:
            raise Refusal("illegal", why="that card is not in your hand")
        if now < self.unlocked_at[grab.seat]:
            raise MarketRefusal("locked_out")
        # This applies to a fitting card too. A tap that could win but never cost would be a free guess.
        self._expect_it_was_seen(race, reaction)
        if mistake := self._mistake(grab, card, race.basket):
            self.unlocked_at[grab.seat] = now + self._timing.lock
            self._context.log.write(Grabbed(race.index, grab.seat, reaction, card, "wrong"))
            raise mistake
        self._enter(race, grab.seat, card, reaction, received)

    def bot_grabs(self, seat: int, card: Card, at: float) -> None:
        assert self.race is not None
        self._enter(self.race, seat, card, round(self.race.elapsed(at)), None)

    def _mistake(self, grab: Grab, card: Card, basket: Card) -> MarketRefusal | None:
        if not fits(card, basket, self._position.options):
            return wrong_card(card, basket)
        lobby, call = lobby_of(self._context.state), CALLS[basket].get(card)
        must_call = lobby.settings.call_it and not lobby.seats[grab.seat].young
        return (
            MarketRefusal("wrong_call", call=call[0]) if must_call and call and grab.call != call[0] else None
        )

    def _enter(
        self, race: Race, seat: int, card: Card, reaction: int, received: Received[Command] | None
    ) -> None:
        delay = lobby_of(self._context.state).delays_ms()[seat]
        race.enter(Attempt(seat, card, reaction, reaction + delay, received))

    def _note_late(self, race: Race, seat: int, card: Card, reaction: int, now: float) -> None:
        """A late grab changes no result, but shows how close the race was."""
        could_have = card in self._position.hands[seat] and fits(card, race.basket, self._position.options)
        was_free = seat not in race.attempts and now >= self.unlocked_at[seat]
        if could_have and was_free and not self._is_too_soon(race, reaction):
            self._enter(race, seat, card, reaction, None)
            self._context.log.write(Grabbed(race.index, seat, reaction, card, "late"))

    # The decision.

    def settled_at(self) -> float:
        """It waits for every seat that might grab, whatever its cards, so the wait tells nothing."""
        assert self.race is not None
        position, lobby = self._position, lobby_of(self._context.state)
        out = {position.supplier, *self.race.attempts}
        out.update(move.seat for move, _ in self._queue if type(move) is moves.Pass)
        return self.race.settled_at(
            (
                0 if lobby.seats[seat].bot else self._allowance(self._context.round_trip(seat)),
                delay,
                self.unlocked_at[seat],
            )
            for seat, delay in enumerate(lobby.delays_ms())
            if seat not in out and not position.passed[seat]
        )

    def decide(self) -> None:
        race, context, position = self.race, self._context, self._position
        assert race is not None
        winner, lobby = race.decide(context.rng), lobby_of(context.state)
        left_out = {position.supplier, *pace_keepers(lobby.seats)}
        racers = {seat: len(hand) for seat, hand in enumerate(position.hands) if seat not in left_out}
        queue, self._queue, self.race, self._last_won = self._queue, [], None, race
        self._make_queued([queued for queued in queue if queued[0].seat == winner.seat])
        self._make(moves.Shop(winner.seat, winner.card))
        for attempt in race.attempts.values():
            outcome: Outcome = "won" if attempt is winner else "late"
            if not lobby.seats[attempt.seat].bot_plays_as_person:
                context.log.write(Grabbed(race.index, attempt.seat, attempt.reaction, attempt.card, outcome))
            if attempt.received and attempt is winner:
                context.inbox.accept(attempt.received)
            elif attempt.received:
                context.inbox.answer(attempt.received, Refusal("late"))
        self._make_queued([queued for queued in queue if queued[0].seat != winner.seat])
        if lobby.settings.even_out and winner.seat in racers and len(racers) > 1:
            seats = evened_out(lobby.seats, lobby.races_evened, winner.seat, racers)
            context.log.write(replace(lobby, seats=seats, races_evened=lobby.races_evened + 1))

    def _make_queued(self, queue: _Queue) -> None:
        for move, received in queue:
            if type(move) is moves.Pass or self._position.result is not None:
                self._context.inbox.answer(received, Refusal("late"))
            else:
                self._make(move)
                self._context.inbox.accept(received)

    def cancel(self) -> None:
        attempts = self.race.attempts.values() if self.race else ()
        for received in [*(each.received for each in attempts), *(received for _, received in self._queue)]:
            if received:
                self._context.inbox.answer(received, Refusal("late"))

    def verdict(self) -> Verdict | None:
        race = self._last_won
        if race is None or race.winner is None:
            return None
        margin = race.margin()
        close = margin is not None and margin <= self._timing.close_call * 1000
        return Verdict(self._context.state.serial(race.index), race.winner.seat, margin if close else None)
