"""Both games for learners: Gymnasium, PettingZoo and vector environments, and a policy as a bot.

Importing `happytable.rl.openspiel` registers them with OpenSpiel. docs/rl.md is the manual.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal

from happytable.rl.policies import PolicyBot
from happytable.rl.vector import VectorEnv
from happytable.support.extras import require

if TYPE_CHECKING:
    from happytable.rl.gymnasium_env import SingleEnv
    from happytable.rl.pettingzoo_envs import ParallelEnv, TurnEnv

__all__ = ["PolicyBot", "env", "parallel_env", "single_env", "vector_env"]


def single_env(
    game: str,
    players: int = 4,
    options: Mapping[str, Any] | None = None,
    opponents: object = "normal",
    *,
    render_mode: str | None = None,
    masked: Literal["replace", "raise"] = "replace",
) -> "SingleEnv":
    """A Gymnasium environment for one seat.

    `opponents` is one bot for every other seat, or a list with one for each. A bot is a level, a class,
    "path.py:Class", "module:Class", or an object with `choose`.
    """
    require("rl", "happytable.rl.single_env", "gymnasium")
    from happytable.rl.gymnasium_env import SingleEnv

    return SingleEnv(game, players, options, opponents, render_mode, masked)


def env(
    game: str,
    players: int = 4,
    options: Mapping[str, Any] | None = None,
    *,
    render_mode: str | None = None,
    masked: Literal["replace", "raise"] = "replace",
) -> "TurnEnv":
    """A PettingZoo AEC environment."""
    require("rl", "happytable.rl.env", "pettingzoo")
    from happytable.rl.pettingzoo_envs import TurnEnv

    return TurnEnv(game, players, options, render_mode, masked)


def parallel_env(
    game: str,
    players: int = 4,
    options: Mapping[str, Any] | None = None,
    *,
    render_mode: str | None = None,
    masked: Literal["replace", "raise"] = "replace",
) -> "ParallelEnv":
    """A PettingZoo parallel environment, in which a seat with nothing to do waits."""
    require("rl", "happytable.rl.parallel_env", "pettingzoo")
    from happytable.rl.pettingzoo_envs import ParallelEnv

    return ParallelEnv(game, players, options, render_mode, masked)


def vector_env(
    game: str,
    players: int = 4,
    options: Mapping[str, Any] | None = None,
    *,
    games: int = 4096,
    masked: Literal["replace", "raise"] = "replace",
) -> VectorEnv:
    """Many games of turkey at once, as arrays. It needs no extra."""
    return VectorEnv(game, players, options, games, masked)
