"""Whether the host and the players are here, and who acts for an absent host. None of it is stored."""

from happytable.table.context import Context


class Presence:
    def __init__(self, context: Context) -> None:
        self._state = context.state
        self._connections = context.connections
        self._grace = context.timing.host_grace
        self.host_missing = False
        """An absence counts only after a while, since people often leave just to send the invitation."""
        self.deadline: float | None = None
        """When it will count."""
        self.host_is_a_screen = False
        """Whether the host had only big screens open when it was last here."""

    @property
    def attended(self) -> bool:
        """Whether anyone is here who can answer a claim, or soon will be able to."""
        return bool(self._connections.of(self._state.lobby.host) or self.first_player_present())

    def acting_host(self) -> str:
        lobby = self._state.lobby
        return (self.host_missing and not lobby.in_class and self.first_player_present()) or lobby.host

    def first_player_present(self) -> str | None:
        """Latecomers do not count, because any watcher can become one."""
        seats = self._state.lobby.seats
        return next(filter(self._connections.present, (seat.device for seat in seats)), None)

    def follow_connections(self, now: float) -> None:
        host = self._state.lobby.host
        if self._connections.of(host):
            self.host_is_a_screen = not self._connections.present(host)
            self.host_missing, self.deadline = False, None
        elif self.deadline is None and not self.host_missing:
            self.deadline = now + self._grace

    def tick(self, now: float) -> None:
        if self.deadline is not None and now >= self.deadline:
            self.host_missing, self.deadline = True, None

    def restart_waits(self, now: float) -> None:
        if self.deadline is not None:
            self.deadline = now + self._grace
