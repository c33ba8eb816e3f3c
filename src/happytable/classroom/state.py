"""What a class's log adds up to, apart from its tables. Only `apply` changes it."""

from collections import deque
from collections.abc import Iterable

from msgspec.structs import replace

from happytable.classroom.log import (
    Activity,
    Dismissed,
    Entry,
    Pupil,
    Ran,
    Removed,
    Rush,
    Seating,
    Settings,
    TableRow,
    TablesCleared,
)
from happytable.table.connections import public_id
from happytable.table.log import Done

REMEMBERED_COMMANDS = 256


class ClassState:
    def __init__(self, code: str, entries: Iterable[Entry]) -> None:
        self.code = code
        self.settings: Settings
        self.activity = Activity()
        self.pupils: dict[int, Pupil] = {}
        self.rushes: dict[int, Rush] = {}
        self.seatings: dict[int, Seating] = {}
        self.done: deque[str] = deque(maxlen=REMEMBERED_COMMANDS)
        self.version = 0
        """Rises with each change."""
        for entry in entries:
            self.apply(entry)
        if not hasattr(self, "settings"):
            raise ValueError("the log has no class")

    def apply(self, entry: Entry) -> None:
        if type(entry) is TableRow:
            return
        self.version += 1
        match entry:
            case Settings():
                self.settings = entry
            case Activity():
                self.activity = entry
            case Pupil():
                self.pupils[entry.id] = entry
            case Removed():
                self._forget(entry.pupil)
            case Rush():
                self.rushes[entry.id] = replace(entry, runs=entry.runs.copy())
            # Its rush is missing only from a damaged log.
            case Ran() if entry.rush in self.rushes:
                self.rushes[entry.rush].runs[entry.pupil] = entry.run
            case Seating():
                self.seatings[entry.table] = entry
            case TablesCleared():
                self.seatings = {}
            case Dismissed():
                self._forget_pupils_commands()
            case Done():
                self.done.append(entry.id)

    def _forget(self, pupil: int) -> None:
        del self.pupils[pupil]
        for rush in self.rushes.values():
            rush.runs.pop(pupil, None)

    def _forget_pupils_commands(self) -> None:
        teachers = tuple(map(public_id, self.settings.teachers))
        for each in [each for each in self.done if not each.startswith(teachers)]:
            self.done.remove(each)

    def rows(self, tables: Iterable[TableRow]) -> list[list[Entry]]:
        """The shortest log that rebuilds this state, in rows that can each be lost without the rest.

        All else hangs on the register, so it stands at both ends.
        """
        register: list[Entry] = [self.settings, self.activity, *self.pupils.values()]
        rushes: list[list[Entry]] = [[rush] for rush in self.rushes.values()]
        seated: list[list[Entry]] = [[self.seatings[row.table], row] for row in tables]
        return [register, *rushes, *seated, [*map(Done, self.done)], register]

    def by_number(self) -> list[Pupil]:
        return sorted(self.pupils.values(), key=lambda pupil: pupil.number)

    def numbered(self, number: int) -> Pupil | None:
        return next((pupil for pupil in self.pupils.values() if pupil.number == number), None)

    def by_device(self) -> dict[str, list[Pupil]]:
        """Those who have joined."""
        devices: dict[str, list[Pupil]] = {}
        for pupil in self.by_number():
            if pupil.device:
                devices.setdefault(pupil.device, []).append(pupil)
        return devices

    def on(self, device: str) -> list[Pupil]:
        return [pupil for pupil in self.pupils.values() if pupil.device == device]

    def has_results(self, pupil: Pupil) -> bool:
        return pupil.games > 0 or any(pupil.id in rush.runs for rush in self.rushes.values())
