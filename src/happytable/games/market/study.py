"""The market for the balance report; see happytable.core.studies."""

from collections import Counter

from happytable.core.playthrough import Playthrough
from happytable.core.studies import RulingEffect
from happytable.games.market.moves import Give, Offer, Pass, Shop
from happytable.games.market.pieces import CLEARANCE_CARD
from happytable.games.market.rules import State

HOUSE_RULE = {"wild_clearance": True}
MEASURES = {
    "length": "Purchases",
    "offers": "New offers",
    "clearances": "Clearance sales",
    "went_out_and_won": "Games won by whoever went out",
    "spread": "The gap from first to last",
}
RULINGS = {
    "last_purchase": "A last card that is purchased scores (instead: it does not)",
    "last_gift": "Giving the last card ends the game",
    "last_offer": "Offering the last card ends the game",
    "free_pass": "Buying is never forced",
    "clearance_fits": "A six-ingredient card must fit",
}


def measures(play: Playthrough) -> dict[str, int]:
    kinds = Counter(move.type for move in play.moves)
    result = play.state.result
    return {
        "length": kinds["open"] + kinds["shop"],
        "offers": kinds["offer"],
        "clearances": kinds["clear"],
        "went_out_and_won": play.moves[-1].seat in result.winners,
        "spread": max(result.scores) - min(result.scores),
    }


def rulings(play: Playthrough) -> dict[str, RulingEffect]:
    result, last = play.state.result, play.moves[-1]
    scores = result.scores.copy()
    if isinstance(last, Shop):
        # Any bonus for going out stays, since it does not depend on how the last card left.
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
        "last_purchase": RulingEffect(isinstance(last, Shop), winners != result.winners),
        "last_gift": RulingEffect(isinstance(last, Give), None),
        "last_offer": RulingEffect(isinstance(last, Offer), None),
        "free_pass": RulingEffect(declined, None),
        "clearance_fits": RulingEffect(six_waited, None),
    }
