"""Looking ahead from one observation. A playout finishes the round, and the network judges what is left."""

from math import prod

import numpy as np

from happytable.core.types import Observation
from happytable.games.turkey import packed
from happytable.games.turkey.batch import PICK, Batch
from happytable.games.turkey.bots import observed_batches, opponent_model, win_chances
from happytable.games.turkey.bots.card_counting import deciding_seat
from happytable.games.turkey.pieces import FEED_INDEX
from happytable.support.arrays import Array, softmax

CUNNING = 0.15
"""The weight given to a rival seeing through us and answering best, beside keeping to its habits."""
ROUNDS_OF_REGRET = 40
GUESSES_A_DEAL = 3


class Search:
    def __init__(self, observation: Observation, playouts: float, rng: np.random.Generator) -> None:
        self.observation = observation
        self.seat = deciding_seat(observation)
        self.playouts = playouts
        self.rng = rng
        self.now = observed_batches.present(observation)

    def outcomes(self) -> Array:
        """The chance of winning after each legal move, shaped (moves, samples); samples are shared."""
        phase = self.observation.view.phase
        if phase == "pick":
            payoffs, strategies = self.picking_game()
            samples = int(self.playouts / self.now.pick_count) + 2
            drawn = [self.rng.choice(len(mix), samples, p=mix / mix.sum()) for mix in strategies]
            del drawn[self.seat]
            mine: Array = np.moveaxis(payoffs[self.seat], self.seat, 0)[:, *drawn]
            return mine
        return self._of_diets() if phase == "diet" else self._of_portions()

    def _copies(self, count: int) -> Batch:
        return self.now.select(np.zeros(count, np.intp))

    def _judge(self, batch: Batch) -> Array:
        opponent_model.eat_for_points(batch)
        return win_chances.chances(batch, np.arange(batch.players)[:, None] == self.seat)

    def _belief(self) -> Array:
        return opponent_model.beliefs(observed_batches.past_picks(self.observation), self.seat)

    def _of_portions(self) -> Array:
        moves = self.observation.legal_moves
        batch, games = self._copies(len(moves)), np.arange(len(moves))
        portions = [packed.pack(getattr(move, "feed", ())) for move in moves]
        batch.eat(games, batch.meal(games), np.array(portions, np.int32))
        mine: Array = self._judge(batch)[self.seat, :, None]
        return mine

    def picking_game(self) -> tuple[Array, list[Array]]:
        """Everyone's chance for each combination of picks, and the strategies that regret matching finds.

        The first axis of the payoffs is the seat whose chance it is. Rivals' least likely picks are left out
        until the combinations fit the budget; the searcher keeps all of its own.
        """
        expected = opponent_model.expected_picks(self.now, self._belief())[:, 0]
        kept = [list(row.argsort(kind="stable")[::-1]) for row in expected]
        kept[self.seat] = list(range(self.now.pick_count))
        while prod(map(len, kept)) > max(self.playouts, self.now.pick_count):
            spare = [seat for seat, picks in enumerate(kept) if seat != self.seat and len(picks) > 1]
            kept[min(spare, key=lambda seat: expected[seat, kept[seat][-1]])].pop()
        picks = np.array(np.meshgrid(*kept, indexing="ij"))
        batch = self._copies(picks[0].size)
        batch.pick(np.arange(batch.size), picks.reshape(batch.players, -1))
        payoffs = self._judge(batch).reshape(picks.shape)
        habitual = [row[picks] / row[picks].sum() for row, picks in zip(expected, kept, strict=True)]
        return payoffs, _match_regrets(payoffs, habitual, self.seat)

    def _of_diets(self) -> Array:
        diets = np.array([FEED_INDEX[getattr(move, "feed", "")] for move in self.observation.legal_moves])
        deals = max(2, int(self.playouts / len(diets) / GUESSES_A_DEAL / self.now.pick_count))
        shape = len(diets), deals, GUESSES_A_DEAL
        diet, deal, guess = (axis.ravel() for axis in np.indices(shape))
        dealt = self._copies(len(diet))
        dealt.deck[:] = observed_batches.draw_decks(self.now, deals, self.rng)[deal]
        dealt.name_diet(np.arange(dealt.size), diets[diet])
        # Every diet meets the same deals, styles and luck, so that only the diet differs.
        sample, samples = deal * GUESSES_A_DEAL + guess, deals * GUESSES_A_DEAL
        styles = opponent_model.likely_styles(self._belief(), samples, self.rng)[:, sample]
        luck = self.rng.gumbel(size=(dealt.players, samples, self.now.pick_count))[:, sample]
        picks = np.repeat(
            (opponent_model.liking(dealt, styles) + luck).argmax(axis=-1), self.now.pick_count, axis=1
        )
        picks[self.seat] = np.tile(np.arange(self.now.pick_count), dealt.size)
        batch = dealt.select(np.repeat(np.arange(dealt.size), self.now.pick_count))
        games = batch.in_phase(PICK)
        batch.pick(games, picks[:, games])
        mine: Array = (
            self._judge(batch)[self.seat].reshape(*shape, self.now.pick_count).mean(axis=2).max(axis=-1)
        )
        return mine


def _match_regrets(payoffs: Array, habitual: list[Array], searcher: int) -> list[Array]:
    """Regret matching+, in which each rival mostly keeps to its habits: a restricted Nash response."""
    free = [1.0 if seat == searcher else CUNNING for seat in range(len(habitual))]
    regrets = [np.zeros(len(mix)) for mix in habitual]
    chosen = [softmax(regret, axis=0) for regret in regrets]
    played = [mix.copy() for mix in habitual]
    totals = [np.zeros(len(mix)) for mix in habitual]
    by_own_pick = [np.moveaxis(payoffs[seat], seat, 0).astype(float, order="C") for seat in range(len(free))]
    for step in range(ROUNDS_OF_REGRET):
        for seat, values in enumerate(by_own_pick):
            for mix in reversed(played[:seat] + played[seat + 1 :]):
                values = values @ mix
            regrets[seat] = np.maximum(regrets[seat] + values - values @ chosen[seat], 0)
            if regrets[seat].any():
                chosen[seat] = regrets[seat] / regrets[seat].sum()
            played[seat] = free[seat] * chosen[seat] + (1 - free[seat]) * habitual[seat]
            totals[seat] += max(step - ROUNDS_OF_REGRET // 4, 0) * played[seat]
    return [total / total.sum() for total in totals]
