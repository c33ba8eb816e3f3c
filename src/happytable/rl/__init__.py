"""Both games for learners: Gymnasium, PettingZoo and vector environments, and a policy as a bot.

Importing this registers them with Gymnasium, and importing `happytable.rl.openspiel` with OpenSpiel.
docs/rl.md is the manual.
"""

from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Literal

from happytable.rl.policies import PolicyBot
from happytable.rl.vector import VectorEnv
from happytable.rl.vector_opponents import VectorEnvWithOpponents
from happytable.support.extras import require

if TYPE_CHECKING:
    from happytable.rl.gymnasium_env import SingleEnv
    from happytable.rl.pettingzoo_envs import ParallelEnv, TurnEnv

__all__ = ["PolicyBot", "env", "parallel_env", "single_env", "vector_env"]

if find_spec("gymnasium"):
    from happytable.rl import gymnasium_ids

    gymnasium_ids.register()


def single_env(
    game: str,
    players: int = 4,
    options: Mapping[str, Any] | None = None,
    opponents: object = "normal",
    *,
    reaction: Sequence[float] | None = None,
    render_mode: str | None = None,
    masked: Literal["replace", "raise"] = "replace",
) -> "SingleEnv":
    """A Gymnasium environment for one seat.

    `opponents` is one bot for every other seat, or a list with one for each. A bot is whatever the arena
    takes, or an object with `choose`. In the market, `reaction` is each seat's median seconds to find a
    card, the learner's first.
    """
    require("rl", "happytable.rl.single_env", "gymnasium")
    from happytable.rl.gymnasium_env import SingleEnv

    return SingleEnv(game, players, options, opponents, reaction, render_mode, masked)


def env(
    game: str,
    players: int = 4,
    options: Mapping[str, Any] | None = None,
    *,
    reaction: Sequence[float] | None = None,
    render_mode: str | None = None,
    masked: Literal["replace", "raise"] = "replace",
) -> "TurnEnv":
    """A PettingZoo AEC environment."""
    require("rl", "happytable.rl.env", "pettingzoo")
    from happytable.rl.pettingzoo_envs import TurnEnv

    return TurnEnv(game, players, options, reaction, render_mode, masked)


def parallel_env(
    game: str,
    players: int = 4,
    options: Mapping[str, Any] | None = None,
    *,
    reaction: Sequence[float] | None = None,
    render_mode: str | None = None,
    masked: Literal["replace", "raise"] = "replace",
) -> "ParallelEnv":
    """A PettingZoo parallel environment, in which a seat with nothing to do waits."""
    require("rl", "happytable.rl.parallel_env", "pettingzoo")
    from happytable.rl.pettingzoo_envs import ParallelEnv

    return ParallelEnv(game, players, options, reaction, render_mode, masked)


def vector_env(
    game: str,
    players: int = 4,
    options: Mapping[str, Any] | None = None,
    opponents: str | Sequence[str] | None = None,
    *,
    games: int = 4096,
    masked: Literal["replace", "raise"] = "replace",
) -> VectorEnv:
    """Many games of turkey at once, as arrays. It needs no extra.

    With `opponents`, which are "random", "easy" or "normal", the learner plays seat 0 alone.
    """
    if opponents is not None:
        return VectorEnvWithOpponents(game, players, options, opponents, games, masked)
    return VectorEnv(game, players, options, games, masked)
