"""Whether the host and the players are here, and who acts for an absent host. None of it is stored."""

from happytable.table.context import Context


class _Absence:
    """An absence counts only after a grace period, since people often leave just to send the invitation."""

    __slots__ = ("counts", "counts_at")

    def __init__(self) -> None:
        self.counts = False
        self.counts_at: float | None = None

    def follow(self, present: bool, counts_at: float) -> None:
        if present:
            self.counts, self.counts_at = False, None
        elif self.counts_at is None and not self.counts:
            self.counts_at = counts_at


class Presence:
    def __init__(self, context: Context) -> None:
        self._state = context.state
        self._connections = context.connections
        self._grace = context.timing.host_grace
        self._host, self._everyone = _Absence(), _Absence()
        self.deadline: float | None = None
        self.host_is_a_screen = False
        """Whether the host had only big screens open when it was last here."""

    @property
    def host_missing(self) -> bool:
        return self._host.counts

    @property
    def deserted(self) -> bool:
        """Whether the host and all the players have been gone for a while."""
        return self._everyone.counts

    def acting_host(self) -> str:
        lobby = self._state.lobby
        return (self.host_missing and not lobby.in_class and self.first_player_present()) or lobby.host

    def first_player_present(self) -> str | None:
        """Latecomers do not count, because any watcher can become one."""
        seats = self._state.lobby.seats
        return next(filter(self._connections.present, (seat.device for seat in seats)), None)

    def follow_connections(self, now: float) -> None:
        lobby, connections = self._state.lobby, self._connections
        host_here = any(each.device == lobby.host for each in connections.all)
        if host_here:
            self.host_is_a_screen = not connections.present(lobby.host)
        player_here = self.first_player_present() is not None
        self._host.follow(host_here, now + self._grace)
        self._everyone.follow(host_here or player_here, now + self._grace)
        self._set_deadline()

    def tick(self, now: float) -> None:
        for absence in (self._host, self._everyone):
            if absence.counts_at is not None and now >= absence.counts_at:
                absence.counts, absence.counts_at = True, None
        self._set_deadline()

    def restart_waits(self, now: float) -> None:
        for absence in (self._host, self._everyone):
            if absence.counts_at is not None:
                absence.counts_at = now + self._grace
        self._set_deadline()

    def _set_deadline(self) -> None:
        times = [each.counts_at for each in (self._host, self._everyone) if each.counts_at is not None]
        self.deadline = min(times, default=None)
