"""The market's quick bots, which look only at the table as it stands."""

from random import Random

from happytable.core.bots import moves_to_choose_from
from happytable.core.types import Move, Observation
from happytable.games.market.moves import CardMove, Clear, Give, Pass, Shop
from happytable.games.market.pieces import CALLS, Card, follows
from happytable.games.market.views import View

OVERLOOKS_A_SWAP = 0.2
"""A swap is the step that beginners find hardest to see."""
ACTS_AT_RANDOM = 0.35


class Easy:
    """A beginner: likes big cards, overlooks swaps, gives to anybody and never looks at the score."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def choose(self, observation: Observation) -> Move:
        moves = moves_to_choose_from(observation, View)
        if isinstance(moves[-1], Pass):
            moves = [move for move in moves[:-1] if self._notices(move, observation.view)] or moves[-1:]
        if self._rng.random() < ACTS_AT_RANDOM:
            return self._rng.choice(moves)
        return max(moves, key=lambda move: _appeal(move) + self._rng.random())

    def _notices(self, move: Move, view: View) -> bool:
        is_swap = isinstance(move, Shop) and len(move.card) == len(view.basket)
        return not is_swap or self._rng.random() >= OVERLOOKS_A_SWAP


def _appeal(move: Move) -> int:
    if isinstance(move, Shop):
        return len(move.card)
    return -len(move.card) if isinstance(move, CardMove) else 0


class Normal:
    """Buys big, gives what is least useful to whoever is least dangerous, and goes out only to win."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def choose(self, observation: Observation) -> Move:
        view = observation.view
        return max(
            moves_to_choose_from(observation, View),
            key=lambda move: merit(move, view) + self._rng.random() / 100,
        )


def merit(move: Move, view: View) -> float:
    """A heuristic score for a move. Only the moves of one decision are comparable."""
    hand = view.hand or ()
    if isinstance(move, Shop):
        final = view.scores[move.seat] + len(move.card) + view.options.going_out_bonus
        return -1 if len(hand) <= 2 and final < max(view.scores) else len(move.card)
    if isinstance(move, Give):
        danger = view.scores[move.to] + view.hand_sizes[move.to]
        return -len(move.card) - (move.card in CALLS[view.basket]) / 2 - danger + _going_out_merit(move, view)
    if isinstance(move, Clear):
        return _follow_ups(move.basket, hand) / 10 - len(move.basket)
    if isinstance(move, CardMove):
        return _follow_ups(move.card, hand) / 10 - len(move.card)
    return 0


def _going_out_merit(move: Give, view: View) -> float:
    """With a bonus for going out, the awkward cards go to whoever is nearest to it."""
    bonus = view.options.going_out_bonus
    return bonus and -bonus * (0.5 * view.hand_sizes[move.to] + 0.15 * follows(move.card, view.options))


def _follow_ups(basket: Card, hand: tuple[Card, ...]) -> int:
    return sum(card in CALLS[basket] for card in hand)
