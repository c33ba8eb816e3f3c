"""Rebuilding a class from its log. Damage costs only what was in the rows that it reached."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from happytable.classroom.log import Activity, Entry, TableRow, TablesCleared, read_row
from happytable.classroom.state import ClassState
from happytable.table.log_format import LogFormat
from happytable.table.state import TableState


class Loaded(NamedTuple):
    state: ClassState
    tables: dict[int, tuple[TableState, int]]
    """By number, each with its count of rows."""
    damaged: bool


def load(code: str, rows: Sequence[str | bytes], formats: Mapping[str, LogFormat]) -> Loaded:
    """Raises ValueError if not even the class's settings can be read."""
    read = [_entries_in(row) for row in rows]
    entries = list(chain.from_iterable(filter(None, read)))
    state, by_table = ClassState(code, entries), _rows_by_table(entries)
    tables = {
        number: (table, len(by_table[number]))
        for number, seating in state.seatings.items()
        if (table := _table(code, by_table.get(number, []), formats))
        and len(table.lobby.seats) == len(seating.players)
    }
    whole = None not in read and tables.keys() == state.seatings.keys() and _has_what_it_is_doing(state)
    if not whole:
        state = _made_whole(state, set(tables))
    return Loaded(state, {number: tables[number] for number in state.seatings}, not whole)


def _entries_in(row: str | bytes) -> list[Entry] | None:
    try:
        return read_row(row)
    except (ValueError, RecursionError):
        return None


def _rows_by_table(entries: Sequence[Entry]) -> dict[int, list[bytes]]:
    tables: dict[int, list[bytes]] = {}
    for entry in entries:
        if type(entry) is TablesCleared:
            tables = {}
        elif type(entry) is TableRow:
            if entry.first:
                tables[entry.table] = []
            tables.setdefault(entry.table, []).append(bytes(entry.row))
    return tables


def _table(code: str, rows: Sequence[bytes], formats: Mapping[str, LogFormat]) -> TableState | None:
    try:
        table = TableState.from_rows(code, rows, formats)
    except Exception:
        return None
    return table if table.playthrough else None


def _has_what_it_is_doing(state: ClassState) -> bool:
    activity = state.activity
    has_its_rush = activity.doing != "rush" or activity.rush in state.rushes
    return has_its_rush and (activity.doing == "round") == bool(state.seatings)


def _made_whole(state: ClassState, tables: set[int]) -> ClassState:
    """The pupils of a table that was lost are then seated as latecomers are."""
    in_a_round = state.activity.doing == "round"
    state.seatings = {key: each for key, each in state.seatings.items() if key in tables and in_a_round}
    if not _has_what_it_is_doing(state):
        state.apply(Activity(number=state.activity.number + 1))
    # A new pupil must not be given the id, and so the results, of one who was lost.
    ids = chain(state.pupils, *(rush.runs for rush in state.rushes.values()))
    state.apply(replace(state.settings, pupils_made=max([state.settings.pupils_made, *ids])))
    return state
