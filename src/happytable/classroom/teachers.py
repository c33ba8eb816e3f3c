"""Which devices are the teacher's, how another becomes one, and whether the teacher is here."""

from happytable.classroom.context import Context
from happytable.classroom.limits import MAX_TEACHER_DEVICES
from happytable.classroom.refusals import ClassRefusal
from happytable.table.codes import device_of, normalize_code

AWAY_SECONDS = 30 * 60
"""A teacher's phone may sleep for this long before the class counts as unattended."""
PAIRING_DIGITS = 4


def hash_of(key: str) -> str:
    return device_of(normalize_code(key))


class Teachers:
    def __init__(self, context: Context) -> None:
        self._state, self._log, self._connections = context.state, context.log, context.connections
        self._rng = context.environment.rng
        self._seen_at: float | None = None
        self.attending = False
        self.pairings: dict[str, str] = {}
        """By connected device. The teacher types it in, so that nothing secret is put on the projector."""

    def __contains__(self, device: str) -> bool:
        return device in self._state.settings.teachers

    def follow_connections(self, now: float) -> None:
        devices = dict.fromkeys(page.device for page in self._connections.all)
        if not devices.keys().isdisjoint(self._state.settings.teachers):
            self._seen_at = now
        self.attending = self._seen_at is not None and now - self._seen_at < AWAY_SECONDS
        self.pairings = {device: number for device, number in self.pairings.items() if device in devices}
        for device in devices:
            while device not in self.pairings:
                number = str(self._rng.randrange(10 ** (PAIRING_DIGITS - 1), 10**PAIRING_DIGITS))
                if number not in self.pairings.values():
                    self.pairings[device] = number

    def use_key(self, device: str, key: str) -> None:
        if hash_of(key) != self._state.settings.key:
            raise ClassRefusal("wrong_key")
        self._add(device)

    def pair(self, number: str) -> None:
        device = next(
            (each for each, shown in self.pairings.items() if shown == normalize_code(number)), None
        )
        # A slip of the finger must not hand the class to a pupil.
        if device is None or device in self or self._state.on(device):
            raise ClassRefusal("wrong_pairing")
        self._add(device)

    def change_key(self, device: str, key: str) -> None:
        self._log.change_settings(key=hash_of(key), teachers=(device,))

    def sign_out(self, device: str) -> None:
        self._log.change_settings(teachers=self._others(device))

    def _add(self, device: str) -> None:
        self._log.change_settings(teachers=(*self._others(device), device)[-MAX_TEACHER_DEVICES:])

    def _others(self, device: str) -> tuple[str, ...]:
        return tuple(each for each in self._state.settings.teachers if each != device)
