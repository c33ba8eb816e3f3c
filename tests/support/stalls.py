"""A market in virtual time, stopped as the first basket's foods are shown, before it lands."""

from random import Random

import happytable as ht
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


def held_back_purchases(buyer, options=None):
    """Twin games that end with a usual purchase and with a clearance card, while an earlier buyer is paying.

    Every other checkout came before the next purchase, so that the relaxed pace held nothing else back.
    """
    for seed in range(100):
        match, rng = ht.Match.new("market", 4, seed, options), Random(seed)
        while not match.over:
            owing = match.observe(None).view.owes_checkout
            shops = {len(move.card) == 6: move for move in match.legal_moves(buyer) if move.type == "shop"}
            if len(shops) == 2 and any(owing) and len(match.to_record().moves) > 10:
                usual, sale = match.copy(), match.copy()
                usual.play(shops[False])
                sale.play(shops[True])
                return usual, sale
            match.play(
                rng.choice(match.legal_moves(owing.index(True) if any(owing) else rng.choice(match.to_move)))
            )
    raise AssertionError("no game came to such a choice")
