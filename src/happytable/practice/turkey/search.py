"""Finding a puzzle: lawful games are played to their last round, until one has the idea that is wanted."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from happytable.core.game import shuffled
from happytable.core.playthrough import Playthrough
from happytable.core.types import Move
from happytable.games.turkey.game import TURKEY
from happytable.games.turkey.moves import Pick
from happytable.games.turkey.pieces import (
    BOX,
    COOPS,
    FEED_INDEX,
    FEEDS,
    SLAUGHTER,
    Options,
    Setup,
    score,
)
from happytable.games.turkey.rules import State
from happytable.practice.turkey.endings import PICKS, SOLVER, Ending, endings, only_winner
from happytable.practice.turkey.ideas import IDEAS, Idea, idea_of

NAMES = ("You", "Mochi", "Boba", "Taro")
OPTIONS = Options(open_piles=True)
ROUNDS = 13
"""Five cards are dealt in each, and the slaughter card comes next. That is among the last nine."""
PICKS_TRIED = 12
"""How many combinations of the rivals' picks are tried for each last round."""
OWN_IDEA = 0.6
"""How often a grade's puzzle has that grade's idea. If it always did, a grade could give away the answer."""
FULLEST = 0.3
"""How often the answer may be the fullest free coop. Left to chance, that habit would finish most sets."""
PROMISING: dict[Idea, tuple[range, range]] = {
    "set": (range(-9, 1), range(-9, 3)),
    "share": (range(-2, 1), range(-3, 10)),
    "diet": (range(-1, 1), range(3, 40)),
    "deny": (range(-9, 1), range(-4, 3)),
    "tie": (range(-1, 2), range(-6, 6)),
}
"""The leads in fat and in points at which each idea is mostly found. They only shorten the search."""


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
    idea = _draw_idea(rng, grade)
    # With only two rivals, joining one of them at random would solve too many.
    players = 4 if idea in ("share", "deny") else 3
    may_be_fullest = rng.random() < FULLEST
    while True:
        for played in _last_rounds(rng, players, idea):
            for picks in _rivals_picks(played.state, rng):
                if found := _puzzle_after(played, picks, idea, may_be_fullest):
                    return found


def _draw_idea(rng: Random, grade: int) -> Idea:
    if not grade:
        return rng.choice(IDEAS)
    easier = IDEAS[: grade - 1]
    return rng.choice(easier) if easier and rng.random() >= OWN_IDEA else IDEAS[grade - 1]


def _puzzle_after(
    played: Playthrough, picks: Sequence[Move], idea: Idea, may_be_fullest: bool
) -> Found | None:
    position = played.state.copy()
    for pick in picks:
        position.play(pick)
    # One ending of a pick is enough to rule out nearly every position.
    hopeful = [pick for pick in _hoped_for(position, idea, may_be_fullest) if _may_win(position, pick)]
    if len(hopeful) != 1 or any(_may_win(position, pick) for pick in PICKS if pick not in hopeful):
        return None
    outcomes = [list(endings(position, (pick,))) for pick in PICKS]
    answer = only_winner(outcomes)
    if answer is None or idea_of(position, outcomes, answer) != idea:
        return None
    for pick in picks:
        played.play(pick)
    return Found(played, idea, outcomes, answer)


def _may_win(position: State, pick: Pick) -> bool:
    return next(endings(position, (pick,))).won


def _hoped_for(position: State, idea: Idea, may_be_fullest: bool) -> list[Pick]:
    """The picks that may be the answer. They differ by idea, which keeps any one habit from paying."""
    if idea == "diet":
        # Most diets win because the leading rival diets too, so copying that rival would solve them.
        return [] if None in position.picks.values() else [PICKS[-1]]
    taken = set(position.picks.values()) - {None}
    if idea in ("share", "deny"):
        return [pick for pick in PICKS if pick.coop in taken] if len(taken) > 1 else []
    free = [
        (pick, cards) for pick, cards in zip(PICKS, position.coops, strict=False) if pick.coop not in taken
    ]
    fullest = max(len(cards) for _, cards in free)
    return [pick for pick, cards in free if len(cards) < fullest or may_be_fullest]


def _last_rounds(rng: Random, players: int, idea: Idea) -> Iterator[Playthrough]:
    """One game up to its last picks, renumbered in turn for each seat that might make a solver."""
    feed, dealt = shuffled(FEEDS * BOX.feed_cards, rng), ROUNDS * len(COOPS)
    deck = (*feed[:dealt], SLAUGHTER, *feed[dealt:])
    position, moves = State(players, OPTIONS, 0, deck), []
    while (position.round, position.phase) != (ROUNDS, "pick"):
        moves.append(rng.choice(_sensible_moves(position, position.to_move()[0])))
        position.play(moves[-1])
    for seat in shuffled(range(players), rng):
        if _is_promising(position, seat, idea):
            played = Playthrough(TURKEY, NAMES[:players], OPTIONS, Setup((SOLVER - seat) % players, deck))
            for move in moves:
                played.play(replace(move, seat=(move.seat + SOLVER - seat) % players))
            yield played


def _is_promising(position: State, seat: int, idea: Idea) -> bool:
    """Fat is compared with the fattest rival's, and points with the best of the others'."""
    rivals = (rival for rival in range(position.players) if rival != seat)
    *others, fattest = sorted(rivals, key=position.fat.__getitem__)
    lead = score(position.piles[seat], BOX) - max(score(position.piles[rival], BOX) for rival in others)
    in_fat, in_points = PROMISING[idea]
    return position.fat[seat] - position.fat[fattest] in in_fat and lead in in_points


def _rivals_picks(position: State, rng: Random) -> list[tuple[Move, ...]]:
    choices = [_sensible_moves(position, seat) for seat in range(position.players) if seat != SOLVER]
    return shuffled(list(product(*choices)), rng)[:PICKS_TRIED]


def _sensible_moves(position: State, seat: int) -> list[Move]:
    """Not an empty coop, nor a diet that would backfire. The bots would be too slow for a phone."""
    moves = position.legal_moves(seat)
    if position.phase != "pick":
        return moves
    on_offer = *position.coops, position.piles[seat][FEED_INDEX[str(position.diet)]]
    return [move for move, something in zip(moves, on_offer, strict=True) if something] or moves
