"""Train the market's network: `python -m training.market [GENERATIONS] [--house]`.

Each seat plays a style drawn at random: how much it cares for big cards, whom it gives to, whether it minds
going out behind, how it races for a bonus, and how often it does just anything. The built-in bots take no
part.
"""

from random import Random

import numpy as np
from msgspec.structs import replace

from happytable.core.types import Move
from happytable.games.market import pieces
from happytable.games.market.bots import win_chances
from happytable.games.market.game import MARKET
from happytable.games.market.moves import Give, Shop
from happytable.games.market.rules import State
from happytable.support.arrays import Array
from happytable.support.network import Network, Training
from training.learner import experts_learner, learning_rate, read_arguments

GAMES = 100
TRACE = 0.9
"""Higher than turkey's, because a step here is one move and not a round."""


class Style:
    def __init__(self, options: pieces.Options, rng: Random) -> None:
        self.slips = rng.choice([0.03, 0.03, 0.1, 0.3, 1.0])
        self.fears_score = rng.choice([1.0, 1.0, 0.3, 0.0])
        self.fears_hand = rng.choice([0.0, 1.0, 2.0, 4.0])
        self.careful = rng.random() < 0.6
        self.hurries = (
            rng.choice([0.0, 0.05, 0.2]) * options.going_out_bonus if options.going_out_bonus else 0
        )

    def choose(self, state: State, seat: int, rng: Random) -> Move:
        moves = state.legal_moves(seat)
        if len(moves) == 1:
            return moves[0]
        if rng.random() < self.slips:
            return rng.choice(moves[:-1] if isinstance(moves[0], Shop) and rng.random() < 0.9 else moves)
        if isinstance(moves[0], Shop):
            best = max(moves[:-1], key=lambda move: _size(move) + rng.random())
            behind = state.scores[seat] + _size(best) + state.options.going_out_bonus < max(state.scores)
            return moves[-1] if self.careful and behind and len(state.hands[seat]) <= 2 else best
        if isinstance(moves[0], Give):
            rivals = [rival for rival in range(state.players) if rival != seat]
            to = min(rivals, key=lambda rival: self._fear(state, rival) + 2 * rng.random())
            moves = moves[rivals.index(to) :: len(rivals)]
            return min(moves, key=lambda move: self._use(move, state.options) + 1.3 * rng.random())
        return min(moves, key=lambda move: _size(move) + 1.3 * rng.random())

    def _use(self, gift: Move, options: pieces.Options) -> float:
        assert isinstance(gift, Give)
        return len(gift.card) + self.hurries * pieces.follows(gift.card, options)

    def _fear(self, state: State, rival: int) -> float:
        fears_hand = self.fears_hand + 3 * self.hurries
        return self.fears_score * state.scores[rival] + fears_hand * len(state.hands[rival])


def _size(move: Move) -> int:
    return len(getattr(move, "card", None) or getattr(move, "basket", ()))


def draw_options(training: Training, rng: Random) -> pieces.Options:
    options = pieces.Options(wild_clearance=rng.random() < 0.15, kids=rng.random() < 0.3)
    if training == "box":
        return options
    singles = rng.random() < 0.5
    bonus = 0 if singles and rng.random() < 0.4 else rng.randint(1, 20)
    return replace(options, singles=singles, going_out_bonus=bonus)


def training_data(players: int, network: Network, rng: Random) -> tuple[Array, Array]:
    seen, targets = [], []
    for _ in range(GAMES):
        options = draw_options(network.training, rng)
        setup = pieces.deal(rng, players, options, rng.randrange(players))
        state = State(options, setup.first, setup.hands, setup.without)
        alike = rng.random() < 0.7
        styles = [Style(options, rng)] * players if alike else [Style(options, rng) for _ in range(players)]
        snapshots = []
        while state.result is None:
            snapshots.append(win_chances.snapshot(state))
            seat = MARKET.next_seat(state, rng)
            state.play(styles[seat].choose(state, seat, rng))
        seen.append(win_chances.features(snapshots, options, network.training))
        estimates = network.chances(seen[-1])
        target = win_chances.chances([state], network)[:, 0]
        for step in reversed(range(len(snapshots))):
            estimates[:, step], target = target, TRACE * target + (1 - TRACE) * estimates[:, step]
        targets.append(estimates)
    return np.concatenate(seen, axis=1), np.concatenate(targets, axis=1)


def main() -> None:
    training, generations = read_arguments(box=500, house=500)
    rng = Random(1)
    example = State(pieces.Options(), 0, [pieces.CARDS] * 3)
    width = win_chances.features([win_chances.snapshot(example)], example.options, training).shape[-1]
    learner = experts_learner("market", training, width, np.random.default_rng(1))
    for generation in range(generations):
        datasets = [training_data(players, learner.network, rng) for players in (3, 4, 5)]
        learner.learn(datasets, learning_rate(generation / generations))
        learner.save()
        print(generation, flush=True)


if __name__ == "__main__":
    main()
