"""The market for the balance report; see happytable.core.studies."""

from collections import Counter

from happytable.core.playthrough import Playthrough
from happytable.core.studies import Bearing
from happytable.games.market.moves import Give, Offer, Pass, Shop
from happytable.games.market.pieces import CLEARANCE_CARD
from happytable.games.market.rules import State

HOUSE_RULE = {"wild_clearance": True}
LENGTH = "Purchases"


def measures(play: Playthrough) -> dict[str, int]:
    kinds = Counter(move.type for move in play.moves)
    return {
        LENGTH: kinds["open"] + kinds["shop"],
        "New offers": kinds["offer"],
        "Clearance sales": kinds["clear"],
        "Whoever went out won": play.moves[-1].seat in play.state.result.winners,
    }


def rulings(play: Playthrough) -> dict[str, Bearing]:
    result, last = play.state.result, play.moves[-1]
    scores = result.scores.copy()
    if isinstance(last, Shop):
        scores[last.seat] -= len(last.card)
    winners = [seat for seat, points in enumerate(scores) if points == max(scores)]
    state = State(play.options, play.setup.first, play.setup.hands)
    declined = six_waited = False
    for move in play.moves:
        if isinstance(move, Pass):
            declined |= len(state.legal_moves(move.seat)) > 1
            six_waited |= CLEARANCE_CARD in state.hands[move.seat] and not play.options.wild_clearance
        state.play(move)
    return {
        "A last card that is purchased scores (instead: it does not)": Bearing(
            isinstance(last, Shop), winners != result.winners
        ),
        "Ties share the win (instead: any tie-break)": Bearing(*[len(result.winners) > 1] * 2),
        "Giving the last card ends the game": Bearing(isinstance(last, Give), None),
        "Offering the last card ends the game": Bearing(isinstance(last, Offer), None),
        "Buying is never forced": Bearing(declined, None),
        "A six-ingredient card must fit": Bearing(six_waited, None),
    }
