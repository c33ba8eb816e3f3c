"""Mom's Happy Hours, as the registry knows it."""

from random import Random

from happytable.core.game import Game
from happytable.core.types import Move
from happytable.games.market import diagram, moves, pieces, rules, story, views


def checkouts_first(state: rules.State) -> list[int]:
    seats = state.to_move()
    return [seat for seat in seats if state.owes_checkout[seat]] or seats


def race_by_lot(made: list[Move], rng: Random) -> list[Move]:
    """As between equally quick players: the first purchase wins, and the moves after it were too late."""
    order = made.copy()
    rng.shuffle(order)
    won = next((index for index, move in enumerate(order) if isinstance(move, moves.Shop)), len(order))
    return order[: won + 1]


MARKET = Game(
    name="market",
    options=pieces.Options,
    moves=(moves.Open, moves.Shop, moves.Give, moves.Clear, moves.Offer, moves.Pass),
    deal=pieces.deal,
    read_setup=pieces.read_setup,
    start=rules.start,
    view=views.view,
    own_cards=lambda state, seat: sorted(state.hands[seat], key=pieces.ORDER.__getitem__),
    points=lambda state, seat: state.scores[seat],
    witness=views.witness,
    recent=views.recent,
    contenders=checkouts_first,
    next_seat=lambda state, rng: rng.choice(checkouts_first(state)),
    at_once=race_by_lot,
    tell=story.tell,
    diagram=diagram.diagram,
    bots={
        "random": "happytable.core.bots:RandomBot",
        "easy": "happytable.games.market.bots.simple:Easy",
        "normal": "happytable.games.market.bots.simple:Normal",
        "expert": "happytable.games.market.bots.expert:Expert",
    },
)
