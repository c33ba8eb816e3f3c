"""Solving a last round of turkey through `Match` alone, and the habits that must not be enough to."""

from collections import Counter
from typing import NamedTuple

import happytable as ht

COOPS = (1, 2, 3, 4, 5)


class Way(NamedTuple):
    """One way in which the round can go."""

    fed: object
    """The solver's view after the meals."""
    result: object


def points(pile):
    """As the rules say it, and not as the engine works it out."""
    counts = Counter(pile).values()
    return sum((0, 1, 3, 6, 10, 15)[sum(count > layer for count in counts)] for layer in range(len(pile)))


def _ways(match, move, solver):
    match = match.copy()
    match.play(move)
    moves = match.legal_moves(match.to_move[0])
    if moves[0].type == "eat":
        return [way for portion in moves for way in _ways(match, portion, solver)]
    fed, ways = match.observe(solver).view, []
    for diet in moves:
        ended = match.copy()
        ended.play(diet)
        assert ended.over
        ways.append(Way(fed, ended.result))
    return ways


def every_way(match):
    """For each pick of the one seat that is left, over every portion and every diet that may follow."""
    (solver,) = match.to_move
    return {pick.coop: _ways(match, pick, solver) for pick in match.legal_moves(solver)}


def sure_wins(ways, solver):
    return [coop for coop, each in ways.items() if all(way.result.winners == [solver] for way in each)]


def rivals_picks(match):
    """By seat, clockwise from the solver."""
    (solver,) = match.to_move
    players = len(match.players)
    picks = {move["seat"]: move["coop"] for move in ht.to_json(match.to_record())["moves"][1 - players :]}
    return {seat: picks[seat] for seat in sorted(picks, key=lambda seat: (seat - solver) % players)}


def _best(picks, key):
    top = max(map(key, picks), default=None)
    return [pick for pick in picks if key(pick) == top]


def habits(match, ways):
    """The picks that each habit would choose among."""
    (solver,) = match.to_move
    view, picks = match.observe(solver).view, rivals_picks(match)
    chosen = {'"?"': [None], **{f"coop {coop}": [coop] for coop in COOPS}}
    taken = [coop for coop in COOPS if coop in picks.values()]
    groups = {"coop": COOPS, "rival's coop": taken, "free coop": [c for c in COOPS if c not in taken]}
    for name, coops in groups.items():
        chosen[f"any {name}"] = coops
        chosen[f"the first {name}"], chosen[f"the last {name}"] = coops[:1], coops[-1:]
        chosen[f"the fullest {name}"] = _best(coops, lambda coop: len(view.coops[coop - 1]))
        chosen[f"the emptiest {name}"] = _best(coops, lambda coop: -len(view.coops[coop - 1]))
        chosen[f"the {name} worth most"] = _best(
            coops, lambda coop: points([*view.piles[solver], *view.coops[coop - 1]])
        )
    chosen["the most points after sharing"] = _best(
        ways, lambda coop: max(points(way.fed.piles[solver]) for way in ways[coop])
    )
    chosen["the least weight"] = _best(ways, lambda coop: -len(ways[coop][0].fed.piles[solver]))
    chosen["the next seat's pick"] = list(picks.values())[:1]
    for name, key in {
        "leader": lambda seat: points(view.piles[seat]),
        "likely winner": lambda seat: points(view.piles[seat]) * (view.fat[seat] < max(view.fat)),
        "fattest": lambda seat: view.fat[seat],
        "leanest": lambda seat: -view.fat[seat],
    }.items():
        chosen[f"the {name}'s pick"] = [picks[seat] for seat in _best(picks, key)]
    return chosen


def habits_shares(solved):
    """Of pairs of a match and its `every_way`. A habit that leaves a choice draws lots."""
    shares = Counter()
    for match, ways in solved:
        (answer,) = sure_wins(ways, *match.to_move)
        for name, picks in habits(match, ways).items():
            shares[name] += picks.count(answer) / max(len(picks), 1) / len(solved)
    return shares
