"""What each of the lobby's commands does, once permissions.py has allowed it."""

from collections.abc import Callable, Collection
from typing import Any

from msgspec.structs import replace

from happytable.table.connections import Connection, public_id
from happytable.table.context import Context
from happytable.table.dealing import deal
from happytable.table.lobby import seats, switching
from happytable.table.lobby.lobby import MAX_REMOVED, MAX_WELCOME, Lobby, Removed, Seat, next_clockwise
from happytable.table.log import Cleared
from happytable.table.management.claims import Claim, Claims
from happytable.table.management.permissions import Permissions
from happytable.table.management.presence import Presence
from happytable.table.management.scorekeeper import Scorekeeper
from happytable.table.options import changed, checked_options
from happytable.table.protocol import commands as cmd
from happytable.table.protocol.choices import ScreenSize
from happytable.table.protocol.refusals import AnyRefusal, Reason, Refusal


class LobbyCommands:
    def __init__(
        self,
        context: Context,
        presence: Presence,
        claims: Claims,
        permissions: Permissions,
        scorekeeper: Scorekeeper,
    ) -> None:
        self._context = context
        self._state = context.state
        self._write = context.log.write
        self._presence = presence
        self._claims = claims
        self._permissions = permissions
        self._scorekeeper = scorekeeper

    @property
    def _lobby(self) -> Lobby:
        return self._state.lobby

    def obey(self, sender: Connection, command: cmd.Command) -> None:
        """Raises a refusal."""
        self._permissions.check(sender, command)
        _HANDLERS[type(command)](self, sender.device, command)

    def _check(self, new: Lobby) -> None:
        """A window that shrinks can leave the lobby at fault. That holds up nothing but the next deal."""
        if _fault(new) not in (None, _fault(self._lobby)):
            new.check()

    def _check_moving(self, new: Lobby) -> None:
        """For seats that change device. Only a game in play cannot be fitted to them."""
        self._check(new if self._state.stage == "playing" else new.fitted())

    def _reseat(self, new: Lobby) -> None:
        """A game that has been dealt keeps its settings."""
        if self._state.stage == "lobby":
            new = seats.fitted(new)
        self._write(seats.with_opposition(new) if self._state.stage == "playing" else new)

    # Seats.

    def _sit(self, device: str, command: cmd.Sit) -> None:
        if command.face == "bot":
            raise Refusal("not_now")
        late = seats.with_person(self._lobby, device, command.name, command.face, command.colour)
        late = late.with_screen_size(device, command.screen_size)
        seated = seats.between_games(late)
        # Settings that the seats call for are changed only for someone who could have changed them anyway.
        self._check(seated.fitted() if device == self._presence.acting_host() else seated)
        self._reseat(seated if self._state.stage == "lobby" else late)

    def _resize(self, device: str, command: cmd.Resize) -> None:
        self._reseat(self._lobby.with_screen_size(device, command.screen_size))

    def _add_bot(self, device: str, command: cmd.AddBot) -> None:
        if command.own_bot is None:
            self._reseat(seats.with_bot(self._lobby, command.level, command.name))
        elif command.own_bot in (self._context.own_bots or ()):
            self._write(seats.with_own_bot(self._lobby, command.own_bot))
        else:
            raise Refusal("not_now")

    def _set_seat(self, device: str, command: cmd.SetSeat) -> None:
        seat = self._lobby.seat_with_id(command.seat)
        personal = [command.name, command.face, command.colour, command.young]
        if command.face == "bot" or (not seat.device and any(each is not None for each in personal)):
            raise Refusal("not_now")
        new = seats.with_identity(self._lobby, seat, command.name, command.face)
        young = seat.young if command.young is None else command.young
        new = changed(new, command.settings, seat.SETTINGS)
        new = replace(new, young=young, skill=command.skill or seat.skill)
        lobby = self._lobby.replacing(seat, new)
        if command.colour:
            lobby = seats.with_colour(lobby, new, command.colour)
        self._reseat(lobby)

    def _remove(self, device: str, command: cmd.Remove) -> None:
        seat = self._lobby.seat_with_id(command.seat)
        new = self._given_back(seat) or seats.without(self._lobby, seat, self._state.stage)
        if seat.device and seat.device != device and not new.belongs(seat.device):
            # A seat that goes back to its last holder keeps its name, which was never the claimant's.
            new = self._with_removed(new, Removed(seat.device, None if seat.held_before else seat.name))
        self._reseat(new)

    def _given_back(self, seat: Seat) -> Lobby | None:
        """The lobby with a claimed seat returned to its last holder, or None if that cannot be done."""
        if not seat.held_before:
            return None
        holder = seat.held_before[-1]
        new = seats.taken_back(self._lobby, seat, holder)
        try:
            self._check_moving(new)
        except AnyRefusal:
            return None
        awaited = self._state.stage == "playing" and not self._context.connections.present(holder)
        return seats.with_stand_in(new, new.seat_with_id(seat.id), awaited)

    def _stand_in(self, device: str, command: cmd.StandIn) -> None:
        self._write(seats.with_stand_in(self._lobby, self._lobby.seat_with_id(command.seat), command.on))

    # Claims.

    def refuse_outdated_claims(self) -> None:
        """Only a person grants a claim. One that nobody is here to answer waits."""
        for claim in self._claims.open:
            wanted = [seat for seat in self._lobby.everyone if seat.id in claim.seats]
            if not (wanted and self._permissions.may_claim(claim.device, wanted)):
                self._claims.close(claim, granted=False)

    def _claim(self, device: str, command: cmd.Claim) -> None:
        self._check_moving(self._handed_over(command.seats, device, command.screen_size))
        self._claims.add(device, tuple(command.seats), command.screen_size)

    def _grant(self, device: str, command: cmd.Grant) -> None:
        claim = self._claims.find(command.claim)
        if claim is None:
            raise Refusal("not_now")
        if command.allow:
            self._hand_over(claim)
        else:
            self._claims.close(claim, granted=False)

    def _hand_over(self, claim: Claim) -> None:
        new = self._handed_over(claim.seats, claim.device, claim.screen_size)
        self._check_moving(new)
        self._claims.close(claim, granted=True)
        self._reseat(new)

    def _handed_over(self, ids: Collection[int], device: str, screen_size: ScreenSize) -> Lobby:
        new = self._lobby
        for seat in self._lobby.everyone:
            if seat.id in ids:
                new = seats.handed_to(new, seat, device)
        return new.with_screen_size(device, screen_size)

    def _take_back(self, device: str, command: cmd.TakeBack) -> None:
        new = seats.taken_back(self._lobby, self._lobby.seat_with_id(command.seat), device)
        self._check_moving(new)
        self._reseat(new)

    # Keeping order.

    def _remove_watcher(self, device: str, command: cmd.RemoveWatcher) -> None:
        connected = (each.device for each in self._context.connections.all)
        watcher = next((each for each in connected if public_id(each) == command.watcher), None)
        if watcher is None or not self._lobby.is_watcher(watcher):
            raise Refusal("not_now")
        self._write(self._with_removed(seats.without_rights(self._lobby, watcher), Removed(watcher, None)))

    def _with_removed(self, lobby: Lobby, removed: Removed) -> Lobby:
        connections = self._context.connections
        for page in connections.of(removed.device):
            connections.hang_up(page, Refusal("removed"))
        admitted = lobby.admitted and tuple(each for each in lobby.admitted if each != removed.device)
        holders = (each for seat in lobby.everyone for each in seat.holders)
        lobby = _welcoming(lobby, [lobby.host, *holders, *(page.device for page in connections.all)])
        return replace(
            lobby,
            removed=(*lobby.removed, removed)[-MAX_REMOVED:],
            admitted=admitted,
            welcome=tuple(each for each in lobby.welcome if each != removed.device),
        )

    def _admit(self, device: str, command: cmd.Admit) -> None:
        knocking = (page.device for page in self._context.connections.outside)
        newcomer = next((each for each in knocking if public_id(each) == command.watcher), None)
        if newcomer is None:
            raise Refusal("not_now")
        if command.allow:
            self._write(_welcoming(self._lobby, [newcomer]))
        else:
            self._write(self._with_removed(self._lobby, Removed(newcomer, None)))

    def _let_back(self, device: str, command: cmd.LetBack) -> None:
        lobby = self._lobby
        back = [each for each in lobby.removed if public_id(each.device) == command.watcher]
        admitted = lobby.admitted and (*lobby.admitted, *(each.device for each in back))
        removed = tuple(each for each in lobby.removed if each not in back)
        welcome = _welcoming(lobby, [each.device for each in back]).welcome if removed else ()
        self._write(replace(lobby, removed=removed, admitted=admitted, welcome=welcome))

    def _make_host(self, device: str, command: cmd.MakeHost) -> None:
        host = self._lobby.seat_with_id(command.seat).device
        if host is None or not self._context.connections.present(host):
            raise Refusal("not_now")
        self._write(replace(self._lobby, host=host))

    # The table.

    def _configure(self, device: str, command: cmd.Configure) -> None:
        old = self._lobby.settings
        settings = changed(old, command.settings, old.__struct_fields__)
        options = checked_options(self._state.rules, old.options | settings.options)
        if command.settings.get("first") is not None:
            self._lobby.seat_with_id(command.settings["first"])
        new = replace(self._lobby, settings=replace(settings, options=options))
        self._check(new)
        self._reseat(seats.with_only_rivals(new) if command.settings.keys() & {"level", "strength"} else new)

    def _for_a_child(self, device: str, command: cmd.ForAChild) -> None:
        self._reseat(switching.for_a_child(self._lobby, command.on))

    def _set_house_rules(self, device: str, command: cmd.SetHouseRules) -> None:
        asked = self._lobby.settings.options | command.options
        options = {name: value for name, value in asked.items() if value is not None}
        new = self._lobby.with_options(checked_options(self._state.rules, options))
        self._check(new)
        self._write(new)

    def _change_game(self, device: str, command: cmd.ChangeGame) -> None:
        log_format = self._state.formats.get(command.game)
        if log_format is None:
            raise Refusal("no_such_game")
        new = switching.for_game(seats.between_games(self._with_last_game()), command.game, log_format.lobby)
        if command.game not in (self._lobby.game, *self._lobby.shelved):
            settable = set(new.settings.__struct_fields__) - {"options", "first"}
            new = replace(new, settings=changed(new.settings, command.settings, settable))
        new = seats.fitted(new)
        new.check()
        self._return_to_lobby(new)

    def _lock(self, device: str, command: cmd.Lock) -> None:
        connections = self._context.connections
        here = {self._lobby.host, *(each.device for each in connections.all)}
        for page in connections.outside if command.on else ():
            connections.hang_up(page, Refusal("locked"))
        self._write(replace(self._lobby, admitted=tuple(sorted(here)) if command.on else None))

    def _pause(self, device: str, command: cmd.Pause) -> None:
        self._write(replace(self._lobby, paused=command.on))

    def _start(self, device: str, command: cmd.Start) -> None:
        present = self._context.connections.present
        new = seats.ready_to_deal(
            self._with_fresh_company(self._with_last_game()),
            lambda seat: command.stand_ins and not present(seat.device),
        )
        first = self._first(new)
        dealt = deal(self._state.rules, new, first, self._state.number + 1, self._context.rng)
        self._scorekeeper.move_on()
        self._write(replace(new, last_first=first))
        self._write(dealt)
        self._context.log.rewrite()

    def _with_fresh_company(self, lobby: Lobby) -> Lobby:
        """In a rematch for one player, the rival who came last makes way, unless the evening is a contest."""
        played = self._state.playthrough
        if played is None or not _has_one_person(lobby) or self._state.evening.target:
            return lobby
        result = played.state.result
        losers = [
            n
            for n, seat in enumerate(lobby.seats)
            if seat.usual_level and not seat.left_by and n not in result.winners
        ]
        last = min(losers, key=result.scores.__getitem__, default=None)
        return lobby if last is None else seats.with_a_new_rival(lobby, lobby.seats[last])

    def _first(self, new: Lobby) -> int:
        """The id of the seat that starts."""
        ids = [seat.id for seat in new.seats]
        if (by_the_rules := new.who_must_start()) is not None:
            return by_the_rules
        if self._state.playthrough is not None:
            last = self._state.playthrough.setup.first
            # A lone player's rivals come and go, so there the turn goes by chair.
            return (
                ids[(last + 1) % len(ids)]
                if _has_one_person(new)
                else next_clockwise(ids, self._lobby.seats[last].id)
            )
        if new.settings.first in ids:
            return new.settings.first
        return self._context.rng.choice(ids)

    def _back_to_lobby(self, device: str, command: cmd.BackToLobby) -> None:
        self._return_to_lobby(seats.fitted(seats.between_games(self._with_last_game())))

    def _return_to_lobby(self, new: Lobby) -> None:
        self._scorekeeper.move_on()
        self._write(Cleared(self._state.number))
        self._write(new)
        self._context.log.rewrite()

    def _with_last_game(self) -> Lobby:
        finished = self._state.stage == "over"
        return replace(self._lobby, last_game=self._state.game_id) if finished else self._lobby

    # The evening.

    def _set_target(self, device: str, command: cmd.SetTarget) -> None:
        self._scorekeeper.set_target(command.wins)

    def _end_evening(self, device: str, command: cmd.EndEvening) -> None:
        self._scorekeeper.end_evening()

    def _new_evening(self, device: str, command: cmd.NewEvening) -> None:
        self._scorekeeper.new_evening()


def _has_one_person(lobby: Lobby) -> bool:
    return sum(seat.face != "bot" for seat in lobby.everyone) == 1


def _fault(lobby: Lobby) -> Reason | None:
    try:
        lobby.check()
    except AnyRefusal as refusal:
        return refusal.reason
    return None


def _welcoming(lobby: Lobby, devices: list[str]) -> Lobby:
    earlier = (each for each in lobby.welcome if each not in devices)
    return replace(lobby, welcome=(*earlier, *dict.fromkeys(devices))[-MAX_WELCOME:])


_HANDLERS: dict[type[cmd.Command], Callable[[LobbyCommands, str, Any], None]] = {
    cmd.Sit: LobbyCommands._sit,
    cmd.Resize: LobbyCommands._resize,
    cmd.AddBot: LobbyCommands._add_bot,
    cmd.SetSeat: LobbyCommands._set_seat,
    cmd.Remove: LobbyCommands._remove,
    cmd.StandIn: LobbyCommands._stand_in,
    cmd.Claim: LobbyCommands._claim,
    cmd.Grant: LobbyCommands._grant,
    cmd.TakeBack: LobbyCommands._take_back,
    cmd.RemoveWatcher: LobbyCommands._remove_watcher,
    cmd.Admit: LobbyCommands._admit,
    cmd.LetBack: LobbyCommands._let_back,
    cmd.MakeHost: LobbyCommands._make_host,
    cmd.Configure: LobbyCommands._configure,
    cmd.ForAChild: LobbyCommands._for_a_child,
    cmd.SetHouseRules: LobbyCommands._set_house_rules,
    cmd.ChangeGame: LobbyCommands._change_game,
    cmd.Lock: LobbyCommands._lock,
    cmd.Pause: LobbyCommands._pause,
    cmd.Start: LobbyCommands._start,
    cmd.BackToLobby: LobbyCommands._back_to_lobby,
    cmd.SetTarget: LobbyCommands._set_target,
    cmd.EndEvening: LobbyCommands._end_evening,
    cmd.NewEvening: LobbyCommands._new_evening,
}
