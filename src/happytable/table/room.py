"""All that a table keeps across a restart, and the log entries that it is rebuilt from."""

from collections.abc import Iterable
from typing import Any, Literal

import msgspec

from happytable.core.playthrough import Playthrough
from happytable.core.records import read_record, write_record
from happytable.core.types import Move, to_json
from happytable.registry import GAMES
from happytable.table.arrangement import Arrangement

REMEMBERED_COMMANDS = 128
_TURNS_A_GAME = 10_000
"""Turn and race numbers start afresh this far apart, so that none of one game is valid in the next."""


class Dealt(msgspec.Struct, frozen=True, tag="dealt"):
    game_id: str
    number: int
    record: Any
    """With no moves."""


class Cleared(msgspec.Struct, frozen=True, tag="cleared"):
    """The cards are put away, and the table is a lobby again."""

    number: int


class Moved(msgspec.Struct, frozen=True, omit_defaults=True, tag="moved"):
    move: Any
    automatic: bool = False
    """Made for a person, by a stand-in or when time ran out."""


class Raced(msgspec.Struct, frozen=True, tag="raced"):
    """A basket was announced."""


class Grabbed(msgspec.Struct, frozen=True, tag="grabbed"):
    race: int
    """An index into the game's races."""
    seat: int
    ms: int
    card: tuple[str, ...]
    outcome: Literal["won", "late", "wrong"]


class Done(msgspec.Struct, frozen=True, tag="done"):
    """A command took effect."""

    key: str


Entry = Arrangement | Dealt | Cleared | Moved | Raced | Grabbed | Done


class Race(msgspec.Struct):
    after: int
    """How many moves had been made."""
    grabs: list[Grabbed] = []


class Room:
    def __init__(self, code: str, entries: Iterable[Entry]) -> None:
        self.code = code
        self.arrangement: Arrangement
        self.play: Playthrough | None = None
        self.game_id: str | None = None
        self.number = 0
        """How many games have been dealt here."""
        self.turns: list[int] = []
        self.automatic: list[int] = []
        """Moves' numbers, from 1."""
        self.races: list[Race] = []
        self.done: dict[str, None] = {}
        for entry in entries:
            self.apply(entry)
        self.game = GAMES[self.arrangement.game]
        if self.play and (self.play.game, len(self.play.names)) != (self.game, len(self.arrangement.seats)):
            raise ValueError("the game does not match the seats")

    @property
    def stage(self) -> Literal["lobby", "playing", "over"]:
        if self.play is None:
            return "lobby"
        return "playing" if self.play.state.result is None else "over"

    def race_id(self, index: int) -> int:
        return self.number % 200_000 * _TURNS_A_GAME + index

    def apply(self, entry: Entry) -> None:
        match entry:
            case Moved(move, automatic):
                assert self.play is not None
                move = move if isinstance(move, Move) else self.play.game.read_move(move)
                self.play.play(move)
                self.turns[move.seat] += 1
                if automatic:
                    self.automatic.append(len(self.play.moves))
            case Done(key):
                self.done[key] = None
                if len(self.done) > REMEMBERED_COMMANDS:
                    del self.done[next(iter(self.done))]
            case Raced():
                assert self.play is not None
                self.races.append(Race(len(self.play.moves)))
            case Grabbed(race):
                self.races[race].grabs.append(entry)
            case Arrangement():
                self.arrangement = entry
            case Dealt(game_id, number, record):
                self.play, self.game_id, self.number = read_record(record, GAMES), game_id, number
                self.turns, self.races, self.automatic = [self.race_id(0)] * len(self.play.names), [], []
            case Cleared(number):
                self.play, self.game_id, self.number = None, None, number

    def entries(self) -> list[Entry]:
        """The shortest log that rebuilds this room."""
        entries: list[Entry] = [self.arrangement, *map(Done, self.done)]
        if self.play is None or self.game_id is None:
            return [*entries, Cleared(self.number)]
        deal = msgspec.structs.replace(write_record(self.play), moves=[], result=None)
        entries.append(Dealt(self.game_id, self.number, deal))
        made, moved = 0, [Moved(move, n in self.automatic) for n, move in enumerate(self.play.moves, start=1)]
        for race in self.races:
            entries += [*moved[made : race.after], Raced(), *race.grabs]
            made = race.after
        return [*entries, *moved[made:]]

    def record(self) -> dict[str, Any]:
        """The game's record, with reaction times if it had races."""
        assert self.play is not None
        record: dict[str, Any] = to_json(write_record(self.play))
        if self.automatic:
            record["automatic"] = self.automatic.copy()
        if self.races:
            record["races"] = to_json(self.races)
            for grab in (grab for race in record["races"] for grab in race["grabs"]):
                del grab["type"], grab["race"]
        return record
