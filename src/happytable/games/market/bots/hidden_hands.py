"""Positions that agree with all that one seat has seen: the hidden hands, drawn again."""

from collections import Counter
from random import Random

from happytable.core.types import Observation
from happytable.games.market import events as ev
from happytable.games.market.pieces import Card, deck_without
from happytable.games.market.rules import State
from happytable.games.market.views import View

STILL_HELD = 0.6
"""The chance that a gift, unseen since, is still with its receiver: unwanted cards get passed on."""


def gifts_unseen_since(observation: Observation) -> list[list[Card]]:
    """By receiver, the cards that this seat gave away and has not seen again."""
    given: list[list[Card]] = [[] for _ in range(observation.view.players)]
    for event in observation.events:
        if isinstance(event, ev.Gave) and event.card is not None and event.seat == observation.seat:
            given[event.to].append(event.card)
        elif isinstance(event, ev.Gave | ev.Purchased | ev.Offered) and event.seat != observation.seat:
            for cards in (given[event.seat], *given):
                if event.card in cards:
                    cards.remove(event.card)
                    break
    return given


class HiddenHands:
    def __init__(self, observation: Observation) -> None:
        self._view: View = observation.view
        view = self._view
        self._held = gifts_unseen_since(observation)
        shown = [*(view.hand or ()), *view.offered, *(card for cards in view.bought for card in cards)]
        self._hidden = list((Counter(deck_without(view.without, view.options)) - Counter(shown)).elements())

    def sample(self, rng: Random) -> State:
        view, hidden = self._view, self._hidden.copy()
        hands: list[list[Card]] = []
        for seat, size in enumerate(view.hand_sizes):
            known = [card for card in self._held[seat] if rng.random() < STILL_HELD][:size]
            hands.append([hidden.pop(hidden.index(card)) for card in known if card in hidden])
        rng.shuffle(hidden)
        for seat, size in enumerate(view.hand_sizes):
            if seat == view.seat:
                hands[seat] = list(view.hand or ())
            hands[seat] += [hidden.pop() for _ in range(size - len(hands[seat]))]
        return position(view, hands)


def position(view: View, hands: list[list[Card]]) -> State:
    """The position in the view, with these hands."""
    state = State(view.options, view.first, hands, view.without)
    state.bought, state.scores, state.offered = list(view.bought), list(view.scores), view.offered
    state.basket, state.phase, state.actor = view.basket, view.phase, view.actor
    state.supplier, state.on_offer, state.result = view.supplier, view.on_offer, view.result
    state.passed, state.owes_checkout = list(view.passed), list(view.owes_checkout)
    return state
