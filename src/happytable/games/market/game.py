"""Mom's Happy Hours, as the registry knows it."""

from happytable.core.game import Game
from happytable.games.market import moves, pieces, rules, story, views


def checkouts_first(state: rules.State) -> list[int]:
    seats = state.to_move()
    return [seat for seat in seats if state.owes_checkout[seat]] or seats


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
    contenders=checkouts_first,
    raced=True,
    tell=story.tell,
    bots={
        "random": "happytable.core.bots:RandomBot",
        "easy": "happytable.games.market.bots:Easy",
        "normal": "happytable.games.market.bots:Normal",
        "expert": "happytable.games.market.expert:Expert",
    },
)
