"""Giving each player an award that is true of them, and a different one wherever that can be done."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from happytable.table.evening.feats import Feat
from happytable.table.evening.tally import Bests
from happytable.table.protocol.notices import Award

Prize = tuple[str, Feat]
"""A feat with the name of its game."""
_ROTATION = 3


class Contender(NamedTuple):
    bests: Bests
    is_a_bot: bool


def in_order(feats: Mapping[str, Sequence[Feat]], games_before: int = 0) -> list[Prize]:
    """Interleave the games' feats, with fallbacks last. The rest rotate, so a rematch has new awards."""
    placed = []
    for game, listed in feats.items():
        notable = sum(feat.claim != "fallback" for feat in listed)
        for place, feat in enumerate(listed):
            last = feat.claim == "fallback"
            placed.append(
                ((last, place if last else (place - _ROTATION * games_before) % notable, game), feat)
            )
    return [(game, feat) for (_, _, game), feat in sorted(placed, key=lambda each: each[0])]


def give_out(prizes: Sequence[Prize], contenders: Sequence[Contender], bests: Bests) -> list[Award | None]:
    """One award for each contender, earlier prizes first. `bests` are those of all who played."""
    people_first = sorted(range(len(contenders)), key=lambda index: contenders[index].is_a_bot)
    deserving = [
        [index for index in people_first if _deserves(contenders[index].bests, prize, bests)]
        for prize in prizes
    ]
    matched = _match(deserving)
    # Whoever is left over shares a prize with someone else.
    for prize, indexes in enumerate(deserving):
        for index in indexes:
            matched.setdefault(index, prize)
    return [
        _award(prizes[matched[index]], contender.bests) if index in matched else None
        for index, contender in enumerate(contenders)
    ]


def _deserves(own: Bests, prize: Prize, bests: Bests) -> bool:
    game, feat = prize
    measure = own.get(game, {}).get(feat.kind)
    return measure is not None and (feat.claim != "superlative" or measure == bests[game].get(feat.kind))


def _award(prize: Prize, own: Bests) -> Award:
    game, feat = prize
    return Award(game, feat.kind, feat.shown(own[game][feat.kind]))


def _match(deserving: Sequence[Sequence[int]]) -> dict[int, int]:
    """A maximum matching of contenders to prizes, by augmenting paths. It prefers earlier prizes."""
    matched: dict[int, int] = {}

    def place(prize: int, tried: set[int]) -> bool:
        # Nobody is moved to another prize while someone who has none could take this one.
        for index in sorted(deserving[prize], key=matched.__contains__):
            if index not in tried:
                tried.add(index)
                if index not in matched or place(matched[index], tried):
                    matched[index] = prize
                    return True
        return False

    for prize in range(len(deserving)):
        place(prize, set())
    return matched
