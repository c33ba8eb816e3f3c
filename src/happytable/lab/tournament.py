"""One game of a tournament. It depends on the seed and the game's number alone, so any worker may play it."""

import random
import sys
import time
from contextlib import redirect_stdout
from traceback import format_exc
from typing import Any, NamedTuple

from happytable.core.errors import IllegalMove
from happytable.core.playthrough import Playthrough
from happytable.core.records import write_record
from happytable.core.studies import Bearing, Study
from happytable.core.types import to_json
from happytable.core.words import quote
from happytable.lab.entrants import Entrant, describe, load
from happytable.registry import GAMES


class Tournament(NamedTuple):
    game: str
    entrants: tuple[Entrant, ...]
    options: dict[str, Any]
    seed: int
    keep_records: bool = False
    study: bool = False


class Played(NamedTuple):
    """Lists are by entrant."""

    number: int
    seats: list[int]
    first: int
    scores: list[int]
    shares: list[float]
    moves: int
    seconds: list[float]
    """Of CPU, spent choosing."""
    decisions: list[int]
    """Those with more than one legal move."""
    record: dict[str, Any] | None
    measures: dict[str, int]
    rulings: dict[str, Bearing]


class Foul(NamedTuple):
    """A bot raised, or played an illegal move."""

    number: int
    entrant: int
    seat: int
    what: str
    record: dict[str, Any]
    """The game up to that decision, with the bot's seat and seed under "foul"."""


def play_games(tournament: Tournament, numbers: range) -> tuple[list[Played | Foul], float]:
    """The games, up to the first foul, and the seconds that they took."""
    started = time.perf_counter()
    games: list[Played | Foul] = []
    # What a bot prints must not end up among the results.
    with redirect_stdout(sys.stderr):
        for number in numbers:
            games.append(_play(tournament, number))
            if isinstance(games[-1], Foul):
                break
    return games, time.perf_counter() - started


def _play(tournament: Tournament, number: int) -> Played | Foul:
    game, players = GAMES[tournament.game], len(tournament.entrants)
    rng = random.Random(f"{tournament.seed}/{number}")
    seats = [(index + number) % players for index in range(players)]
    seated = [tournament.entrants[seats.index(seat)] for seat in range(players)]
    options = game.read_options(tournament.options)
    setup = game.deal(rng, players, options, rng.randrange(players))
    play = Playthrough(game, [entrant.name for entrant in seated], options, setup)
    seeds = [rng.getrandbits(32) for _ in seated]
    seconds, decisions = [0.0] * players, [0] * players
    seat, move = 0, None
    try:
        if not all(entrant.built_in for entrant in seated):
            _seed_the_globals(seeds[0] ^ seeds[1])
        bots = []
        for seat, entrant in enumerate(seated):
            bots.append(load(entrant)(seed=seeds[seat]))
        while play.state.result is None:
            seat = game.next_seat(play.state, rng)
            observation, started = play.observe(seat), time.thread_time()
            decisions[seat] += len(observation.legal_moves) > 1
            move = None
            move = bots[seat].choose(observation)
            seconds[seat] += time.thread_time() - started
            play.play(game.read_own_move(move, seat))
    except (Exception, SystemExit) as error:
        what = (
            f"played an illegal move: {error}"
            if isinstance(error, IllegalMove)
            else f"raised {describe(error)}"
        )
        foul = {
            "seat": seat,
            "seed": seeds[seat],
            "what": what,
            "move": quote(move),
            "traceback": format_exc(),
        }
        record = {**to_json(write_record(play)), "foul": foul}
        return Foul(number, seats.index(seat), seat, what, record)
    result = play.state.result
    study: Study | None = game.part("study") if tournament.study else None
    return Played(
        number=number,
        seats=seats,
        first=setup.first,
        scores=[result.scores[seat] for seat in seats],
        shares=[(seat in result.winners) / len(result.winners) for seat in seats],
        moves=len(play.moves),
        seconds=[seconds[seat] for seat in seats],
        decisions=[decisions[seat] for seat in seats],
        record=to_json(write_record(play)) if tournament.keep_records else None,
        measures=study.measures(play) if study else {},
        rulings=study.rulings(play) if study else {},
    )


def _seed_the_globals(seed: int) -> None:
    """So that a seed repeats even for a bot that ignores its own."""
    import numpy as np

    random.seed(seed)
    np.random.seed(seed)
