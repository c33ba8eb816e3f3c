"""A twin of a match in which all that is hidden from one viewer is drawn again.

The twin is replayed from a rewritten record, so it is a game that could really have been played.
"""

from collections import Counter
from dataclasses import dataclass

import happytable as ht
from happytable.games.market.pieces import Options, can_open, deck_without
from happytable.games.turkey.pieces import COOPS, LAST_CARDS, SLAUGHTER


def redraw(match, viewer, rng):
    """`viewer` is a seat, or None for a spectator; `rng` is a random.Random."""
    record = ht.to_json(match.to_record())
    record.pop("result", None)
    if match.game == "turkey":
        view = match.observe(None).view
        _redraw_deck(record["setup"]["deck"], view.cards_left, rng)
        if view.phase == "pick":
            _redraw_secret_picks(record["moves"], sum(view.picked), len(view.coops), viewer, rng)
    else:
        _redraw_hands(record, viewer, rng)
    return ht.Match.from_record(record)


def _redraw_deck(deck, cards_left, rng):
    dealt = len(deck) - cards_left
    rest = [card for card in deck[dealt:] if card != SLAUGHTER]
    rng.shuffle(rest)
    if len(rest) < cards_left:
        rest.insert(len(rest) - rng.randrange(min(LAST_CARDS, cards_left)), SLAUGHTER)
    deck[dealt:] = rest


def _redraw_secret_picks(moves, count, coops, viewer, rng):
    for move in moves[len(moves) - count :]:
        if move["seat"] != viewer:
            move["coop"] = rng.choice([*COOPS[:coops], None])


@dataclass(eq=False)
class _Card:
    """One piece of cardboard, followed from hand to hand."""

    face: tuple
    seen: bool


def _redraw_hands(record, viewer, rng):
    setup = record["setup"]
    dealt = [
        [_Card(tuple(face), seat == viewer) for face in hand] for seat, hand in enumerate(setup["hands"])
    ]
    played = _follow_cards(dealt, record["moves"], viewer)
    cards = [card for hand in dealt for card in hand]
    known = Counter(card.face for card in cards if card.seen)
    unknown = list(
        (Counter(deck_without(setup.get("without"), Options(**record["options"]))) - known).elements()
    )
    while True:
        rng.shuffle(unknown)
        # In a children's game for five, the faces left over are the cards set aside.
        for card, face in zip([card for card in cards if not card.seen], unknown, strict=False):
            card.face = face
        setup["hands"] = [[card.face for card in hand] for hand in dealt]
        if can_open(setup["hands"][setup["first"]]):
            break
    for move, card in played:
        move["card"] = card.face


def _follow_cards(dealt, moves, viewer):
    """Pair each move with the card it used, and mark the cards that the viewer saw."""
    hands = [hand.copy() for hand in dealt]
    played = []
    for move in moves:
        if "card" not in move:
            continue
        hand = hands[move["seat"]]
        card = next(card for card in hand if card.face == tuple(move["card"]))
        hand.remove(card)
        if move["type"] == "give":
            hands[move["to"]].append(card)
        card.seen |= move["type"] != "give" or move["to"] == viewer
        played.append((move, card))
    return played
