"""Who acts as host, and who has asked for a seat. Neither is stored: both follow from who is connected."""

from happytable.table.context import Context
from happytable.table.protocol.notices import ClaimView


class Hosts:
    def __init__(self, context: Context) -> None:
        self._state = context.state
        self._connections = context.connections
        self._grace = context.timing.host_grace
        self._missing = False
        self._claims_made = 0
        self.missing_at: float | None = None
        """When the absent host's role will be lent."""
        self.claims: dict[str, ClaimView] = {}
        """By the device that asks."""
        self.version = 0
        """Rises with each change that is not a change of connections or of the lobby."""

    def acting(self) -> str:
        """A missing host's role is only lent: hosts often leave just to send the invitation."""
        if not self._missing:
            return self._state.lobby.host
        # Someone alone with bots has nobody to ask for their own seat back.
        return self.first_person_present() or next(iter(self.claims), self._state.lobby.host)

    def first_person_present(self) -> str | None:
        devices = (seat.device for seat in self._state.lobby.everyone)
        return next(filter(self._connections.present, devices), None)

    def follow_connections(self, now: float) -> None:
        connections = self._connections
        self.claims = {device: claim for device, claim in self.claims.items() if connections.present(device)}
        if any(each.device == self._state.lobby.host for each in connections.all):
            self.missing_at, self._missing = None, False
        elif self.missing_at is None and not self._missing:
            self.missing_at = now + self._grace

    def tick(self, now: float) -> None:
        if self.missing_at is not None and now >= self.missing_at:
            self.missing_at, self._missing = None, True
            self.version += 1

    def add_claim(self, device: str, seat_id: int) -> None:
        self._claims_made += 1
        self.claims[device] = ClaimView(self._claims_made, seat_id)
        self.version += 1

    def take_claim(self, claim_id: int) -> tuple[str, int] | None:
        """The device and the seat's id, if that claim still stands. It then no longer does."""
        for device, claim in self.claims.items():
            if claim.id == claim_id:
                del self.claims[device]
                self.version += 1
                return device, claim.seat
        return None
