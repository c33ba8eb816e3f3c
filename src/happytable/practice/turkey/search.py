"""Finding a puzzle: lawful games are played to their last round, until one has the idea that is wanted."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from happytable.core.game import shuffled
from happytable.core.playthrough import Playthrough
from happytable.core.types import Move
from happytable.games.turkey.game import TURKEY
from happytable.games.turkey.moves import Pick
from happytable.games.turkey.pieces import CARDS_PER_FEED, COOPS, FEED_INDEX, FEEDS, SLAUGHTER, Options, Setup
from happytable.games.turkey.rules import State
from happytable.practice.turkey.ideas import IDEAS, Idea, idea_of
from happytable.practice.turkey.proof import PICKS, SOLVER, Ending, endings, only_winner

NAMES = ("You", "Mochi", "Boba", "Taro")
ROUNDS = 13
"""Five cards are dealt in each, and the slaughter card comes next. That is among the last nine."""
PICKS_TRIED = 12
"""For each last round, so many of the ways in which the rivals might have picked."""
A_WALKOVER = 4
"""If so many picks win, the solver is too far ahead for the rivals' picks to matter."""
OWN_IDEA = 0.6
"""How often a grade's puzzle has that grade's idea, and not an easier one. Else "diet" would be the answer."""


class Found(NamedTuple):
    played: Playthrough
    """It waits for the solver's pick."""
    idea: Idea
    outcomes: list[list[Ending]]
    """For each of PICKS."""
    answer: int


def find_puzzle(seed: str, grade: int = 0) -> Found:
    """At grade 0 every idea is as likely as the next."""
    rng = Random(f"puzzle {grade} {seed}")
    if grade:
        idea = IDEAS[grade - 1] if rng.random() < OWN_IDEA else rng.choice(IDEAS[: max(grade - 1, 1)])
    else:
        idea = rng.choice(IDEAS)
    # With only two rivals, joining one of them at random would solve too many.
    players = 4 if idea in ("share", "deny") else 3
    while True:
        for played in _rivals_picks(_to_the_last_round(rng, players), rng):
            position = played.state
            if not any(next(endings(position, (pick,))).won for pick in _hoped_for(position, idea)):
                continue
            outcomes = [list(endings(position, (pick,))) for pick in PICKS]
            if sum(each[0].won for each in outcomes) >= A_WALKOVER:
                break
            answer = only_winner(outcomes)
            wanted = answer is not None and PICKS[answer] in _hoped_for(position, idea)
            if answer is not None and wanted and idea_of(position, outcomes, answer) == idea:
                return Found(played, idea, outcomes, answer)


def _hoped_for(position: State, idea: Idea) -> list[Pick]:
    """The picks that could be the answer. They are tried first, and they keep any one habit from paying."""
    if idea == "diet":
        return [PICKS[-1]]
    taken = set(position.picks.values()) - {None}
    if idea in ("share", "deny"):
        return [pick for pick in PICKS if pick.coop in taken] if len(taken) > 1 else []
    fullest = max(map(len, position.coops))
    return [
        pick
        for pick, cards in zip(PICKS, position.coops, strict=False)
        if pick.coop not in taken and (idea == "set" or len(cards) < fullest)
    ]


def _to_the_last_round(rng: Random, players: int) -> Playthrough:
    feed, dealt = shuffled(FEEDS * CARDS_PER_FEED, rng), ROUNDS * len(COOPS)
    setup = Setup(rng.randrange(players), (*feed[:dealt], SLAUGHTER, *feed[dealt:]))
    played = Playthrough(TURKEY, NAMES[:players], Options(open_piles=True), setup)
    while (played.state.round, played.state.phase) != (ROUNDS, "pick"):
        played.play(rng.choice(_sensible_moves(played.state, played.state.to_move()[0])))
    return played


def _rivals_picks(played: Playthrough, rng: Random) -> Iterator[Playthrough]:
    position = played.state
    choices = [_sensible_moves(position, seat) for seat in range(position.players) if seat != SOLVER]
    for picks in shuffled(list(product(*choices)), rng)[:PICKS_TRIED]:
        picked = played.copy()
        for pick in picks:
            picked.play(pick)
        yield picked


def _sensible_moves(position: State, seat: int) -> list[Move]:
    """Not an empty coop, nor a diet that would backfire. The bots would be too slow for a phone."""

    def pointless(move: Move) -> bool:
        if not isinstance(move, Pick):
            return False
        if move.coop is None:
            return not position.piles[seat][FEED_INDEX[str(position.diet)]]
        return not position.coops[move.coop - 1]

    moves = position.legal_moves(seat)
    return [move for move in moves if not pointless(move)] or moves
