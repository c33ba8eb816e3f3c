"""Who is in which group for the next deal. partition.py does the arithmetic."""

from statistics import median

from happytable.classroom import commands as cmd
from happytable.classroom.context import Context
from happytable.classroom.log import Pupil
from happytable.classroom.partition import Groups, Party, fitted, split
from happytable.classroom.refusals import ClassRefusal
from happytable.table.lobby.seats import MAX_SEATS


class Grouping:
    def __init__(self, context: Context) -> None:
        self._state, self._log, self._rng = context.state, context.log, context.environment.rng

    def regroup(self, by: cmd.GroupBy) -> None:
        parties = [_party(pupils) for pupils in self._state.by_device().values()]
        if not parties:
            raise ClassRefusal("no_pupils")
        self._rng.shuffle(parties)
        if by == "speed":
            known = {party: time for party in parties if (time := self._usual_time(party))}
            middle = median(known.values()) if known else 0
            parties.sort(key=lambda party: known.get(party, middle))
        groups = list(split(parties).values())
        # Otherwise a group's number would tell everyone how quick it is.
        self._rng.shuffle(groups)
        self._log.change_settings(by_hand=False)
        for pupil in self._state.by_number():
            if not pupil.device:
                self._log.change_pupil(pupil, group=0)
        self._write(dict(enumerate(groups, start=1)))

    def move(self, pupil: Pupil, group: int) -> None:
        party = self._state.on(pupil.device) if pupil.device else [pupil]
        # Someone who is absent today does not keep a place from someone who is here.
        others = [
            each
            for each in self._state.pupils.values()
            if each.group == group and each not in party and (each.device or not pupil.device)
        ]
        if group and len(others) + len(party) > MAX_SEATS:
            raise ClassRefusal("group_full", most=MAX_SEATS)
        self._log.change_settings(by_hand=True)
        for each in party:
            self._log.change_pupil(each, group=group)

    def follow_the_roster(self, newcomer: str | None = None) -> None:
        """Groups that are being made by hand are left alone until the deal."""
        if not self._state.settings.by_hand and self._any():
            self._fit(newcomer)

    def for_a_deal(self) -> Groups:
        if not self._any():
            self.regroup("random")
        return self._fit(None)

    def _any(self) -> bool:
        return any(pupil.group and pupil.device for pupil in self._state.pupils.values())

    def _fit(self, newcomer: str | None) -> Groups:
        devices = self._state.by_device()
        groups: Groups = {}
        for device in sorted(devices, key=lambda device: device == newcomer):
            group = next((pupil.group for pupil in devices[device] if pupil.group), 0)
            groups.setdefault(group, []).append(_party(devices[device]))
        loose = groups.pop(0, [])
        new = fitted(groups, loose, set(groups) if self._state.settings.by_hand else ())
        self._write(new)
        return new

    def _write(self, groups: Groups) -> None:
        for number, group in groups.items():
            for party in group:
                for pupil in party:
                    self._log.change_pupil(self._state.pupils[pupil], group=number)

    def _usual_time(self, party: Party) -> float | None:
        """The median of the pupils' median times, each from their latest rush."""
        times = []
        for pupil in party:
            runs = (rush.runs.get(pupil) for rush in reversed(self._state.rushes.values()))
            if latest := next((run for run in runs if run and run.ms), None):
                times.append(median(latest.ms))
        return median(times) if times else None


def _party(pupils: list[Pupil]) -> Party:
    return tuple(pupil.id for pupil in pupils)
