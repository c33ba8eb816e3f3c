"""Happy Turkey Day, as the registry knows it."""

from happytable.core.game import Game
from happytable.games.turkey import diagram, moves, pieces, rules, story, views

TURKEY = Game(
    name="turkey",
    options=pieces.Options,
    moves=(moves.Diet, moves.Pick, moves.Eat),
    deal=pieces.deal,
    read_setup=pieces.read_setup,
    start=rules.start,
    view=views.view,
    own_cards=lambda state, seat: pieces.cards_of(state.piles[seat]),
    points=lambda state, seat: pieces.score(state.piles[seat], state.options),
    witness=views.witness,
    recent=views.recent,
    contenders=rules.State.to_move,
    # Picks are secret, so their order makes no difference.
    next_seat=lambda state, rng: state.to_move()[0],
    at_once=lambda picks, rng: picks,
    tell=story.tell,
    diagram=diagram.diagram,
    bots={
        "random": "happytable.core.bots:RandomBot",
        "easy": "happytable.games.turkey.bots.simple:Easy",
        "normal": "happytable.games.turkey.bots.simple:Normal",
        "expert": "happytable.games.turkey.bots.expert:Expert",
    },
    round_of=lambda state: state.round,
)
