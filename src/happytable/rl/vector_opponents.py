"""The vector environment with built-in bots in every seat but the learner's."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from happytable.bot_loading import read_opponents
from happytable.core.words import quote, tidy
from happytable.games.turkey import encoding
from happytable.games.turkey.batch import DIET, EAT, OVER, PICK, first_share
from happytable.games.turkey.bots.batch_bots import LEVELS, BatchBots
from happytable.rl.vector import Step, VectorEnv
from happytable.support.arrays import Array

LEARNER = 0


class VectorEnvWithOpponents(VectorEnv):
    """Each step is one decision of the learner's in every game, so it never waits."""

    def __init__(
        self,
        game: str,
        players: int,
        options: Mapping[str, Any] | None,
        opponents: object,
        games: int,
        masked: str,
    ) -> None:
        super().__init__(game, players, options, games, masked)
        levels = [_read_level(each) for each in read_opponents(opponents, self.players - 1)]
        self._bots = BatchBots(self._batch, ["random", *levels])

    def reset(self, seed: int | None = None) -> Step:
        return super().reset(seed)._replace(replaced=np.zeros(self.games, bool))

    def step(self, actions: Array) -> Step:
        """`actions` is shaped (games,)."""
        own, replaced = self._legal(np.asarray(actions))
        naming, picking, eating = (self._batch.in_phase(phase) for phase in (DIET, PICK, EAT))
        everyones = np.zeros((self.games, self.players), np.int32)
        everyones[:, LEARNER] = own
        games, seats = np.repeat(picking, self.players - 1), np.tile(np.arange(1, self.players), len(picking))
        everyones[games, seats] = encoding.FIRST_PICK + self._choose(self._bots.picks(games, seats), seats)
        self._play(everyones, naming, picking, eating)
        return self._report(replaced)

    def _play(self, actions: Array, naming: Array, picking: Array, eating: Array) -> None:
        super()._play(actions, naming, picking, eating)
        played = np.concatenate([picking, eating])
        self._bots.begin_round(played[self._batch.phase[played] == DIET])

    def _deal(self, games: Array) -> None:
        super()._deal(games)
        self._bots.begin_round(games)

    def _report(self, replaced: Array) -> Step:
        batch = self._batch
        self._let_the_others_play()
        done, rewards = batch.phase == OVER, np.zeros(self.games, np.float32)
        if len(over := np.flatnonzero(done)):
            rewards[over] = batch.result(over)[2][LEARNER]
            self._deal(over)
            # No game can end before its first picks.
            self._let_the_others_play()
        self._legal_bits = encoding.legal_bits(batch)[:, LEARNER].copy()
        observations = encoding.encode_batch(batch)[:, LEARNER].copy()
        return Step(observations, encoding.masks_of(self._legal_bits), rewards, done, replaced)

    def _let_the_others_play(self) -> None:
        """Until each game is over, or waits for the learner."""
        batch, bots = self._batch, self._bots
        while True:
            naming, eating = batch.in_phase(DIET), batch.in_phase(EAT)
            naming = naming[batch.farmer[naming] != LEARNER]
            eating = eating[batch.meal(eating).seat != LEARNER]
            if not len(naming) + len(eating):
                return
            actions = np.zeros((self.games, self.players), np.int32)
            farmers, meal = batch.farmer[naming], batch.meal(eating)
            actions[naming, farmers] = self._choose(bots.diets(naming, farmers), farmers)
            fewest = encoding.FIRST_PORTION + first_share(meal.cards, meal.size).least
            actions[eating, meal.seat] = fewest + self._choose(bots.portions(eating, meal), meal.seat)
            self._play(actions, naming, naming[:0], eating)

    def _choose(self, worth: Array, seats: Array) -> Array:
        return self._bots.choose(worth, seats, self._rng)


def _read_level(given: object) -> str:
    if not (isinstance(given, str) and tidy(given) in LEVELS):
        raise ValueError(
            f"a vector environment's opponents must be among {', '.join(LEVELS)}, not {quote(given)}; "
            "single_env seats any bot"
        )
    return tidy(given)
