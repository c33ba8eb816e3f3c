"""Looking ahead from one observation. A playout finishes the round, and the network judges what is left."""

import numpy as np

from happytable.core.types import Observation
from happytable.games.turkey import packed
from happytable.games.turkey.batch import PICK, Batch
from happytable.games.turkey.bots import observed_batches, opponent_model, picking
from happytable.games.turkey.bots.card_counting import deciding_seat
from happytable.games.turkey.pieces import FEED_INDEX
from happytable.support.arrays import Array

MAX_COMBINATIONS, FEW_COMBINATIONS = 2000, 300
"""Limits on the picks to try. There are only two, so that analyses are shared as the effort varies."""
GUESSES_PER_DEAL = 3


class Search:
    def __init__(self, observation: Observation, playouts: float, rng: np.random.Generator) -> None:
        self.observation = observation
        self.seat = deciding_seat(observation)
        self.playouts = playouts
        self.rng = rng
        self.now = observed_batches.present(observation)
        self._past, self._position = observed_batches.positions(observation)
        self._combinations = MAX_COMBINATIONS if playouts > 2 * FEW_COMBINATIONS else FEW_COMBINATIONS

    def outcomes(self) -> Array:
        """The chance of winning after each legal move, shaped (moves, samples); samples are shared."""
        by_phase = {"diet": self._of_diets, "pick": self._of_picks, "eat": self._of_portions}
        return by_phase[self.observation.view.phase]()

    def mix(self) -> Array:
        """The chance with which to make each pick."""
        return _exact(self.analysis().mixes[self.seat])

    def analysis(self) -> picking.Analysis:
        assert self._position is not None
        return picking.analyse(self._past, self._position, self._combinations)

    def _copies(self, count: int) -> Batch:
        return self.now.select(np.zeros(count, np.intp))

    def _belief(self) -> picking.Belief:
        return picking.belief_after(self._past, self.now.players, self._combinations)

    def _of_portions(self) -> Array:
        moves = self.observation.legal_moves
        batch, games = self._copies(len(moves)), np.arange(len(moves))
        portions = [packed.pack(getattr(move, "feed", ())) for move in moves]
        batch.eat(games, batch.meal(games), np.array(portions, np.int32))
        mine: Array = picking.judged(batch)[self.seat, :, None]
        return mine

    def _of_picks(self) -> Array:
        count = self.now.pick_count
        samples = int(self.playouts / count) + 2
        drawn = [self.rng.choice(count, samples, p=_exact(mix)) for mix in self.analysis().expected]
        picks = np.tile(drawn, count)
        picks[self.seat] = np.repeat(np.arange(count), samples)
        mine: Array = picking.payoffs(self.now, picks)[self.seat, 0].reshape(count, samples)
        return mine

    def _of_diets(self) -> Array:
        diets = np.array([FEED_INDEX[getattr(move, "feed", "")] for move in self.observation.legal_moves])
        # A diet is judged across deals too, which takes twice the playouts.
        deals = max(2, int(2 * self.playouts / len(diets) / GUESSES_PER_DEAL / self.now.pick_count))
        shape = len(diets), deals, GUESSES_PER_DEAL
        diet, deal, guess = (axis.ravel() for axis in np.indices(shape))
        dealt = self._copies(len(diet))
        dealt.deck[:] = observed_batches.draw_decks(self.now, deals, self.rng)[deal]
        dealt.name_diet(np.arange(dealt.size), diets[diet])
        # Every diet meets the same deals, styles and luck, so that only the diet differs.
        sample, samples = deal * GUESSES_PER_DEAL + guess, deals * GUESSES_PER_DEAL
        styles = opponent_model.likely_styles(self._belief().evidence, samples, self.rng)[:, sample]
        luck = self.rng.gumbel(size=(dealt.players, samples, self.now.pick_count))[:, sample]
        picks = np.repeat(
            (opponent_model.log_odds(dealt, styles) + luck).argmax(axis=-1), self.now.pick_count, axis=1
        )
        picks[self.seat] = np.tile(np.arange(self.now.pick_count), dealt.size)
        batch = dealt.select(np.repeat(np.arange(dealt.size), self.now.pick_count))
        games = batch.in_phase(PICK)
        batch.pick(games, picks[:, games])
        mine: Array = (
            picking.judged(batch)[self.seat].reshape(*shape, self.now.pick_count).mean(axis=2).max(axis=-1)
        )
        return mine


def _exact(mix: Array) -> Array:
    """NumPy draws only from chances that sum to 1 in double precision."""
    exact: Array = mix.astype(float) / mix.sum(dtype=float)
    return exact
