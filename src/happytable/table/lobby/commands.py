"""What each of the lobby's commands does, once permissions.py has allowed it."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from happytable.core.playthrough import Playthrough
from happytable.core.records import write_record
from happytable.core.types import to_json
from happytable.core.words import quote
from happytable.table.connections import Connection
from happytable.table.context import Context
from happytable.table.lobby import seats
from happytable.table.lobby.hosts import Hosts
from happytable.table.lobby.lobby import Lobby
from happytable.table.lobby.permissions import Permissions
from happytable.table.log import Cleared, Dealt
from happytable.table.protocol import commands as cmd
from happytable.table.protocol.refusals import Refusal

Changed = TypeVar("Changed", bound=msgspec.Struct)


class LobbyCommands:
    def __init__(self, context: Context, hosts: Hosts, permissions: Permissions) -> None:
        self._context = context
        self._state = context.state
        self._write = context.log.write
        self._hosts = hosts
        self._permissions = permissions

    @property
    def _lobby(self) -> Lobby:
        return self._state.lobby

    def obey(self, sender: Connection, command: cmd.Command) -> None:
        """Raises a refusal."""
        self._permissions.check(sender, command)
        _HANDLERS[type(command)](self, sender.device, command)

    # Seats.

    def _sit(self, device: str, command: cmd.Sit) -> None:
        if command.face == "bot":
            raise Refusal("not_now")
        late = self._state.stage != "lobby"
        self._write(seats.with_person(self._lobby, device, command.name, command.face, late=late))

    def _add_bot(self, device: str, command: cmd.AddBot) -> None:
        self._write(seats.with_bot(self._lobby, command.level))

    def _set_seat(self, device: str, command: cmd.SetSeat) -> None:
        seat = self._lobby.seat_with_id(command.seat)
        changes: dict[str, Any] = {
            "name": None if command.name is None else seats.read_name(command.name),
            "face": command.face,
            "bot": command.level,
            "young": command.young,
        }
        changes = {field: value for field, value in changes.items() if value is not None}
        if command.face == "bot" or changes.keys() & ({"bot"} if seat.device else {"name", "face", "young"}):
            raise Refusal("not_now")
        new = replace(_changed(seat, command.settings, seat.SETTINGS), **changes)
        self._write(self._lobby.replacing(seat, new))

    def _remove(self, device: str, command: cmd.Remove) -> None:
        seat = self._lobby.seat_with_id(command.seat)
        new = seats.without(self._lobby, seat, dealt_in=self._state.stage != "lobby")
        has_another = any(other.device == seat.device for other in new.everyone)
        if seat.device not in (None, device) and not has_another:
            if new.admitted and seat.device != new.host:
                new = replace(new, admitted=tuple(each for each in new.admitted if each != seat.device))
            for tab in self._context.connections.tabs_of(seat.device):
                self._context.connections.hang_up(tab, Refusal("removed"))
        self._write(new)

    def _stand_in(self, device: str, command: cmd.StandIn) -> None:
        seat = self._lobby.seat_with_id(command.seat)
        self._write(self._lobby.replacing(seat, replace(seat, bot="normal" if command.on else None)))

    def _claim(self, device: str, command: cmd.Claim) -> None:
        self._hosts.add_claim(device, command.seat)

    def _grant(self, device: str, command: cmd.Grant) -> None:
        claim = self._hosts.take_claim(command.claim)
        if claim is None:
            raise Refusal("not_now")
        if command.allow:
            claimant, seat = claim[0], self._lobby.seat_with_id(claim[1])
            self._permissions.check_claiming(claimant, seat)
            self._write(seats.handed_to(self._lobby, seat, claimant))

    # The table.

    def _configure(self, device: str, command: cmd.Configure) -> None:
        old = self._lobby.settings
        settings = _changed(old, command.settings, old.__struct_fields__)
        try:
            settings = replace(settings, options=to_json(self._state.rules.read_options(settings.options)))
        except ValueError as error:
            raise Refusal("malformed", why=str(error)[:200]) from None
        if command.settings.get("first") is not None:
            self._lobby.seat_with_id(command.settings["first"])
        new = replace(self._lobby, settings=settings)
        new.check()
        self._write(new)

    def _lock(self, device: str, command: cmd.Lock) -> None:
        owners = [seat.device for seat in self._lobby.everyone if seat.device]
        here = {self._lobby.host, *owners, *(each.device for each in self._context.connections.all)}
        self._write(replace(self._lobby, admitted=tuple(sorted(here)) if command.on else None))

    def _pause(self, device: str, command: cmd.Pause) -> None:
        self._write(replace(self._lobby, paused=command.on))

    def _start(self, device: str, command: cmd.Start) -> None:
        rules, rng = self._state.rules, self._context.rng
        new = seats.ready_to_deal(self._lobby)
        options = rules.read_options(new.settings.options)
        setup = rules.deal(rng, len(new.seats), options, self._first(new))
        deal = write_record(Playthrough(rules, [seat.name for seat in new.seats], options, setup))
        self._write(new)
        self._write(Dealt(f"{rng.getrandbits(80):020x}", self._state.number + 1, deal))

    def _first(self, new: Lobby) -> int:
        ids = [seat.id for seat in new.seats]
        if self._state.playthrough is not None:
            # Ids rise clockwise, so this is the next player even if the last one to start has left.
            last = self._lobby.seats[self._state.playthrough.setup.first].id
            return next((index for index, seat_id in enumerate(ids) if seat_id > last), 0)
        if new.settings.first in ids:
            return ids.index(new.settings.first)
        return self._context.rng.randrange(len(ids))

    def _back_to_lobby(self, device: str, command: cmd.BackToLobby) -> None:
        self._write(Cleared(self._state.number))
        self._write(seats.between_games(self._lobby))


def _changed(old: Changed, changes: dict[str, Any], settable: Collection[str]) -> Changed:
    try:
        for name in changes:
            if name not in settable:
                raise ValueError(f"this game has no setting {quote(name)}")
        return msgspec.convert({**to_json(old), **changes}, type(old))
    except ValueError as error:
        raise Refusal("malformed", why=str(error)[:200]) from None


_HANDLERS: dict[type[cmd.Command], Callable[[LobbyCommands, str, Any], None]] = {
    cmd.Sit: LobbyCommands._sit,
    cmd.AddBot: LobbyCommands._add_bot,
    cmd.SetSeat: LobbyCommands._set_seat,
    cmd.Remove: LobbyCommands._remove,
    cmd.StandIn: LobbyCommands._stand_in,
    cmd.Claim: LobbyCommands._claim,
    cmd.Grant: LobbyCommands._grant,
    cmd.Configure: LobbyCommands._configure,
    cmd.Lock: LobbyCommands._lock,
    cmd.Pause: LobbyCommands._pause,
    cmd.Start: LobbyCommands._start,
    cmd.BackToLobby: LobbyCommands._back_to_lobby,
}
