"""What a finished game says of each person: their skill, their rank, and whether it counts at all."""

from typing import Literal

from msgspec.structs import replace

from happytable.table.lobby.lobby import Lobby, Seat
from happytable.table.lobby.seats import with_opposition
from happytable.table.log import Moved
from happytable.table.plugin import Plugin
from happytable.table.protocol.notices import Report
from happytable.table.state import TableState


def with_new_skills(state: TableState, plugin: Plugin) -> Lobby:
    """Call it once, as the game ends."""
    lobby, played, ladder = with_opposition(state.lobby), state.playthrough, state.lobby.LADDER
    assert played is not None
    for index, seat in _people(lobby):
        performance = plugin.performance(played, state.history, index, seat.opposition or 0)
        if performance is not None and not _why_uncounted(state, plugin, index):
            start = lobby.starting_strength(seat)
            skill = ladder.after(seat.skill, start, performance - ladder.childs_edge * seat.young)
            lobby = lobby.replacing(seat, replace(seat, skill=skill))
    return lobby


def reports_of(state: TableState, plugin: Plugin) -> list[Report | None]:
    """By seat, once the skills are new."""
    reports = {index: _report(state, plugin, index) for index, _ in _people(state.lobby)}
    return [reports.get(index) for index in range(len(state.lobby.seats))]


def _people(lobby: Lobby) -> list[tuple[int, Seat]]:
    """A class keeps its own count."""
    return [(index, seat) for index, seat in enumerate(lobby.seats) if seat.device and not lobby.in_class]


def _report(state: TableState, plugin: Plugin, index: int) -> Report:
    lobby, played = state.lobby, state.playthrough
    assert played is not None
    seat, result, uncounted = lobby.seats[index], played.state.result, _why_uncounted(state, plugin, index)
    opposition = lobby.opposition_to(seat) if seat.opposition is None else seat.opposition
    won = index in result.winners
    return Report(
        players=len(lobby.seats),
        score=result.scores[index],
        winners=len(result.winners) * won,
        rivals=lobby.LADDER.rung(opposition),
        young=seat.young,
        reaction_ms=plugin.reaction_ms(state.history, index),
        uncounted=uncounted,
        rank=lobby.LADDER.rank_for(opposition) if won and not uncounted else 0,
        skill=seat.skill,
    )


def _why_uncounted(
    state: TableState, plugin: Plugin, seat: int
) -> Literal["stand_in", "retry", "house_rules"] | None:
    moves = [entry for entry in state.history if type(entry) is Moved]
    if state.retried_after is not None:
        return "retry"
    if state.lobby.house_rules(state.lobby.settings.options):
        return "house_rules"
    own = [entry for entry in moves if entry.move.seat == seat]
    return "stand_in" if any(entry.stand_in for entry in moves) or plugin.was_carried(own) else None
