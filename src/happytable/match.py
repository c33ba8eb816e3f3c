"""Match: the library's way to play, watch, save and load a game."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Self

from msgspec.structs import replace

from happytable.core.game import read_player_count, read_seat
from happytable.core.options import as_text
from happytable.core.playthrough import Playthrough, numbered_names
from happytable.core.records import (
    Record,
    read_names,
    read_record,
    read_table_notes,
    record_fields,
    write_record,
)
from happytable.core.sampling import sample
from happytable.core.turn_order import read_reaction, turn_order
from happytable.core.types import Bot, Move, Observation, Result, to_json
from happytable.core.words import quote, read_int
from happytable.registry import GAMES, find_game
from happytable.support.text import printable


class Match:
    """One game. Make it with `Match.new` or `Match.from_record`."""

    def __init__(self, _play: Playthrough, _table_notes: Mapping[str, Any] | None = None) -> None:
        self._play = _play
        self._table_notes = _table_notes
        self._state = _play.state
        self._seat_count = len(_play.names)
        self._kinds = frozenset(_play.game.moves)

    @classmethod
    def new(
        cls,
        game: str,
        players: int | Sequence[str] = 4,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> Self:
        """Deal a game for a number of players, or a list of names. The seed draws the first player too."""
        rules = find_game(game)
        if isinstance(players, list | tuple):
            names = read_names(players)
        else:
            names = numbered_names(read_player_count(players))
        chosen = rules.read_options(options)
        rng = _seeded(seed)
        setup = rules.deal(rng, len(names), chosen, rng.randrange(len(names)))
        return cls(Playthrough(rules, names, chosen, setup))

    @classmethod
    def from_record(cls, record: Record | Mapping[str, Any] | str | bytes) -> Self:
        """Load a Record, its JSON form, or a record file's contents. Raises BadRecord."""
        fields = record_fields(record)
        return cls(read_record(fields, GAMES), read_table_notes(fields))

    @classmethod
    def sample(cls, observation: Observation, seed: int | None = None) -> Self:
        """A lawful game that gives this very observation, with all that is hidden drawn at random.

        Raises ValueError if no game could give it.
        """
        return cls(sample(GAMES.values(), observation, _seeded(seed)))

    def to_record(self) -> Record:
        record = write_record(self._play)
        return replace(record, **to_json(self._table_notes)) if self._table_notes else record

    @property
    def game(self) -> str:
        return self._play.game.name

    @property
    def players(self) -> list[str]:
        """The players' names, by seat."""
        return self._play.names.copy()

    @property
    def options(self) -> dict[str, Any]:
        """The options that differ from their defaults."""
        return dict(to_json(self._play.options))

    @property
    def over(self) -> bool:
        return self._state.result is not None

    @property
    def result(self) -> Result | None:
        result: Result | None = self._state.result
        return result

    @property
    def to_move(self) -> list[int]:
        """The seats that have a legal move, ascending. This is no order of priority."""
        seats: list[int] = self._state.to_move()
        return seats

    def legal_moves(self, seat: int) -> list[Move]:
        if type(seat) is not int or not 0 <= seat < self._seat_count:
            seat = read_seat(seat, self._seat_count)
        moves: list[Move] = self._state.legal_moves(seat)
        return moves

    def observe(self, seat: int | None) -> Observation:
        """All that a seat knows, or with None, all that a spectator does."""
        return self._play.observe(None if seat is None else read_seat(seat, self._seat_count))

    def play(self, move: Move | Mapping[str, Any]) -> None:
        """Make a move, given as itself or in its JSON form. IllegalMove leaves the match as it was."""
        known: Any = move if type(move) in self._kinds else self._play.game.read_move(move)
        self._play.play(known)

    def play_out(
        self, bots: Sequence[Bot], seed: int | None = None, *, reaction: Sequence[float] | None = None
    ) -> Result:
        """Play to the end, one bot a seat.

        In the market, `reaction` is each seat's median seconds to find a card, and the record keeps the
        times. Without it, checkouts are finished first, and each race goes by lot.
        """
        if len(bots) != self._seat_count:
            raise ValueError(f"play_out needs one bot a seat: {self._seat_count}, not {len(bots)}")
        for bot in bots:
            if not callable(getattr(bot, "choose", None)):
                raise ValueError(f"{quote(bot)} is not a bot; make_bot makes one from a level's name")
        play = self._play
        order = turn_order(play, _seeded(seed), read_reaction(play.game, reaction, self._seat_count))
        try:
            while self.result is None:
                seat = order.next_seat()
                play.play(play.game.read_own_move(bots[seat].choose(play.observe(seat)), seat))
        finally:
            if races := order.races():
                notes = self._table_notes or {}
                self._table_notes = {**notes, "races": [*notes.get("races", []), *races]}
        return self.result

    def copy(self) -> Self:
        """An independent match at the same point."""
        return type(self)(self._play.copy(), self._table_notes)

    def __copy__(self) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_record, (to_json(self.to_record()),)

    def __str__(self) -> str:
        """The position, with every pile and hand face up."""
        names = [printable(name) for name in self._play.names]
        lines = [", ".join([self.game, *as_text(self.options)]), *self._play.game.diagram(self._state, names)]
        if self.result:
            lines.append(f"won by {' and '.join(names[seat] for seat in self.result.winners)}")
        return "\n".join(lines)

    def __repr__(self) -> str:
        stage = f"won by {self.result.winners}" if self.result else f"{self.to_move} to move"
        return f"<Match {self.game}, {self._seat_count} players, {len(self._play.moves)} moves, {stage}>"


def _seeded(seed: int | None) -> Random:
    return Random(None if seed is None else read_int(seed, "seed"))
