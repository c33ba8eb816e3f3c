"""Happy Turkey Day, as the registry knows it."""

from random import Random

from happytable.core.game import Game
from happytable.games.turkey import moves, pieces, rules, story, views


def next_seat(state: rules.State, rng: Random) -> int:
    """Picks are secret, so their order changes nothing."""
    return state.to_move()[0]


TURKEY = Game(
    name="turkey",
    options=pieces.Options,
    moves=(moves.Diet, moves.Pick, moves.Eat),
    deal=pieces.deal,
    read_setup=pieces.read_setup,
    start=rules.start,
    view=views.view,
    own_cards=lambda state, seat: pieces.cards_of(state.piles[seat]),
    witness=views.witness,
    recent=views.recent,
    next_seat=next_seat,
    tell=story.tell,
    bots={
        "random": "happytable.core.bots:RandomBot",
        "easy": "happytable.games.turkey.bots:Easy",
        "normal": "happytable.games.turkey.bots:Normal",
        "expert": "happytable.games.turkey.expert:Expert",
    },
)
