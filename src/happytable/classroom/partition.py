"""Dividing a class into groups of three to five. Pupils who share a device stay together.

Shared devices can make that impossible, as three pairs do. A group is then left short, and bots fill it.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations_with_replacement, count

from happytable.table.lobby.seats import MAX_SEATS, MIN_SEATS

Party = tuple[int, ...]
"""The pupils on one device."""
Groups = dict[int, list[Party]]
"""By number, from 1."""
USUAL_SIZE = 4
_SHAPES = [
    shape
    for parties in range(1, MAX_SEATS + 1)
    for shape in combinations_with_replacement(range(MAX_SEATS, 0, -1), parties)
    if MIN_SEATS <= sum(shape) <= MAX_SEATS
]
"""The sizes of the parties that a group can be made of, largest first."""


def size(group: Sequence[Party]) -> int:
    return sum(map(len, group))


def split(parties: Sequence[Party]) -> Groups:
    """Make groups of even size, keeping neighbours in the list together."""
    total = size(parties)
    wanted = max((total + USUAL_SIZE // 2) // USUAL_SIZE, 1)
    groups: Groups = {}
    placed = 0
    for party in parties:
        groups.setdefault(placed * wanted // total + 1, []).append(party)
        placed += len(party)
    return fitted(groups, [])


def fitted(old: Groups, loose: Sequence[Party], may_be_short: Collection[int] = ()) -> Groups:
    """Add the loose parties, moving few others. A group that is too large loses its last party."""
    groups, waiting = {number: list(group) for number, group in old.items()}, list(loose)
    for group in groups.values():
        while size(group) > MAX_SEATS:
            waiting.append(group.pop())
    for party in sorted(waiting, key=len, reverse=True):
        if not _place(party, groups):
            groups[_free_number(groups)] = [party]
    for number in sorted(groups, key=lambda number: size(groups[number])):
        if _is_short(groups, number) and number not in may_be_short:
            groups = _dissolved(groups, number) or _topped_up(groups, number)
    for number in list(groups):
        if _is_short(groups, number) and number not in may_be_short:
            groups = _shared_out(groups, number, may_be_short)
    return groups


def _is_short(groups: Groups, number: int) -> bool:
    return number in groups and size(groups[number]) < MIN_SEATS


def _free_number(groups: Groups) -> int:
    return next(number for number in count(1) if number not in groups)


def _place(party: Party, groups: Groups) -> bool:
    smallest = min(groups.values(), key=size, default=None)
    if smallest is None or size(smallest) + len(party) > MAX_SEATS:
        return False
    smallest.append(party)
    return True


def _dissolved(groups: Groups, short: int) -> Groups | None:
    others = {number: list(group) for number, group in groups.items() if number != short}
    return others if all(_place(party, others) for party in groups[short]) else None


def _topped_up(groups: Groups, short: int) -> Groups:
    """Fill a short group from the nearest groups that can spare someone."""
    for number in sorted(groups, key=lambda number: abs(number - short)):
        for party in groups[number][::-1]:
            if size(groups[short]) < MIN_SEATS <= size(groups[number]) - len(party):
                groups[number].remove(party)
                groups[short].append(party)
    return groups


def _shared_out(groups: Groups, short: int, kept: Collection[int]) -> Groups:
    """Rebuild the nearest groups, for when parties must swap places, such as a pair with a single."""
    near = sorted(groups.keys() - kept, key=lambda number: (abs(number - short), number))
    for many in range(2, len(near) + 1):
        pool = [party for number in near[:many] for party in groups[number]]
        if shapes := _shapes_for(Counter(map(len, pool))):
            new = {number: group for number, group in groups.items() if number not in near[:many]}
            for shape in shapes:
                taken = [pool.pop([*map(len, pool)].index(each)) for each in shape]
                new[_free_number(new)] = taken
            return new
    return groups


def _shapes_for(parties: Counter[int]) -> list[tuple[int, ...]] | None:
    if not parties:
        return []
    for shape in _SHAPES:
        fits = shape[0] == max(parties) and Counter(shape) <= parties
        if fits and (rest := _shapes_for(parties - Counter(shape))) is not None:
            return [shape, *rest]
    return None
