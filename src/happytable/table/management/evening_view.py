"""What every page is told of the evening."""

from collections.abc import Mapping

from msgspec.structs import replace

from happytable.table.evening.awards import Contender, give_out, in_order
from happytable.table.evening.tally import Bests, Line, is_remembered
from happytable.table.plugin import Plugin
from happytable.table.protocol.notices import Award, EveningView, Standing
from happytable.table.state import TableState


def evening_view(state: TableState, plugins: Mapping[str, Plugin]) -> EveningView:
    evening, lines = state.evening, _lines(state)
    awards = _awards(evening.bests, plugins, lines) if evening.over else [None] * len(lines)
    standings = [
        Standing(
            seat=line.seat,
            name=line.name,
            face=line.face,
            colour=line.colour,
            wins=line.wins,
            played=line.played,
            place=1 + sum(other.wins > line.wins for other in lines),
            award=award,
        )
        for line, award in zip(lines, awards, strict=True)
    ]
    return EveningView(evening.games, evening.target, evening.over, standings)


def _lines(state: TableState) -> list[Line]:
    """Best first. A seat that was left shows its player's line, and not the bot that holds its cards."""
    stored = state.evening.lines_by_seat(state.lobby.seats)
    lines = {line.seat: line for line in stored.values() if is_remembered(line)}
    for seat in state.lobby.seats:
        if seat.left_by is None:
            line = stored.get(seat.id) or Line(seat.id, seat.name, seat.face)
            lines[seat.id] = replace(line, name=seat.name, face=seat.face, colour=seat.colour)
    return sorted(lines.values(), key=lambda line: (-line.wins, line.seat))


def _awards(bests: Bests, plugins: Mapping[str, Plugin], lines: list[Line]) -> list[Award | None]:
    prizes = in_order({game: plugin.feats for game, plugin in plugins.items() if game in bests})
    return give_out(prizes, [Contender(line.bests, line.face == "bot") for line in lines], bests)
