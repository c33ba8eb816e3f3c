"""Who may do what, and when. Each `check` raises Refusal, and changes nothing.

There are three ranks. The host may do anything. An acting host may run the evening, but may do nothing
to a seat or a game in progress that the host cannot undo on returning. When the host is only a big screen,
the first player present may keep the evening going. In a class, no player has any rank.
"""

from collections.abc import Sequence

from happytable.table.connections import Connection, public_id
from happytable.table.context import Context
from happytable.table.lobby.lobby import MAX_REMOVED, Seat
from happytable.table.management.presence import Presence
from happytable.table.protocol import commands as cmd
from happytable.table.protocol.notices import Stage
from happytable.table.protocol.refusals import Refusal

MAX_CONNECTIONS = 64
MAX_HOLDERS = 16
"""Every holder of a seat is stored, so their number needs a limit."""


class Permissions:
    def __init__(self, context: Context, presence: Presence) -> None:
        self._state = context.state
        self._connections = context.connections
        self._presence = presence

    def may_run(self, device: str) -> bool:
        """Whether it may start, pause, choose what is played next, and answer claims and knocks."""
        presence = self._presence
        return device == presence.acting_host() or (
            presence.host_is_a_screen and device == presence.first_player_present()
        )

    def may_claim(self, device: str, seats: Sequence[Seat]) -> bool:
        """Whoever has seen one seat's cards may see only those of the seats that shared its device."""
        if self._state.lobby.in_class:
            return False
        known = [seat for seat in self._state.lobby.seats if seat.known_to(device)]
        return len({seat.first_holder for seat in (*known, *seats)}) == 1 and all(
            seat.device
            and not self._connections.present(seat.device)
            and device not in seat.holders
            and len(seat.holders + seat.seen_by) < MAX_HOLDERS
            for seat in seats
        )

    def check_connecting(self, device: str) -> None:
        lobby = self._state.lobby
        # Neither a lock nor a crowd of watchers keeps anyone from their seat.
        if lobby.belongs(device):
            return
        if any(each.device == device for each in lobby.removed):
            raise Refusal("removed")
        if lobby.admitted is not None and device not in lobby.admitted:
            raise Refusal("locked")
        if len(self._connections.open) >= MAX_CONNECTIONS:
            raise Refusal("too_many_connections")

    def check_playing(self, sender: Connection, seat: int) -> None:
        state = self._state
        if state.stage != "playing":
            raise Refusal("late")
        if seat not in state.seats_of(sender) or state.lobby.seats[seat].bot:
            raise Refusal("not_your_seat")
        if state.lobby.paused:
            raise Refusal("paused")

    def check_speaking(self, sender: Connection, seat_id: int) -> None:
        if sender.screen or self._state.lobby.seat_with_id(seat_id).device != sender.device:
            raise Refusal("not_your_seat")

    def check(self, sender: Connection, command: cmd.Command) -> None:
        """Check one of the lobby's commands."""
        if self._state.lobby.in_class or not self._has_the_rank(sender.device, command):
            raise Refusal("host_only")
        if (stages := self._stages_for(command)) and self._state.stage not in stages:
            raise Refusal("not_now")
        lobby = self._state.lobby
        match command:
            case cmd.SetSeat(seat=seat) if command.skill and lobby.seat_with_id(seat).device != sender.device:
                raise Refusal("not_your_seat")
            case cmd.Sit() | cmd.Resize() | cmd.Claim() | cmd.TakeBack() if sender.screen:
                raise Refusal("not_now")
            case cmd.Sit() if lobby.admitted is not None and sender.device != self._presence.acting_host():
                raise Refusal("locked")
            case cmd.Resize() if not lobby.screen_size(sender.device):
                raise Refusal("not_your_seat")
            case cmd.Claim(seats=seats):
                self._check_claiming(sender.device, list(map(lobby.seat_with_id, seats)))
            case cmd.TakeBack(seat=seat) if sender.device not in lobby.seat_with_id(seat).held_before:
                raise Refusal("not_your_seat")
            case cmd.StandIn(seat=seat, on=on):
                self._check_standing_in(sender.device, lobby.seat_with_id(seat), on)

    def _has_the_rank(self, device: str, command: cmd.Command) -> bool:
        """A command that is not listed here is the host's alone."""
        lobby, stage, acting = self._state.lobby, self._state.stage, device == self._presence.acting_host()
        if device == lobby.host:
            return True
        match command:
            case cmd.Sit() | cmd.Resize() | cmd.Claim() | cmd.TakeBack():
                return True
            case cmd.Start() | cmd.Pause() | cmd.Grant():
                return self.may_run(device)
            case cmd.Admit(allow=allow):
                return self.may_run(device) and (allow or len(lobby.removed) < MAX_REMOVED)
            case cmd.StandIn(seat=seat):
                return lobby.seat_with_id(seat).device == device or self.may_run(device)
            case cmd.SetSeat(seat=seat):
                identity = any(each is not None for each in (command.name, command.face, command.colour))
                # A seat that is only lent keeps its owner's name.
                own = lobby.seat_with_id(seat).holders == (device,)
                runs = self.may_run(device) or (own and command.young is None)
                return runs and (own or not identity) and (self.may_run(device) or not command.settings)
            case cmd.Remove(seat=seat):
                holder = lobby.seat_with_id(seat).device
                return holder == device or (acting and holder is None and stage == "lobby")
            case cmd.BackToLobby():
                return self.may_run(device) and stage != "playing"
            case cmd.RemoveWatcher(watcher=watcher):
                # The host could restore neither a right to a seat, nor a removal that was forgotten.
                holders = (public_id(each) for seat in lobby.everyone for each in seat.holders)
                return acting and watcher not in holders and len(lobby.removed) < MAX_REMOVED
            case cmd.AddBot() | cmd.Lock():
                return acting
            case (
                cmd.ForAChild()
                | cmd.Configure()
                | cmd.SetHouseRules()
                | cmd.ChangeGame()
                | cmd.SetTarget()
                | cmd.EndEvening()
                | cmd.NewEvening()
            ):
                return self.may_run(device)
        return False

    def _stages_for(self, command: cmd.Command) -> tuple[Stage, ...] | None:
        match command:
            case cmd.AddBot() | cmd.ForAChild() | cmd.SetHouseRules():
                return ("lobby",)
            # Someone who plays alone never waits in a lobby, and has nobody to confuse.
            case cmd.SetSeat() if command.colour and self._has_company():
                return ("lobby",)
            case cmd.SetSeat(seat=seat) if command.skill and self._is_dealt_in(seat):
                return "lobby", "over"
            case cmd.Configure() if command.settings.keys() & self._state.lobby.settings.FIXED_ONCE_DEALT:
                return ("lobby",)
            case cmd.Start() | cmd.ChangeGame() | cmd.SetTarget() | cmd.EndEvening() | cmd.NewEvening():
                return "lobby", "over"
            case cmd.Pause():
                return ("playing",)
            case cmd.BackToLobby():
                return "playing", "over"
        return None

    def _check_claiming(self, device: str, seats: list[Seat]) -> None:
        if any(self._connections.present(seat.device) for seat in seats):
            raise Refusal("seat_in_use")
        if not self.may_claim(device, seats):
            raise Refusal("not_now")

    def _check_standing_in(self, device: str, seat: Seat, on: bool) -> None:
        if seat.device is None:
            raise Refusal("not_now")
        if on and seat.device != device and self._connections.present(seat.device):
            raise Refusal("seat_in_use")

    def _has_company(self) -> bool:
        return sum(seat.device is not None for seat in self._state.lobby.everyone) > 1

    def _is_dealt_in(self, seat_id: int) -> bool:
        return any(seat.id == seat_id for seat in self._state.lobby.seats)
