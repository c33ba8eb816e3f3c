"""Whether a period that nobody ended is over. Only the time for which the class has run can prove it.

The date cannot: a jump in it may be a week with the laptop shut, or its clock being put right in mid-round.
A page that was here before the jump and still answers shows that the period goes on. Otherwise the period
has lapsed, and the teacher is asked. Until then, whoever now holds a tablet sees nothing of it.
"""

from happytable.classroom.context import Context
from happytable.classroom.limits import MAX_PERIOD_SECONDS
from happytable.classroom.log import Activity
from happytable.table.connections import Connection

_NOTED_EVERY_SECONDS = 600
_DOUBT_SECONDS = 9
"""A page that is still there answers a ping within this time."""
_BUILT_AT = 1_767_225_600
"""The start of 2026. A clock that is behind this may begin from the same moment at every start."""


class Period:
    def __init__(self, context: Context) -> None:
        self._state, self._log, self._connections = context.state, context.log, context.connections
        self._clock, self._date = context.environment.clock, context.environment.date
        self._active_at = self._in_step_at = self._clock.now()
        self._date_is_no_proof = self._date() < _BUILT_AT
        self._witnesses: tuple[Connection, ...] = ()
        """The pages that were here when the date was last in step."""

    @property
    def lapsed(self) -> bool:
        return (self._date_is_no_proof or self._date_has_jumped()) and self.is_under_way

    @property
    def in_doubt(self) -> bool:
        """Whether a pupil's page from before the lapse may yet answer."""
        if not self.lapsed or self._clock.now() - self._in_step_at > _DOUBT_SECONDS:
            return False
        return any(self._state.on(page.device) for page in self._witnesses if page in self._connections.all)

    @property
    def is_over(self) -> bool:
        return self._clock.now() - self._active_at >= MAX_PERIOD_SECONDS and self.is_under_way

    def goes_on_for(self, page: Connection) -> bool:
        return not self.lapsed or (self.in_doubt and page in self._witnesses)

    def follow_connections(self) -> None:
        if not self.lapsed:
            self._witnesses, self._in_step_at = self._connections.all, self._clock.now()

    def hear(self, sender: Connection) -> None:
        """The teacher's page proves nothing, since it may be on the computer that was asleep."""
        if self.lapsed and sender in self._witnesses and self._state.on(sender.device):
            self._note_the_date()

    def note_activity(self) -> None:
        self._active_at, self._date_is_no_proof = self._clock.now(), False
        if abs(self._date() - self._state.settings.active_at) >= _NOTED_EVERY_SECONDS:
            self._note_the_date()

    def _note_the_date(self) -> None:
        self._log.change_settings(active_at=int(self._date()))

    def _date_has_jumped(self) -> bool:
        return not -_NOTED_EVERY_SECONDS < self._date() - self._state.settings.active_at < MAX_PERIOD_SECONDS

    @property
    def is_under_way(self) -> bool:
        state = self._state
        idle = state.activity == Activity(number=state.activity.number)
        return (
            not idle
            or bool(state.settings.rushes_open)
            or any(pupil.device for pupil in state.pupils.values())
        )
