"""A third game, to show that one plugs in with no edit to shared code.

In turn, each takes one pebble or more from a heap, and whoever takes the last wins. Each player also has a
secret lucky number. It has a setting, a command, a log entry and a refusal of its own.
"""

from copy import copy
from typing import Literal, get_args

import msgspec

from happytable.core import options
from happytable.core.bots import RandomBot
from happytable.core.errors import IllegalMove
from happytable.core.game import Game
from happytable.core.types import Event, Move, Result
from happytable.table.drivers.turns import Turns
from happytable.table.lobby.lobby import Lobby, Settings
from happytable.table.log import GameEntry
from happytable.table.plugin import Plugin
from happytable.table.protocol.choices import Level
from happytable.table.protocol.commands import SeatCommand
from happytable.table.protocol.refusals import AnyRefusal

# The rules.


class Options(options.Options, frozen=True):
    greedy: bool = False


class Setup(msgspec.Struct, frozen=True):
    first: int
    lucky: list[int]


class Take(Move, frozen=True, tag="take"):
    count: int


class Took(Event, frozen=True, tag="took"):
    seat: int
    count: int


class State:
    def __init__(self, setup, players, options):
        self.heap, self.actor, self.lucky, self.result = 13, setup.first, setup.lucky, None
        self.most = 3 if options.greedy else 2

    def to_move(self):
        return [] if self.result else [self.actor]

    def legal_moves(self, seat):
        return [Take(seat, n + 1) for n in range(min(self.most, self.heap))] if seat in self.to_move() else []

    def play(self, move):
        if move not in self.legal_moves(move.seat):
            raise IllegalMove("not that many, or not now")
        self.heap, self.actor = self.heap - move.count, (move.seat + 1) % len(self.lucky)
        if not self.heap:
            self.result = Result([int(seat == move.seat) for seat in range(len(self.lucky))], [move.seat])
        return [Took(move.seat, move.count)]

    def copy(self):
        return copy(self)


class Bot(RandomBot):
    def __init__(self, seed, effort=1):
        super().__init__(seed)


PEBBLES = Game(
    name="pebbles",
    options=Options,
    moves=(Take,),
    deal=lambda rng, players, options, first: Setup(first, rng.sample(range(1000, 9999), players)),
    read_setup=lambda fields, players, options: msgspec.convert(fields, Setup),
    start=lambda *setup: (State(*setup), []),
    view=lambda state, viewer: {"heap": state.heap},
    own_cards=lambda state, seat: [state.lucky[seat]],
    points=lambda state, seat: 0,
    witness=lambda event, seats: event,
    recent=lambda events: 0,
    contenders=State.to_move,
    next_seat=lambda state, rng: state.actor,
    at_once=lambda moves, rng: moves,
    tell=lambda event, names: f"{names[event.seat]} takes {event.count}.",
    diagram=lambda state, names: [],
    bots=dict.fromkeys(get_args(Level), f"{__name__}:Bot"),
)

# The plug-in.


class PebbleSettings(Settings, frozen=True):
    seconds: int = 0


class PebbleLobby(Lobby, frozen=True):
    settings: PebbleSettings = PebbleSettings()


class Cheer(SeatCommand, frozen=True, tag="cheer"):
    pass


class Cheered(GameEntry, frozen=True, tag="cheered"):
    seat: int


class PebbleRefusal(AnyRefusal[Literal["hoarse"]]):
    pass


def cheers(history):
    return [entry.seat for entry in history if isinstance(entry, Cheered)]


class PebbleDriver(Turns):
    def seconds_allowed(self, seat):
        return self.context.state.lobby.settings.seconds

    def obey(self, received, now):
        if not isinstance(received.command, Cheer):
            super().obey(received, now)
        elif received.command.seat in cheers(self.context.state.history):
            raise PebbleRefusal("hoarse")
        else:
            self.context.log.write(Cheered(received.command.seat))
            self.context.inbox.accept(received)

    def version(self):
        return super().version(), len(self.context.state.history)

    def public_view(self, now):
        return {
            "heap": self.position.heap,
            "cheers": cheers(self.context.state.history),
            "result": self.position.result,
        }

    def own_view(self, seat, now):
        own = {"seat": seat, "turn": self.context.state.turns[seat], "lucky": self.position.lucky[seat]}
        return {**own, "choices": self.position.legal_moves(seat)}


class Pebbles(Plugin):
    rules = PEBBLES
    lobby = PebbleLobby
    commands = (Cheer,)
    entries = (Cheered,)

    def driver(self, context):
        return PebbleDriver(context)

    def record_extras(self, history):
        return {"cheers": cheers(history)}


PLUGINS = {"pebbles": Pebbles()}
