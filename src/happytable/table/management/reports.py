"""What a finished game says of each person: their skill, their rank, and whether it counts at all."""

from statistics import fmean
from typing import Literal

from happytable.table.log import Moved
from happytable.table.plugin import Plugin
from happytable.table.protocol.notices import Report
from happytable.table.state import TableState


def reports_of(state: TableState, plugin: Plugin) -> list[Report | None]:
    """By seat. Bots have none, and a class keeps its own count."""
    return [
        _report(state, plugin, index) if seat.device and not state.lobby.in_class else None
        for index, seat in enumerate(state.lobby.seats)
    ]


def _report(state: TableState, plugin: Plugin, index: int) -> Report:
    lobby, played = state.lobby, state.playthrough
    assert played is not None
    seat, result, uncounted = lobby.seats[index], played.state.result, _why_uncounted(state, plugin, index)
    rivals = fmean(lobby.strength_against(seat, other) for other in lobby.seats if other is not seat)
    performance = plugin.performance(played, state.history, index, rivals)
    won, skill, ladder = index in result.winners, seat.skill, lobby.LADDER
    if performance is not None and not uncounted:
        skill = ladder.after(
            skill, lobby.starting_strength(seat), performance - ladder.childs_edge * seat.young
        )
    return Report(
        players=len(lobby.seats),
        score=result.scores[index],
        winners=len(result.winners) * won,
        rivals=ladder.rung(rivals),
        young=seat.young,
        reaction_ms=plugin.reaction_ms(state.history, index),
        uncounted=uncounted,
        rank=ladder.rank_for(rivals) if won and not uncounted else 0,
        skill=skill,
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
