"""A whole game that agrees with one observation, with all that is hidden drawn at random."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from random import Random
from typing import Any, Protocol

from happytable.core.errors import IllegalMove
from happytable.core.game import Game, read_player_count, read_seat
from happytable.core.playthrough import Playthrough, numbered_names
from happytable.core.types import Move, Observation, to_json
from happytable.core.words import quote


class Sampling(Protocol):
    """What each game's `sampling` module supplies."""

    def draw(self, observation: Observation, rng: Random) -> tuple[Any, Sequence[Move | None]]:
        """A set-up, and for each event the move that it tells of, if it could be a move's first.

        It raises ValueError if it finds no such game. It need not look for every flaw, since the moves are
        then played and the observation is compared with theirs.
        """


def sample(games: Iterable[Game], observation: Observation, rng: Random) -> Playthrough:
    """Raises ValueError unless one of the games could give this observation."""
    if not isinstance(observation, Observation):
        raise ValueError(f"a sample needs an Observation, as observe() returns, not {quote(observation)}")
    try:
        play = _replayed(_game_of(games, observation), observation, rng)
        _expect_the_same(play.observe(observation.seat), observation)
    except ValueError as error:
        raise ValueError(f"no game could give this observation: {error}") from None
    except (TypeError, AttributeError) as error:
        raise ValueError(
            f"no game could give this observation: a value has the wrong type ({error})"
        ) from None
    return play


def _game_of(games: Iterable[Game], observation: Observation) -> Game:
    options = getattr(observation.view, "options", None)
    game = next((game for game in games if type(options) is game.options), None)
    if game is None:
        raise ValueError(f"its view is {quote(observation.view)}, which is no game's")
    game.read_options(to_json(options))
    players = read_player_count(observation.view.players)
    if observation.seat is not None:
        read_seat(observation.seat, players)
    if observation.seat != observation.view.seat:
        raise ValueError(f"its seat is {observation.seat}, but its view's is {quote(observation.view.seat)}")
    return game


def _replayed(game: Game, observation: Observation, rng: Random) -> Playthrough:
    sampling: Sampling = game.part("sampling")
    setup, moves = sampling.draw(observation, rng)
    play = Playthrough(game, numbered_names(observation.view.players), observation.view.options, setup)
    # Only a deal has events that a seat does not see at all.
    seen = len(play.observe(observation.seat).events)
    while seen < len(moves) and (move := moves[seen]):
        try:
            seen += len(play.play(move))
        except IllegalMove as error:
            _expect_the_same_events(play.observe(observation.seat).events, observation.events[:seen])
            raise ValueError(f"event {seen + 1} is an illegal {move.type}: {error}") from None
    return play


def _expect_the_same(sampled: Observation, given: Observation) -> None:
    if sampled == given:
        return
    _expect_the_same_events(sampled.events, given.events)
    for field in sampled.view.__struct_fields__:
        if (ours := getattr(sampled.view, field)) != (theirs := getattr(given.view, field)):
            raise ValueError(f"its view has {field}={quote(theirs)}, but its events lead to {quote(ours)}")
    if sampled.legal_moves != given.legal_moves:
        raise ValueError("its legal_moves are not those of its view")


def _expect_the_same_events(sampled: Sequence[object], given: Sequence[object]) -> None:
    for number, (ours, theirs) in enumerate(zip_longest(sampled, given), start=1):
        if number > len(given):
            raise ValueError(f"its events stop after {len(given)}, where the rules go on at once")
        if ours != theirs:
            instead = "the rules wait for a move" if ours is None else f"the rules give {quote(ours)}"
            raise ValueError(f"event {number} is {quote(theirs)}, where {instead}")
