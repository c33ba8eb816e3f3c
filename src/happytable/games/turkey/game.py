"""Happy Turkey Day, as the registry knows it."""

from happytable.core.game import Game
from happytable.games.turkey import moves, pieces, rules, story, views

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
    contenders=rules.State.to_move,
    raced=False,
    tell=story.tell,
    bots={
        "random": "happytable.core.bots:RandomBot",
        "easy": "happytable.games.turkey.bots:Easy",
        "normal": "happytable.games.turkey.bots:Normal",
        "expert": "happytable.games.turkey.expert:Expert",
    },
)
