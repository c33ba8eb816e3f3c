"""Grabs, passes and gifts, put into the order in which they truly happened."""

from collections.abc import Callable

from msgspec.structs import replace

from happytable.core.errors import IllegalMove
from happytable.core.types import Move
from happytable.games.market import moves
from happytable.games.market.pieces import CALLS, Card, fits, read_card
from happytable.games.market.rules import State
from happytable.table.context import Context
from happytable.table.games.market.handicaps import evened_out, followers
from happytable.table.games.market.log import Grabbed, Outcome, Raced, races_in
from happytable.table.games.market.messages import Grab, MarketRefusal, Pass, Push, Verdict
from happytable.table.games.market.race import Attempt, Race, allowance_ms, believed_ms
from happytable.table.games.market.settings import lobby_of
from happytable.table.games.market.timing import RaceTiming
from happytable.table.inbox import Received
from happytable.table.protocol.commands import Command
from happytable.table.protocol.refusals import Refusal

_Queue = list[tuple[Move, Received[Command]]]


def wrong_card(card: Card, basket: Card) -> MarketRefusal:
    extra = [name for name in card if name not in basket]
    return MarketRefusal("wrong_card", extra=extra, missing=[name for name in basket if name not in card])


def _expect_it_has_landed(race: Race, now: float) -> None:
    """A page hears of the landing late, so no touch that it made afterwards can arrive before it."""
    if now < race.lands:
        raise MarketRefusal("too_soon")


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
        self.announced_after: int = earlier[-1]["after"] if earlier else context.state.retried_after or 0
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

    def by_hand(self, seat: int) -> bool:
        """Whether its player makes the call and the push. A young child only ever taps a card."""
        lobby = lobby_of(self._context.state)
        return lobby.settings.call_it and not (lobby.seats[seat].young or lobby.seats[seat].bot)

    def announce(self, moves_made: int, now: float, lands: float, holder: int | None) -> None:
        self.race = Race(self._races, self._position.basket, now, lands, holder)
        self._races, self.announced_after = self._races + 1, moves_made
        self._context.log.write(Raced())

    def push(self, push: Push, now: float) -> None:
        race = self.race
        if race is None or push.race != self.race_id or push.seat != race.holder or not self._held(race, now):
            raise Refusal("late")
        self._push_back(race, now)

    def push_if_abandoned(self, now: float) -> None:
        """Nobody waits for a holder who has stopped playing by hand, as when a bot stands in."""
        race = self.race
        if race and race.holder is not None and self._held(race, now) and not self.by_hand(race.holder):
            self._push_back(race, now)

    def _held(self, race: Race, now: float) -> bool:
        """Once the table has pushed, a change of holder would only make the pages time the landing again."""
        return now + self._timing.slide < race.lands

    def _push_back(self, race: Race, now: float) -> None:
        race.holder, race.lands = None, max(now + self._timing.slide, race.opened + self._timing.beat)

    def stop_race(self) -> None:
        """Any grab that is being judged is settled first."""
        if self.judging:
            self.decide()
        self.race = None

    def _allowance(self, round_trip: float | None) -> float:
        return allowance_ms(
            round_trip, self._timing.lag_margin, lobby_of(self._context.state).settings.cap_ms
        )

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
        _expect_it_has_landed(race, now)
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
        reaction = believed_ms(grab.ms, race.elapsed(now), self._allowance(received.sender.round_trip))
        if race is not self.race:
            raise self._note_late(race, grab, card, reaction, now)
        if card not in self._expect_in_the_race(grab.seat).hands[grab.seat]:
            raise Refusal("illegal", why="that card is not in your hand")
        if now < self.unlocked_at[grab.seat]:
            raise MarketRefusal("locked_out")
        # This applies to a fitting card too. A tap that could win but never cost would be a free guess.
        _expect_it_has_landed(race, now)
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
        # A wild card has no call, so any place will do.
        call, food = CALLS[basket].get(card, (None, grab.food))
        if self.by_hand(grab.seat) and grab.food != food:
            return MarketRefusal("wrong_call", call=call, ingredient=food)
        return None

    def _enter(
        self, race: Race, seat: int, card: Card, reaction: int, received: Received[Command] | None
    ) -> Attempt:
        delay = lobby_of(self._context.state).delays_ms()[seat]
        soonest = round(race.elapsed(race.ties_until(self._timing)))
        race.attempts[seat] = Attempt(seat, card, reaction, max(reaction, soonest) + delay, received)
        return race.attempts[seat]

    def _note_late(self, race: Race, grab: Grab, card: Card, reaction: int, now: float) -> Refusal:
        """A late grab changes no result, but shows how close the race was."""
        seat = grab.seat
        could_have = card in self._position.hands[seat] and not self._mistake(grab, card, race.basket)
        if not could_have or seat in race.attempts or now < self.unlocked_at[seat]:
            return Refusal("late")
        self._context.log.write(Grabbed(race.index, seat, reaction, card, "late"))
        return self._beaten(race, self._enter(race, seat, card, reaction, None))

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
        left_out = {position.supplier, *followers(lobby.seats)}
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
                context.inbox.answer(attempt.received, self._beaten(race, attempt))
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
        behind = [race.behind(each) for each in race.attempts.values() if each is not race.winner]
        margin = self._if_close(min(behind)) if behind else None
        return Verdict(self._context.state.serial(race.index), race.winner.seat, margin)

    def _beaten(self, race: Race, attempt: Attempt) -> Refusal:
        return Refusal("late", margin_ms=self._if_close(race.behind(attempt)))

    def _if_close(self, margin: int) -> int | None:
        return margin if margin <= self._timing.close_call * 1000 else None
