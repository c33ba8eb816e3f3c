"""The rushes with which a class is measured: starting them, and keeping what the pupils' pages report."""

from msgspec.structs import replace

from happytable.classroom import commands as cmd
from happytable.classroom.context import Context
from happytable.classroom.limits import MOST_RUSHES, SAME_LESSON_SECONDS
from happytable.classroom.log import Pupil, Ran, Run, Rush
from happytable.classroom.notices import Report, RunView
from happytable.classroom.refusals import ClassRefusal
from happytable.classroom.report import report
from happytable.table.protocol.refusals import Refusal


class Rushes:
    def __init__(self, context: Context) -> None:
        self._state, self._log, self._environment = context.state, context.log, context.environment
        plugins = context.environment.plugins
        self.game = next((game for game in plugins if plugins[game].rush), None)
        self._exercise = plugins[self.game].rush if self.game else None

    @property
    def _latest(self) -> Rush | None:
        return next(reversed(self._state.rushes.values()), None)

    def _is_todays(self, rush: Rush) -> bool:
        return self._environment.date() - rush.date < SAME_LESSON_SECONDS

    @property
    def may_go_after(self) -> bool:
        latest = self._latest
        if latest is None:
            return False
        return (self._is_todays(latest) or not latest.runs) if latest.after else bool(latest.runs)

    def open(self, after: bool) -> Rush:
        """Asking again in the same lesson reopens it, for whoever missed it."""
        if self.game is None or (after and not self.may_go_after):
            raise Refusal("not_now")
        latest, now = self._latest, int(self._environment.date())
        if latest and latest.after == after and not latest.runs:
            rush = replace(latest, date=now)
        elif latest and latest.after == after and self._is_todays(latest):
            return latest
        elif len(self._state.rushes) >= MOST_RUSHES and not after:
            raise ClassRefusal("too_many_rushes", most=MOST_RUSHES)
        else:
            seed = latest.seed if latest and after else f"{self._environment.rng.getrandbits(48):012x}"
            rush = Rush(len(self._state.rushes) + 1, self.game, seed, after, now)
        self._log.write(rush)
        return rush

    def run_for(self, pupil: Pupil, place: int) -> RunView | None:
        """`place` is theirs among those who share the device, who each get another form."""
        if self._state.activity.doing != "rush":
            return None
        rush = self._state.rushes[self._state.activity.rush]
        run = rush.runs.get(pupil.id, Run())
        if run.over:
            return None
        return RunView(rush.id, rush.seed, 2 * place + rush.after, len(run.ms), sum(run.ms))

    def keep(self, pupil: Pupil, command: cmd.KeepRun) -> None:
        """Also after the class has moved on, since a page may have been offline."""
        rush, exercise = self._state.rushes.get(command.rush), self._exercise
        if rush is None or exercise is None or rush.id < len(self._state.rushes) - 1:
            raise Refusal("late")
        if rush is not self._latest and pupil.id not in rush.runs:
            raise Refusal("late")
        if rush.id != self._state.activity.rush and not self._is_todays(rush):
            raise Refusal("late")
        run = old = rush.runs.get(pupil.id, Run())
        if run.over:
            return
        if command.start > len(run.ms):
            raise Refusal("stale")
        for item in command.items[len(run.ms) - command.start : exercise.items - command.start]:
            if item.kind not in exercise.kinds or run.over:
                raise Refusal("malformed", why="the rush has no such item")
            run = _with(run, item)
        if sum(run.ms) > exercise.length_ms + len(run.ms):
            raise Refusal("malformed", why="the times add up to more than the rush")
        if (run := replace(run, over=run.over or command.over)) != old:
            self._log.write(Ran(rush.id, pupil.id, run))

    def report(self, before: int | None, after: int | None) -> Report:
        kinds = self._exercise.kinds if self._exercise else ()
        old, new = (self._state.rushes.get(each or 0) for each in (before, after))
        return report(self._state, old, new, kinds)


def _with(run: Run, item: cmd.Item) -> Run:
    errors = {item.kind: run.errors.get(item.kind, 0) + item.wrong} if item.wrong else {}
    return Run(
        ms=(*run.ms, item.ms) if item.ms else run.ms,
        tries=run.tries + bool(item.ms or item.wrong),
        right=run.right + bool(item.ms and not item.wrong),
        errors=run.errors | errors,
        over=item.ms is None,
    )
