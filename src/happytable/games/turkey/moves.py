"""A turkey's three decisions."""

from msgspec.structs import force_setattr

from happytable.core.types import Move
from happytable.core.words import quote, read_int, read_word, read_words
from happytable.games.turkey.pieces import COOPS, FEEDS, Cards


class Diet(Move, frozen=True, tag="diet"):
    """The turkey on duty names this round's diet feed."""

    feed: str

    def __post_init__(self) -> None:
        super().__post_init__()
        force_setattr(self, "feed", read_word(self.feed, FEEDS, "feed"))


class Pick(Move, frozen=True, tag="pick"):
    """A secret choice of coop, or of "?" (None) to diet."""

    coop: int | None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.coop is not None:
            force_setattr(self, "coop", read_int(self.coop, "coop"))
            if self.coop not in COOPS:
                raise ValueError(f'coop must be 1 to 5, or null for "?", not {quote(self.coop)}')


class Eat(Move, frozen=True, tag="eat"):
    """Which cards to take from a shared coop."""

    feed: Cards

    def __post_init__(self) -> None:
        super().__post_init__()
        force_setattr(self, "feed", read_words(self.feed, FEEDS, "feed"))
