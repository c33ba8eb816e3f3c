"""A shopper's six decisions."""

from msgspec.structs import force_setattr

from happytable.core.types import Move
from happytable.core.words import read_int
from happytable.games.market.pieces import Card, read_basket, read_card


class CardMove(Move, frozen=True):
    card: Card

    def __post_init__(self) -> None:
        super().__post_init__()
        force_setattr(self, "card", read_card(self.card))


class Open(CardMove, frozen=True, tag="open"):
    """The first player's first purchase."""


class Shop(CardMove, frozen=True, tag="shop"):
    """A purchase: the card is one step from the basket."""


class Offer(CardMove, frozen=True, tag="offer"):
    """A new basket, after everyone has passed. The card leaves the game."""


class Give(CardMove, frozen=True, tag="give"):
    """Checkout: a card, face down, to another player."""

    to: int

    def __post_init__(self) -> None:
        super().__post_init__()
        force_setattr(self, "to", read_int(self.to, "to"))


class Clear(Move, frozen=True, tag="clear"):
    """A clearance sale: the buyer of a six-ingredient card sets the basket."""

    basket: Card

    def __post_init__(self) -> None:
        super().__post_init__()
        force_setattr(self, "basket", read_basket(self.basket))


class Pass(Move, frozen=True, tag="pass"):
    """Sit this basket out."""
