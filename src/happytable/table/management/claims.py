"""Devices that have asked for an absent player's seats. A claim lasts only while its device is connected."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from happytable.table.protocol.choices import ScreenSize


class Claim(NamedTuple):
    id: int
    device: str
    seats: tuple[int, ...]
    """Their ids."""
    screen_size: ScreenSize


class Claims:
    def __init__(self) -> None:
        self._ids = count(1)
        self.open: tuple[Claim, ...] = ()
        self.refused: tuple[str, ...] = ()
        """The devices whose last claim came to nothing."""

    def add(self, device: str, seats: tuple[int, ...], screen_size: ScreenSize) -> None:
        self.keep_only(lambda each: each != device)
        self.open += (Claim(next(self._ids), device, seats, screen_size),)

    def find(self, claim_id: int) -> Claim | None:
        return next((claim for claim in self.open if claim.id == claim_id), None)

    def close(self, claim: Claim, *, granted: bool) -> None:
        self.keep_only(lambda each: each != claim.device)
        if not granted:
            self.refused += (claim.device,)

    def keep_only(self, wanted: Callable[[str], bool]) -> None:
        """Forget every other device."""
        self.open = tuple(claim for claim in self.open if wanted(claim.device))
        self.refused = tuple(filter(wanted, self.refused))
