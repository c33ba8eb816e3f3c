"""Who may do what, and when. Each `check` raises Refusal, and changes nothing."""

from happytable.table.connections import Connection
from happytable.table.context import Context
from happytable.table.lobby.hosts import Hosts
from happytable.table.lobby.lobby import Seat
from happytable.table.protocol import commands as cmd
from happytable.table.protocol.notices import Stage
from happytable.table.protocol.refusals import Refusal

MOST_CONNECTIONS = 64


class Permissions:
    def __init__(self, context: Context, hosts: Hosts) -> None:
        self._state = context.state
        self._connections = context.connections
        self._hosts = hosts

    def belongs(self, device: str) -> bool:
        lobby = self._state.lobby
        return device in (lobby.host, *(seat.device for seat in lobby.everyone))

    def may_start(self, device: str) -> bool:
        """A TV is awkward to click on, so when the host holds no seat the first player may start too."""
        host = self._hosts.acting()
        host_plays = any(seat.device == host for seat in self._state.lobby.seats)
        return device == host or (not host_plays and device == self._hosts.first_person_present())

    def check_connecting(self, device: str) -> None:
        admitted = self._state.lobby.admitted
        if admitted is not None and device not in admitted:
            raise Refusal("locked")
        # Watchers cannot crowd out a player.
        if len(self._connections.all) >= MOST_CONNECTIONS * (2 if self.belongs(device) else 1):
            raise Refusal("too_many_connections")

    def check_playing(self, sender: Connection, seat: int) -> None:
        state = self._state
        if state.stage != "playing":
            raise Refusal("late")
        if seat not in state.seats_of(sender) or state.lobby.seats[seat].bot:
            raise Refusal("not_your_seat")
        if state.lobby.paused:
            raise Refusal("paused")

    def check_claiming(self, device: str, seat: Seat) -> None:
        """Nobody who has seen one seat's cards may see another's."""
        has_played = any(device in (each.device, each.left_by) for each in self._state.lobby.seats)
        if seat.device is None or has_played:
            raise Refusal("not_now")
        if self._connections.present(seat.device):
            raise Refusal("seat_in_use")

    def check(self, sender: Connection, command: cmd.Command) -> None:
        """For the lobby's commands. One that is not listed here is the host's alone."""
        device, lobby = sender.device, self._state.lobby
        match command:
            case cmd.Sit():
                self._check_sitting(sender)
            case cmd.Claim(seat=seat):
                self.check_claiming(device, lobby.seat_with_id(seat))
            case cmd.SetSeat(seat=seat, level=None, young=None) if not command.settings:
                self._expect_host(device, or_owner_of=lobby.seat_with_id(seat))
            case cmd.Remove(seat=seat):
                self._check_removing(device, lobby.seat_with_id(seat))
            case cmd.StandIn(seat=seat, on=on):
                self._check_standing_in(device, lobby.seat_with_id(seat), on)
            case cmd.Start() | cmd.Pause():
                if not self.may_start(device):
                    raise Refusal("host_only")
            case _:
                self._expect_host(device)
        if (stages := self._stages_for(command)) and self._state.stage not in stages:
            raise Refusal("not_now")

    def _stages_for(self, command: cmd.Command) -> tuple[Stage, ...] | None:
        match command:
            case cmd.AddBot():
                return ("lobby",)
            case cmd.Configure() if command.settings.keys() & self._state.lobby.settings.FIXED_ONCE_DEALT:
                return ("lobby",)
            case cmd.Start():
                return "lobby", "over"
            case cmd.Pause():
                return ("playing",)
            case cmd.BackToLobby():
                return "playing", "over"
        return None

    def _expect_host(self, device: str, or_owner_of: Seat | None = None) -> None:
        if device != self._hosts.acting() and not (or_owner_of and or_owner_of.device == device):
            raise Refusal("host_only")

    def _check_sitting(self, sender: Connection) -> None:
        if self._state.lobby.admitted is not None and sender.device != self._hosts.acting():
            raise Refusal("locked")
        if sender.screen:
            raise Refusal("not_now")

    def _check_removing(self, device: str, seat: Seat) -> None:
        self._expect_host(device, or_owner_of=seat)
        # An acting host cannot take the real host's cards away.
        if seat.device == self._state.lobby.host != device and self._state.stage == "playing":
            raise Refusal("host_only")

    def _check_standing_in(self, device: str, seat: Seat, on: bool) -> None:
        self._expect_host(device, or_owner_of=seat)
        if seat.device is None:
            raise Refusal("not_now")
        if on and seat.device != device and self._connections.present(seat.device):
            raise Refusal("seat_in_use")
