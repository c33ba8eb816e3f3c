"""Dividing a class into groups of three to five. Pupils who share a device stay together.

Shared devices can make that impossible, as three pairs do. A group is then left short, and bots fill it.
"""

from collections.abc import Collection, Sequence
from itertools import count

from happytable.table.lobby.seats import FEWEST_SEATS, MOST_SEATS

Party = tuple[int, ...]
"""The pupils on one device."""
Groups = dict[int, list[Party]]
"""By number, from 1."""
USUAL_SIZE = 4


def size(group: Sequence[Party]) -> int:
    return sum(map(len, group))


def split(parties: Sequence[Party]) -> Groups:
    """Into even groups, with neighbours in the list together."""
    total = size(parties)
    wanted = max((total + USUAL_SIZE // 2) // USUAL_SIZE, 1)
    groups: Groups = {}
    placed = 0
    for party in parties:
        groups.setdefault(placed * wanted // total + 1, []).append(party)
        placed += len(party)
    return fitted(groups, [])


def fitted(old: Groups, loose: Sequence[Party], may_be_short: Collection[int] = ()) -> Groups:
    """With the loose parties added, and few others moved. A group that is too large loses its last."""
    groups, waiting = {number: list(group) for number, group in old.items()}, list(loose)
    for group in groups.values():
        while size(group) > MOST_SEATS:
            waiting.append(group.pop())
    for party in sorted(waiting, key=len, reverse=True):
        if not _place(party, groups):
            groups[next(number for number in count(1) if number not in groups)] = [party]
    for number in sorted(groups, key=lambda number: size(groups[number])):
        if size(groups[number]) < FEWEST_SEATS and number not in may_be_short:
            groups = _dissolved(groups, number) or _topped_up(groups, number)
    return groups


def _place(party: Party, groups: Groups) -> bool:
    smallest = min(groups.values(), key=size, default=None)
    if smallest is None or size(smallest) + len(party) > MOST_SEATS:
        return False
    smallest.append(party)
    return True


def _dissolved(groups: Groups, short: int) -> Groups | None:
    others = {number: list(group) for number, group in groups.items() if number != short}
    return others if all(_place(party, others) for party in groups[short]) else None


def _topped_up(groups: Groups, short: int) -> Groups:
    """From the nearest groups that can spare someone."""
    for number in sorted(groups, key=lambda number: abs(number - short)):
        for party in groups[number][::-1]:
            if size(groups[short]) < FEWEST_SEATS <= size(groups[number]) - len(party):
                groups[number].remove(party)
                groups[short].append(party)
    return groups
