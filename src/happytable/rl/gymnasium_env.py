"""The Gymnasium environment: the learner has seat 0, and bots have the others."""

from collections.abc import Callable, Mapping
from typing import Any

import gymnasium

from happytable.bot_loading import (
    BotSpec,
    check_maker,
    describe,
    is_a_maker,
    load,
    name_of,
    new_bot,
    read_bot_spec,
    read_line_up,
    read_opponents,
)
from happytable.core.errors import IllegalMove
from happytable.core.game import Game
from happytable.core.types import Bot
from happytable.core.words import read_int
from happytable.rl.episodes import Episodes, byte_space
from happytable.rl.gymnasium_ids import spec_of
from happytable.support.arrays import Array

LEARNER = 0


class SingleEnv(Episodes, gymnasium.Env[Array, Any]):
    def __init__(
        self,
        game: str,
        players: int,
        options: Mapping[str, Any] | None,
        opponents: object,
        reaction: object,
        render_mode: str | None,
        masked: str,
    ) -> None:
        super().__init__(game, players, options, reaction, render_mode, masked)
        given = read_line_up(opponents)
        line_up = read_opponents(given, len(self._names) - 1)
        self._opponents = [_read_opponent(self._game, each) for each in line_up]
        self._bots: list[Bot] = []
        self._ended = False
        self.observation_space = byte_space(self._converter.size)
        self.action_space = gymnasium.spaces.Discrete(self._converter.actions)
        # Text has no frame rate, but Gymnasium's checker asks for one.
        self.metadata["render_fps"] = 1
        made_with = {"players": players, "options": options, "opponents": given, "reaction": self._reaction}
        self.spec = spec_of(self._game, **made_with, render_mode=render_mode, masked=masked)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """`options` is ignored: the game's were fixed when the environment was made."""
        super().reset(seed=None if seed is None else read_int(seed, "seed"))
        # Gymnasium gives -1 as the seed of a generator that the user has assigned.
        repeatable = self._seeded or seed is not None or self.np_random_seed == -1
        self._deal(int(self.np_random.integers(2**63)) if repeatable else None)
        self._bots = [each.for_one_game(self._rng.getrandbits(32)) for each in self._opponents]
        self._ended = False
        return self._advance(replaced=False)

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        if self._ended:
            raise RuntimeError("the game is over; call reset()")
        play = self._play
        move, replaced = self._read(LEARNER, action)
        # A quick market can end before the learner's first move, and its one step is then to wait.
        if move is not None:
            play.play(move)
        observation, info = self._advance(replaced)
        self._ended = play.state.result is not None
        return observation, self._reward(LEARNER), self._ended, False, info

    def action_masks(self) -> Array:
        """True for each action that is legal now."""
        return self._converter.mask(self._play.observe(LEARNER)).astype(bool)

    def _advance(self, replaced: bool) -> tuple[Array, dict[str, Any]]:
        play, self._acting = self._play, []
        while play.state.result is None and not self._acting:
            seat = self._order.next_seat()
            if seat == LEARNER:
                self._acting = [LEARNER]
                continue
            try:
                play.play(self._game.read_own_move(self._bots[seat - 1].choose(play.observe(seat)), seat))
            except IllegalMove as error:
                raise IllegalMove(f"the opponent in seat {seat} played an illegal move: {error}") from error
        if self.render_mode == "human":
            self.render()
        arrays = self._arrays(LEARNER)
        return arrays["observation"], {"action_mask": arrays["action_mask"], "replaced": replaced}


class _Opponent:
    def __init__(self, given: BotSpec | Callable[..., Bot] | Bot) -> None:
        self._given = given
        self._loaded: Any = load(given) if isinstance(given, BotSpec) else given

    def for_one_game(self, seed: int) -> Bot:
        """A bot that was given ready-made, such as the policy being trained, plays every game."""
        bot: Bot = new_bot(self._loaded, seed) if is_a_maker(self._loaded) else self._loaded
        return bot

    def __reduce__(self) -> tuple[Any, ...]:
        """Unpickling runs the bot's file again, before any object of its class is read."""
        return _Opponent, (self._given,)


def _read_opponent(game: Game, given: Any) -> _Opponent:
    if is_a_maker(given):
        try:
            check_maker(given, name_of(given))
        except Exception as error:
            raise ValueError(f"opponents: {describe(error)}") from None
        return _Opponent(given)
    return _Opponent(given if callable(getattr(given, "choose", None)) else read_bot_spec(game, given))
