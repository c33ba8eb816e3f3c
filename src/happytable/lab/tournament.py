"""One game of a tournament. It depends on the seed and the game's number alone, so any worker may play it."""

import random
import secrets
import time
from traceback import format_exc
from typing import Any, NamedTuple

from happytable.bot_loading import BotSpec, describe, load, new_bot, read_bot_specs, read_line_up
from happytable.core.errors import IllegalMove
from happytable.core.game import PLAYER_COUNTS
from happytable.core.options import as_text
from happytable.core.playthrough import Playthrough
from happytable.core.records import write_record
from happytable.core.turn_order import Reaction, read_reaction, turn_order
from happytable.core.types import to_json
from happytable.core.words import quote, read_int
from happytable.lab.measures import measure
from happytable.registry import GAMES, find_game


class PlayedGame(NamedTuple):
    """Each list is in the order of the tournament's bots, and not of the seats."""

    number: int
    seats: list[int]
    first: int
    scores: list[int]
    shares: list[float]
    moves: int
    seconds: list[float]
    """CPU time spent choosing moves."""
    decisions: list[int]
    """The number of decisions that had more than one legal move."""
    record: dict[str, Any] | None
    measures: dict[str, float]


class BotError(NamedTuple):
    """A bot raised, or played an illegal move."""

    message: str
    record: dict[str, Any]
    """The game up to that decision, with the bot's seat and seed under "foul"."""


class Tournament(NamedTuple):
    game: str
    bots: tuple[BotSpec, ...]
    options: dict[str, Any]
    seed: int
    reaction: Reaction | None = None
    """In the order of the bots."""
    keep_records: bool = False
    study: bool = False

    def play(self, number: int) -> PlayedGame | BotError:
        return _play(self, number)


def read_tournament(
    game: object, bots: object, options: object = None, seed: object = None, reaction: object = None
) -> Tournament:
    """From a user's arguments, with the options in their JSON form. Raises ValueError."""
    rules, line_up = find_game(game), read_line_up(bots)
    if len(line_up) not in PLAYER_COUNTS:
        raise ValueError(f"bots must name 3, 4 or 5 bots, not {len(line_up)}")
    return Tournament(
        rules.name,
        read_bot_specs(rules, line_up),
        to_json(rules.read_options(options)),
        secrets.randbelow(10**9) if seed is None else read_int(seed, "seed"),
        read_reaction(rules, reaction, len(line_up)),
    )


def _play(tournament: Tournament, number: int) -> PlayedGame | BotError:
    game, players = GAMES[tournament.game], len(tournament.bots)
    rng = random.Random(f"{tournament.seed}/{number}")
    seats = [(index + number) % players for index in range(players)]
    places = [seats.index(seat) for seat in range(players)]
    seated = [tournament.bots[place] for place in places]
    options = game.read_options(tournament.options)
    setup = game.deal(rng, players, options, rng.randrange(players))
    play = Playthrough(game, [spec.name for spec in seated], options, setup)
    seeds = [rng.getrandbits(32) for _ in seated]
    order = turn_order(play, rng, tournament.reaction and tuple(tournament.reaction[at] for at in places))
    seconds, decisions = [0.0] * players, [0] * players
    seat, move = 0, None
    try:
        if not all(spec.built_in for spec in seated):
            _seed_global_generators(seeds[0] ^ seeds[1])
        instances = []
        for seat, spec in enumerate(seated):
            instances.append(new_bot(load(spec), seeds[seat]))
        while play.state.result is None:
            seat = order.next_seat()
            observation, started = play.observe(seat), time.thread_time()
            decisions[seat] += len(observation.legal_moves) > 1
            move = None
            move = instances[seat].choose(observation)
            seconds[seat] += time.thread_time() - started
            play.play(game.read_own_move(move, seat))
    except (Exception, SystemExit) as error:
        what = (
            f"played an illegal move: {error}"
            if isinstance(error, IllegalMove)
            else f"raised {describe(error)}"
        )
        details = {
            "seat": seat,
            "seed": seeds[seat],
            "what": what,
            "move": quote(move),
            "traceback": format_exc(),
        }
        record = {**to_json(write_record(play, order.races())), "foul": details}
        rules = f" with {' and '.join(as_text(tournament.options))}" if tournament.options else ""
        where = f"in game {number + 1} of seed {tournament.seed}{rules}"
        return BotError(f"{where}, {seated[seat].name} in seat {seat} {what}", record)
    result = play.state.result
    return PlayedGame(
        number=number,
        seats=seats,
        first=setup.first,
        scores=[result.scores[seat] for seat in seats],
        shares=[(seat in result.winners) / len(result.winners) for seat in seats],
        moves=len(play.moves),
        seconds=[seconds[seat] for seat in seats],
        decisions=[decisions[seat] for seat in seats],
        record=to_json(write_record(play, order.races())) if tournament.keep_records else None,
        measures=measure(play) if tournament.study else {},
    )


def _seed_global_generators(seed: int) -> None:
    """This makes a seed repeatable even for a bot that ignores the seed that it is given."""
    import numpy as np

    random.seed(seed)
    np.random.seed(seed)
