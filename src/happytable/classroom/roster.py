"""Who is in the class, and which device each pupil is on."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from happytable.classroom import commands as cmd
from happytable.classroom.context import Context
from happytable.classroom.grouping import Grouping
from happytable.classroom.limits import MAX_NAME_LENGTH, MAX_PUPILS, MAX_PUPILS_PER_DEVICE
from happytable.classroom.log import Pupil, Removed
from happytable.classroom.notices import Door
from happytable.classroom.refusals import ClassRefusal
from happytable.classroom.rushes import Rushes
from happytable.classroom.teachers import Teachers
from happytable.table.lobby.names import read_name
from happytable.table.protocol.refusals import Refusal


class Claim(NamedTuple):
    """A device's claim to a number that is not free. It lasts while the device is connected."""

    id: int
    device: str
    asked: cmd.Join


def optional_name(given: str) -> str:
    return read_name(given, MAX_NAME_LENGTH) if given.strip() else ""


class Roster:
    def __init__(self, context: Context, teachers: Teachers, grouping: Grouping, rushes: Rushes) -> None:
        self._state, self._log, self._connections = context.state, context.log, context.connections
        self._teachers, self._grouping, self._rushes = teachers, grouping, rushes
        # Ids start at random, so that an answer sent before a restart cannot match a new claim.
        self._ids = count(context.environment.rng.randrange(2**30))
        self.claims: tuple[Claim, ...] = ()
        self.refused: frozenset[str] = frozenset()
        """The devices whose last claim the teacher turned down."""

    @property
    def door(self) -> Door:
        if self._state.settings.closed:
            return "closed"
        return "open" if self._teachers.attending else "no_teacher"

    def pupil(self, pupil_id: int, device: str | None = None) -> Pupil:
        """If a device is given, the pupil must be on it."""
        pupil = self._state.pupils.get(pupil_id)
        if pupil is None or device not in (None, pupil.device):
            raise ClassRefusal("no_such_pupil")
        return pupil

    # Pupils' commands.

    def join(self, device: str, asked: cmd.Join) -> None:
        if asked.face == "bot" or device in self._teachers:
            raise Refusal("not_now")
        if self.door != "open":
            raise ClassRefusal("door_closed")
        optional_name(asked.name)
        holder = self._state.numbered(asked.number)
        if not (holder and holder.device == device):
            self._check_room(device, holder is None)
        self.withdraw(device)
        if holder and holder.device != device and not self._is_free(holder):
            self.claims += (Claim(next(self._ids), device, asked),)
        else:
            self._seat(device, asked)

    def withdraw(self, device: str) -> None:
        self.claims = tuple(claim for claim in self.claims if claim.device != device)
        self.refused -= {device}

    def leave(self, device: str, pupil_id: int) -> None:
        """This corrects a wrong number. It is refused whenever the pupil could not simply choose again."""
        pupil = self.pupil(pupil_id, device)
        if self.door != "open":
            raise ClassRefusal("door_closed")
        if self._state.activity.doing == "round":
            raise Refusal("not_now")
        # Otherwise a child could leave a rude name on a classmate's number.
        if pupil.named_by == device:
            self._log.change_pupil(pupil, name="")
        self.free(pupil)

    # The teacher's commands.

    def grant(self, claim_id: int, allow: bool) -> None:
        claim = next((claim for claim in self.claims if claim.id == claim_id), None)
        if claim is None:
            raise Refusal("not_now")
        self.withdraw(claim.device)
        if allow:
            self._check_room(claim.device, self._state.numbered(claim.asked.number) is None)
            self._seat(claim.device, claim.asked)
        else:
            self.refused |= {claim.device}

    def add_list(self, listed: Sequence[cmd.ListedPupil]) -> None:
        names = {each.number: optional_name(each.name) for each in listed}
        if len(names.keys() | {pupil.number for pupil in self._state.pupils.values()}) > MAX_PUPILS:
            raise ClassRefusal("class_full", most=MAX_PUPILS)
        for number, name in names.items():
            pupil = self._state.numbered(number) or self._new(number)
            self._log.change_pupil(pupil, name=name or pupil.name, listed=True, named_by="")
        self._log.change_settings(has_list=True)

    def edit(self, pupil: Pupil, number: int, name: str) -> None:
        holder, name = self._state.numbered(number), optional_name(name)
        if holder is None or holder is pupil:
            self._log.change_pupil(pupil, number=number, name=name, listed=True, named_by="")
        elif pupil.device and not holder.device:
            self._hand_over(pupil, holder, name)
        else:
            raise ClassRefusal("number_taken", number=number)
        self._grant_what_is_free()

    def _hand_over(self, old: Pupil, new: Pupil, name: str) -> None:
        """Move the device and its runs to `new`. `name` is still `old`'s, unless the teacher typed it."""
        own = old.name if old.named_by == old.device else ""
        if name == old.name:
            name = (own or new.name) if new.named_by else (new.name or own)
        self._log.change_pupil(new, name=name, named_by="", face=old.face, device=old.device, group=old.group)
        self._log.change_pupil(old, name="" if own else old.name)
        self._rushes.hand_over(old, new)
        seatings = list(self._state.seatings.values())
        if not any(new.id in seating.players for seating in seatings):
            for seating in (each for each in seatings if old.id in each.players):
                players = tuple(new.id if each == old.id else each for each in seating.players)
                self._log.write(replace(seating, players=players))
        self._release(old)

    def free(self, pupil: Pupil) -> None:
        self._release(pupil)
        self._grouping.follow_the_roster()
        self._grant_what_is_free()

    def remove(self, pupil: Pupil) -> None:
        self._log.write(Removed(pupil.id))
        self._grouping.follow_the_roster()
        self._grant_what_is_free()

    def free_everyone(self) -> None:
        """A school's tablets are in other hands in the next period."""
        self.claims, self.refused = (), frozenset()
        for pupil in self._state.by_number():
            self._log.change_pupil(pupil, wins=0, named_by="")
            self._release(pupil)

    def free_device(self, device: str) -> None:
        self.withdraw(device)
        for pupil in self._state.on(device):
            self.free(pupil)

    def follow_connections(self) -> None:
        for device in (*(claim.device for claim in self.claims), *self.refused):
            if device in self._teachers or not self._connections.present(device):
                self.withdraw(device)

    def _is_free(self, pupil: Pupil) -> bool:
        """Whether anyone may take the number. With a rush to carry on, that is for the teacher to say."""
        return pupil.device is None and not self._rushes.has_unfinished(pupil)

    def _check_room(self, device: str, is_new: bool) -> None:
        if len(self._state.on(device)) >= MAX_PUPILS_PER_DEVICE:
            raise ClassRefusal("device_full", most=MAX_PUPILS_PER_DEVICE)
        if is_new and len(self._state.pupils) >= MAX_PUPILS:
            raise ClassRefusal("class_full", most=MAX_PUPILS)

    def _new(self, number: int) -> Pupil:
        pupil = Pupil(self._state.settings.pupils_made + 1, number)
        self._log.change_settings(pupils_made=pupil.id)
        self._log.write(pupil)
        return pupil

    def _seat(self, device: str, asked: cmd.Join) -> None:
        pupil = self._state.numbered(asked.number) or self._new(asked.number)
        group = next((each.group for each in self._state.on(device) if each.group), pupil.group)
        if (name := optional_name(asked.name)) and (pupil.named_by or not pupil.name):
            self._log.change_pupil(pupil, name=name, named_by=device)
        rushed = pupil.rushed if pupil.device == device else ()
        self._log.change_pupil(pupil, device=device, face=asked.face, rushed=rushed)
        for each in self._state.on(device):
            self._log.change_pupil(each, group=group)
        self._grouping.follow_the_roster(device)

    def _release(self, pupil: Pupil) -> None:
        """A number that was tapped by mistake leaves nothing behind."""
        seated = any(pupil.id in seating.players for seating in self._state.seatings.values())
        if pupil.listed or seated or self._state.has_results(pupil):
            group = pupil.group if self._state.settings.by_hand else 0
            self._log.change_pupil(pupil, device=None, group=group)
        else:
            self._log.write(Removed(pupil.id))

    def _grant_what_is_free(self) -> None:
        for claim in self.claims:
            holder = self._state.numbered(claim.asked.number)
            if holder is None or self._is_free(holder):
                try:
                    self.grant(claim.id, allow=True)
                except ClassRefusal:
                    self.refused |= {claim.device}
