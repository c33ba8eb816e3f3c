"""Thousands of games of turkey as one environment."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from happytable.core.errors import IllegalMove
from happytable.core.game import read_player_count
from happytable.core.words import read_int, read_word
from happytable.games.turkey import encoding
from happytable.games.turkey.batch import DIET, EAT, OVER, PICK, Batch
from happytable.games.turkey.game import TURKEY
from happytable.rl.conversion import MASKED
from happytable.support.arrays import Array


class Step(NamedTuple):
    """Against opponents there is one player, and no axis for it."""

    observations: Array
    """(games, players, numbers). A game that has just ended shows the start of the next."""
    masks: Array
    """(games, players, actions)."""
    rewards: Array
    """(games, players)."""
    done: Array
    """(games,)."""
    replaced: Array
    """(games, players): whether a masked action was replaced."""


class VectorEnv:
    """Each step is one decision in every game: a diet, all the picks, or a portion. Other seats wait."""

    def __init__(
        self, game: str, players: int, options: Mapping[str, Any] | None, games: int, masked: str
    ) -> None:
        read_word(game, [TURKEY.name], "a vector environment's game")
        self.players, self.games = read_player_count(players), read_int(games, "games")
        if self.games < 1:
            raise ValueError(f"games must be at least 1, not {games}")
        self.observation_size = encoding.observation_size(self.players)
        self.action_count = encoding.action_count(self.players)
        self.version = encoding.VERSION
        self._strict = read_word(masked, MASKED, "masked") == "raise"
        self._batch = Batch(self.players, TURKEY.read_options(options), self.games)
        encoding.check(self._batch.options)
        self._rng = np.random.default_rng()
        self._seeded = False
        self._legal_bits: Array | None = None

    def reset(self, seed: int | None = None) -> Step:
        if seed is not None:
            self._rng, self._seeded = np.random.default_rng(seed), True
        self._deal(np.arange(self.games))
        return self._report(np.zeros((self.games, self.players), bool))

    def step(self, actions: Array) -> Step:
        """`actions` is shaped (games, players)."""
        actions, replaced = self._legal(np.asarray(actions))
        self._play(actions, *(self._batch.in_phase(phase) for phase in (DIET, PICK, EAT)))
        return self._report(replaced)

    def _play(self, actions: Array, naming: Array, picking: Array, eating: Array) -> None:
        batch = self._batch
        batch.name_diet(naming, actions[naming, batch.farmer[naming]])
        batch.reveal(
            picking, np.minimum(actions.take(picking, axis=0).T - encoding.FIRST_PICK, batch.question_mark)
        )
        meal = batch.meal(eating)
        of_the_first_feed = actions[eating, meal.seat] - encoding.FIRST_PORTION
        batch.swallow(eating, meal.seat, meal.coop, batch.portion(meal, lambda share: of_the_first_feed))
        batch.eat_until_a_choice(np.concatenate([picking, eating]))

    def state(self) -> Array:
        """For a centralised critic: by game, every seat's observation, end to end."""
        if self._legal_bits is None:
            raise RuntimeError("call reset() before state()")
        return encoding.encode_batch(self._batch).reshape(self.games, -1)

    def _deal(self, games: Array) -> None:
        if not self._seeded:
            # A generator that was kept would deal the same games in every copy of this environment.
            self._rng = np.random.default_rng()
        self._batch.shuffle_and_start(games, self._rng)

    def _legal(self, actions: Array) -> tuple[Array, Array]:
        if self._legal_bits is None:
            raise RuntimeError("call reset() before step()")
        if actions.shape != self._legal_bits.shape or actions.dtype.kind not in "iu":
            raise ValueError(f"actions must be whole numbers shaped {self._legal_bits.shape}")
        if actions.min() < 0 or actions.max() >= self.action_count:
            raise ValueError(f"an action must be from 0 to {self.action_count - 1}")
        actions = actions.astype(np.int32)
        masked = (self._legal_bits.view(np.int32) >> actions) & 1 == 0
        if masked.any():
            if self._strict:
                game, seat = np.argwhere(masked.reshape(self.games, -1))[0]
                raise IllegalMove(f"game {game}, seat {seat}: action {actions[masked][0]} is masked")
            allowed = encoding.masks_of(self._legal_bits[masked])
            actions[masked] = (allowed * (1 + self._rng.random(allowed.shape))).argmax(axis=-1)
        return actions, masked

    def _report(self, replaced: Array) -> Step:
        batch = self._batch
        done, rewards = batch.phase == OVER, np.zeros((self.games, self.players), np.float32)
        if len(over := np.flatnonzero(done)):
            rewards[over] = batch.result(over)[2].T
            self._deal(over)
        self._legal_bits = encoding.legal_bits(batch)
        return Step(
            encoding.encode_batch(batch), encoding.masks_of(self._legal_bits), rewards, done, replaced
        )
