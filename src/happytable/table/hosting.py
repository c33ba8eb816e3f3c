"""The room's commands: who may do what to the seats and the settings."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec.structs import replace

from happytable.core.playthrough import Playthrough
from happytable.core.records import write_record
from happytable.core.types import to_json
from happytable.table import commands as cmd
from happytable.table import seating
from happytable.table.arrangement import Arrangement, Seat, Settings, read_name
from happytable.table.gathering import Gathering
from happytable.table.links import Link
from happytable.table.notices import ClaimInfo, RoomInfo, SeatInfo
from happytable.table.refusals import Refusal
from happytable.table.room import Cleared, Dealt

_FIXED_ONCE_DEALT = frozenset({"options", "first", "pace"})
"""The pace too, because a purchase that has been shown cannot be hidden again."""


class Hosting:
    def __init__(self, gathering: Gathering) -> None:
        self._gathering = gathering
        self._room = gathering.room
        self.host_is_missing = False
        self._claims: dict[str, ClaimInfo] = {}
        self._claims_made = 0
        self.turned_out: list[Link] = []
        """Pages whose last seat the host has taken away, for the table to close."""

    @property
    def _now(self) -> Arrangement:
        return self._room.arrangement

    def _change(self, **changes: Any) -> None:
        self._gathering.record(replace(self._now, **changes))

    # Roles.

    def _present(self, seat: Seat) -> bool:
        return bool(self._gathering.tabs_of(seat.device))

    def _first_person_present(self) -> str | None:
        return next(
            (seat.device for seat in (*self._now.seats, *self._now.waiting) if self._present(seat)), None
        )

    def host(self) -> str:
        """A missing host's role is only lent: hosts often leave just to send the invitation."""
        if not self.host_is_missing:
            return self._now.host
        # Someone alone with bots has nobody to ask for their own seat back.
        return self._first_person_present() or next(iter(self._claims), self._now.host)

    def _may_start(self, link: Link) -> bool:
        """A TV is awkward to click on, so when the host holds no seat the first player may start too."""
        host_plays = any(seat.device == self.host() for seat in self._now.seats)
        return link.device == self.host() or (not host_plays and link.device == self._first_person_present())

    def admits(self, device: str) -> bool:
        return self._now.admitted is None or device in self._now.admitted

    def _expect_host(self, link: Link, or_owner_of: Seat | None = None) -> None:
        if link.device != self.host() and not (or_owner_of and or_owner_of.device == link.device):
            raise Refusal("host_only")

    def _expect_stage(self, *stages: str) -> None:
        if self._room.stage not in stages:
            raise Refusal("not_now")

    def obey(self, link: Link, command: cmd.Command) -> None:
        _HANDLERS[type(command)](self, link, command)

    # Seats.

    def _sit(self, link: Link, command: cmd.Sit) -> None:
        if self._now.admitted is not None and link.device != self.host():
            raise Refusal("locked")
        if link.screen or command.face == "bot":
            raise Refusal("not_now")
        late = self._room.stage != "lobby"
        self._gathering.record(
            seating.with_person(self._now, link.device, command.name, command.face, late=late)
        )

    def _add_bot(self, link: Link, command: cmd.AddBot) -> None:
        self._expect_host(link)
        self._expect_stage("lobby")
        self._gathering.record(seating.with_bot(self._now, command.level))

    def _set_seat(self, link: Link, command: cmd.SetSeat) -> None:
        seat = self._now.seat_with_id(command.seat)
        changes: dict[str, Any] = {
            "name": None if command.name is None else read_name(command.name),
            "face": command.face,
            "bot": command.level,
            "young": command.young,
            "delay_ms": command.delay_ms,
        }
        changes = {field: value for field, value in changes.items() if value is not None}
        self._expect_host(link, or_owner_of=seat if changes.keys() <= {"name", "face"} else None)
        if command.face == "bot" or changes.keys() & ({"bot"} if seat.device else {"name", "face", "young"}):
            raise Refusal("not_now")
        self._gathering.record(self._now.replacing(seat, replace(seat, **changes)))

    def _remove(self, link: Link, command: cmd.Remove) -> None:
        seat = self._now.seat_with_id(command.seat)
        self._expect_host(link, or_owner_of=seat)
        if seat.device == self._now.host != link.device and self._room.stage == "playing":
            raise Refusal("host_only")
        new = seating.without(self._now, seat, dealt_in=self._room.stage != "lobby")
        has_another = any(other.device == seat.device for other in (*new.seats, *new.waiting))
        if seat.device not in (None, link.device) and not has_another:
            if new.admitted and seat.device != new.host:
                new = replace(new, admitted=tuple(device for device in new.admitted if device != seat.device))
            self.turned_out += self._gathering.tabs_of(seat.device)
        self._gathering.record(new)

    def _stand_in(self, link: Link, command: cmd.StandIn) -> None:
        seat = self._now.seat_with_id(command.seat)
        self._expect_host(link, or_owner_of=seat)
        if seat.device is None:
            raise Refusal("not_now")
        if command.on and seat.device != link.device and self._present(seat):
            raise Refusal("seat_in_use")
        self._gathering.record(self._now.replacing(seat, replace(seat, bot="normal" if command.on else None)))

    def _expect_claimable(self, seat: Seat, device: str) -> None:
        """Nobody who has seen one seat's cards may see another's."""
        if seat.device is None or any(device in (each.device, each.left_by) for each in self._now.seats):
            raise Refusal("not_now")
        if self._present(seat):
            raise Refusal("seat_in_use")

    def _claim(self, link: Link, command: cmd.Claim) -> None:
        self._expect_claimable(self._now.seat_with_id(command.seat), link.device)
        self._claims_made += 1
        self._claims[link.device] = ClaimInfo(self._claims_made, command.seat)
        self._gathering.room_changed = True

    def _grant(self, link: Link, command: cmd.Grant) -> None:
        self._expect_host(link)
        device = next((device for device, claim in self._claims.items() if claim.id == command.claim), None)
        if device is None:
            raise Refusal("not_now")
        self._gathering.room_changed = True
        claim = self._claims.pop(device)
        if command.allow:
            seat = self._now.seat_with_id(claim.seat)
            self._expect_claimable(seat, device)
            new = replace(
                self._now, waiting=tuple(each for each in self._now.waiting if each.device != device)
            )
            new = new.replacing(seat, replace(seat, device=device, bot=None))
            self._gathering.record(replace(new, host=device) if new.host == seat.device else new)

    def forget_claims_of_the_absent(self) -> None:
        self._claims = {
            device: claim for device, claim in self._claims.items() if self._gathering.tabs_of(device)
        }

    # The table.

    def _configure(self, link: Link, command: cmd.Configure) -> None:
        self._expect_host(link)
        if command.settings.keys() & _FIXED_ONCE_DEALT:
            self._expect_stage("lobby")
        try:
            settings = msgspec.convert({**to_json(self._now.settings), **command.settings}, Settings)
            settings = replace(settings, options=to_json(self._room.game.read_options(settings.options)))
        except ValueError as error:
            raise Refusal("malformed", why=str(error)[:200]) from None
        if command.settings.get("first") is not None:
            self._now.seat_with_id(command.settings["first"])
        if seating.needs_childrens_deck(self._now) and not settings.options.get("kids"):
            raise Refusal("shared_needs_kids")
        self._change(settings=settings)

    def _lock(self, link: Link, command: cmd.Lock) -> None:
        self._expect_host(link)
        owners = [seat.device for seat in (*self._now.seats, *self._now.waiting) if seat.device]
        here = {self._now.host, *owners, *(each.device for each in self._gathering.links)}
        self._change(admitted=tuple(sorted(here)) if command.on else None)

    def _pause(self, link: Link, command: cmd.Pause) -> None:
        if not self._may_start(link):
            raise Refusal("host_only")
        self._expect_stage("playing")
        self._change(paused=command.on)

    def _start(self, link: Link, command: cmd.Start) -> None:
        if not self._may_start(link):
            raise Refusal("host_only")
        self._expect_stage("lobby", "over")
        room, rng = self._room, self._gathering.rng
        new = seating.ready_to_deal(self._now)
        options = room.game.read_options(new.settings.options)
        setup = room.game.deal(rng, len(new.seats), options, self._first(new))
        deal = write_record(Playthrough(room.game, [seat.name for seat in new.seats], options, setup))
        self._gathering.record(new)
        self._gathering.record(Dealt(f"{rng.getrandbits(80):020x}", room.number + 1, deal))

    def _first(self, new: Arrangement) -> int:
        ids = [seat.id for seat in new.seats]
        if self._room.play is not None:
            # Ids rise clockwise, so this is the next player even if the last one to start has left.
            last = self._now.seats[self._room.play.setup.first].id
            return next((index for index, seat_id in enumerate(ids) if seat_id > last), 0)
        if new.settings.first in ids:
            return ids.index(new.settings.first)
        return self._gathering.rng.randrange(len(ids))

    def _back_to_lobby(self, link: Link, command: cmd.BackToLobby) -> None:
        self._expect_host(link)
        self._expect_stage("playing", "over")
        self._gathering.record(Cleared(self._room.number))
        self._gathering.record(seating.between_games(self._now))

    # What each page is told of the room.

    def describe(self, link: Link) -> RoomInfo:
        room, now, host = self._room, self._now, self.host()
        devices = [seat.device for seat in now.seats if seat.device]

        def info(seat: Seat, delay_ms: int) -> SeatInfo:
            return SeatInfo(
                id=seat.id,
                name=seat.name,
                face=seat.face,
                bot=seat.bot,
                stand_in=bool(seat.bot and seat.device),
                present=seat.device is None or self._present(seat),
                mine=seat.device == link.device and not link.screen,
                host=seat.device == host,
                shared=seat.device is not None and devices.count(seat.device) > 1,
                young=seat.young,
                set_delay_ms=seat.delay_ms,
                delay_ms=delay_ms,
            )

        return RoomInfo(
            code=room.code,
            game=now.game,
            stage=room.stage,
            game_id=room.game_id,
            seats=list(map(info, now.seats, self._gathering.delays_ms)),
            waiting=[info(seat, seat.delay_ms) for seat in now.waiting],
            settings=now.settings,
            relaxed=now.settings.relaxed,
            locked=now.admitted is not None,
            paused=now.paused,
            host=link.device == host,
            may_start=self._may_start(link),
            claims=[claim for device, claim in self._claims.items() if link.device in (host, device)],
        )


_HANDLERS: dict[type[cmd.Command], Callable[[Hosting, Link, Any], None]] = {
    cmd.Sit: Hosting._sit,
    cmd.AddBot: Hosting._add_bot,
    cmd.SetSeat: Hosting._set_seat,
    cmd.Remove: Hosting._remove,
    cmd.StandIn: Hosting._stand_in,
    cmd.Claim: Hosting._claim,
    cmd.Grant: Hosting._grant,
    cmd.Configure: Hosting._configure,
    cmd.Lock: Hosting._lock,
    cmd.Pause: Hosting._pause,
    cmd.Start: Hosting._start,
    cmd.BackToLobby: Hosting._back_to_lobby,
}
