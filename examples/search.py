"""A bot for both games that looks ahead: it tries its moves in games drawn by `Match.sample`.

happytable arena market --bots examples/search.py:Searcher,normal,normal,normal --games 200
"""

from random import Random

import happytable as ht


class Searcher:
    def __init__(self, seed: int | None = None, playouts: int = 240, near: int = 4) -> None:
        self.rng, self.playouts, self.near = Random(seed), playouts, near

    def choose(self, observation: ht.Observation) -> ht.Move | dict[str, object]:
        view, moves = observation.view, observation.legal_moves
        game = "market" if hasattr(view, "basket") else "turkey"
        usual = ht.make_bot(game, "normal", self.rng.getrandbits(32)).choose(observation)
        # Far from the end, luck drowns what one move changes.
        if (min(view.hand_sizes) if game == "market" else view.cards_left / 8) > self.near:
            return usual
        wins = {move: 1.0 * (move == usual) for move in moves}
        while len(moves) > 1:  # Try each move in the same samples, then drop the worse half.
            for _ in range(1 + self.playouts // 3 // len(moves)):
                seed = self.rng.getrandbits(32)
                sample = ht.Match.sample(observation, seed)
                for move in moves:
                    wins[move] += share_won(sample.copy(), move, seed)
            moves = sorted(moves, key=lambda move: -wins[move])[: len(moves) // 2]
        return moves[0]


def share_won(match: ht.Match, move: ht.Move, seed: int) -> float:
    """After this move, `normal` bots finish the game. One seed gives every move the same luck."""
    match.play(move)
    bots = [ht.make_bot(match.game, "normal", seed + seat) for seat in range(len(match.players))]
    winners = match.play_out(bots, seed).winners
    return (move.seat in winners) / len(winners)
