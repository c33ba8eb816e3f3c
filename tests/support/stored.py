"""Tables put straight into a server's storage."""

import happytable as ht
from happytable.server import games, logs
from happytable.table.evening.tally import Evening
from happytable.table.games.registry import PLUGINS
from happytable.table.log import Commit, Dealt, Finished, Moved, write_row


def commit(storage, code, commit):
    storage.begin_writing(lambda connection: logs.store(connection, [(code, commit)])).result()


def sql(storage, statement, *arguments):
    """On the connection that the server writes with. Returns the rows."""
    return storage.begin_writing(lambda each: each.execute(statement, arguments).fetchall()).result()


def store_game(storage, game_id, record, devices):
    """A finished game, on the lists of `devices`, which gives the seat of each."""
    storage.begin_writing(lambda each: games.keep(each, "OVER", Finished(game_id, record, devices))).result()


def store_table(storage, code, match, seats, *, with_moves=True, evening=None, **settings):
    """`seats` holds each one's name, face and device; the first is the host's."""
    kind = PLUGINS[match.game].lobby
    lobby = kind(
        match.game,
        seats[0][2],
        tuple(kind.SEAT(n, *seat) for n, seat in enumerate(seats)),
        settings=type(kind("", "").settings)(match.options, **settings),
        seats_made=len(seats),
    )
    record = {**ht.to_json(match.to_record()), "players": [name for name, *_ in seats]}
    moves = map(Moved, record["moves"] if with_moves else [])
    row = write_row([lobby, evening or Evening(), Dealt(code, 1, {**record, "moves": []}), *moves])
    devices = {device: seat for seat, (*_, device) in reversed(list(enumerate(seats)))}
    ended = Finished(code, record, devices) if match.over and with_moves else None
    commit(storage, code, Commit(0, (row,), ended))
