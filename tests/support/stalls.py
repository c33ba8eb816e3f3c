"""A market in virtual time, stopped at the first instant of a race."""

from happytable.games.market.pieces import Setup
from happytable.table.games.market.lesson import card
from tests.support.virtual import VirtualTable, rigged

HANDS = ("CA BM BL ML FL BF", "CAF CAFM BM BL ML", "CAM CAFL BM BL ML", "CAL CF BM BL ML")


def at_the_opening(hands=HANDS, round_trips=None, seed=0, seats=None, **settings):
    setup = Setup(0, tuple(tuple(map(card, hand.split())) for hand in hands))
    table = VirtualTable("market", seed, plugins=rigged("market", setup))
    pages = table.seat("abcde"[: len(hands)], round_trips, **settings)
    for seat, changes in (seats or {}).items():
        pages[0].do("set_seat", seat=seat, **changes)
    pages[0].do("start")
    pages[0].move({"type": "open", "card": card("CA")})
    return table, pages


def racing(*arguments, **keywords):
    """Seat 0 has opened with carrot and apple, and has checked out to the last seat."""
    table, pages = at_the_opening(*arguments, **keywords)
    give(pages[0], "BF", len(pages) - 1)
    return table, pages


def give(page, letters, to):
    return page.move({"type": "give", "card": card(letters), "to": to})
