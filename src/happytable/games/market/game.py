"""Mom's Happy Hours, as the registry knows it."""

from random import Random

from happytable.core.game import Game
from happytable.games.market import moves, pieces, rules, story, views


def next_seat(state: rules.State, rng: Random) -> int:
    """Checkouts first; then the race goes by lot, as between equally quick players."""
    seats = state.to_move()
    return rng.choice([seat for seat in seats if state.owes_checkout[seat]] or seats)


MARKET = Game(
    name="market",
    options=pieces.Options,
    moves=(moves.Open, moves.Shop, moves.Give, moves.Clear, moves.Offer, moves.Pass),
    deal=pieces.deal,
    read_setup=pieces.read_setup,
    start=rules.start,
    view=views.view,
    own_cards=lambda state, seat: sorted(state.hands[seat], key=pieces.ORDER.__getitem__),
    witness=views.witness,
    recent=views.recent,
    next_seat=next_seat,
    tell=story.tell,
    bots={
        "random": "happytable.core.bots:RandomBot",
        "easy": "happytable.games.market.bots:Easy",
        "normal": "happytable.games.market.bots:Normal",
        "expert": "happytable.games.market.expert:Expert",
    },
)
