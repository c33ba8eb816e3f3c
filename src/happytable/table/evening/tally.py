"""The evening as it is stored, so a field may be added but never renamed or changed."""

from collections.abc import Collection, Mapping, Sequence
from typing import Self

import msgspec
from msgspec.structs import replace

from happytable.table.evening.feats import Feat, Measures
from happytable.table.lobby.lobby import Seat
from happytable.table.lobby.names import name_of
from happytable.table.protocol.choices import Colour, Face

MAX_LINES = 24
"""Above this many lines, the players who have left with the fewest wins are forgotten."""
MAX_BREAK_SECONDS = 12 * 3600
"""After a break this long, the next game belongs to a new evening."""
MAX_BELIEVABLE_SECONDS = 45 * 86400
"""No table is kept so long, so after such a break it is the computer's clock that has been changed."""

Bests = dict[str, Measures]
"""By game, the best measure of each feat in any one game."""


class Line(msgspec.Struct, frozen=True, omit_defaults=True):
    seat: int
    """Its id."""
    name: str
    face: Face
    """The name, the face and the colour are those of the seat's last game."""
    wins: int = 0
    played: int = 0
    bests: Bests = {}
    device: str | None = None
    colour: Colour = "red"


class Outcome(msgspec.Struct, frozen=True):
    """A finished game. Its lists are by the engine's seat."""

    game: str
    feats: Sequence[Feat]
    winners: Collection[int]
    earned: Sequence[Measures]
    """What the players achieved by their own moves."""
    happened: Sequence[Measures]
    """What happened, whoever made the moves. A superlative has to match the best of these."""

    def added_to(self, bests: Bests, *measured: Measures) -> Bests:
        new = dict(bests.get(self.game, {}))
        for feat in self.feats:
            for measures in measured:
                if (measure := measures.get(feat.kind)) is not None:
                    new[feat.kind] = feat.best(measure, new.get(feat.kind, measure))
        return {**bests, self.game: new}


class Evening(msgspec.Struct, frozen=True, omit_defaults=True, tag="evening"):
    games: int = 0
    target: int = 0
    """The wins that end it, or 0 for none."""
    over: bool = False
    lines: tuple[Line, ...] = ()
    bests: Bests = {}
    """The bests of all who played, whether or not they still have a line."""
    played_at: int = 0
    """When its last game ended, in seconds since 1970."""

    def restarted(self) -> Self:
        return type(self)(target=self.target)

    def has_lapsed(self, date: float) -> bool:
        return self.games > 0 and MAX_BREAK_SECONDS <= date - self.played_at < MAX_BELIEVABLE_SECONDS

    def is_won_at(self, target: int) -> bool:
        """If the leaders are tied, the evening goes on."""
        wins = [line.wins for line in self.lines]
        most = max(wins, default=0)
        return 0 < target <= most and wins.count(most) == 1

    def lines_by_seat(self, seats: Sequence[Seat]) -> dict[int, Line]:
        """Someone who left and sat down again, with the same name and face, has their old line."""
        lines = {line.seat: line for line in self.lines}
        present = {seat.id for seat in seats}
        gone = {_person(line): line.seat for line in self.lines if line.seat not in present}
        for seat in seats:
            if seat.id not in lines and (old := gone.pop(_person(seat), None)) is not None:
                lines[seat.id] = replace(lines.pop(old), seat=seat.id)
        return lines

    def after(self, outcome: Outcome, seats: Sequence[Seat], date: float) -> Self:
        lines = self.lines_by_seat(seats)
        for index, seat in enumerate(seats):
            # The bot that finishes a game for someone who has left earns them nothing.
            if seat.left_by is None:
                old = lines.get(seat.id) or Line(seat.id, seat.name, seat.face)
                wins, played = old.wins + (index in outcome.winners), old.played + 1
                bests = outcome.added_to(old.bests, outcome.earned[index])
                lines[seat.id] = Line(
                    seat.id, seat.name, seat.face, wins, played, bests, seat.device, seat.colour
                )
        new = replace(
            self,
            games=self.games + 1,
            lines=_worth_keeping(lines, {seat.id for seat in seats}),
            bests=outcome.added_to(self.bests, *outcome.happened),
            played_at=int(date),
        )
        return replace(new, over=new.is_won_at(self.target))


def _person(who: Line | Seat) -> tuple[str, Face, str | None]:
    """Anyone may sit down with the face that is offered and no name, so then the device has to match too."""
    return who.name, who.face, who.device if who.name == name_of(who.face) else None


def is_remembered(line: Line) -> bool:
    """Whether it is still shown once its seat has gone."""
    return line.wins > 0 or line.face != "bot"


def _worth_keeping(lines: Mapping[int, Line], seated: Collection[int]) -> tuple[Line, ...]:
    kept = [line for line in lines.values() if line.seat in seated or is_remembered(line)]
    kept.sort(key=lambda line: (line.seat in seated, line.wins, line.seat))
    return tuple(sorted(kept[-MAX_LINES:], key=lambda line: line.seat))
