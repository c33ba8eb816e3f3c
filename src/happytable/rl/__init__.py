"""Both games for learners: PettingZoo environments, a vector environment, and a policy as a bot.

Importing `happytable.rl.openspiel` registers them with OpenSpiel. docs/rl.md is the manual.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal

from happytable.rl.policies import PolicyBot
from happytable.rl.vector import VectorEnv
from happytable.support.extras import require

if TYPE_CHECKING:
    from happytable.rl.zoo import ParallelEnv, TurnEnv

__all__ = ["PolicyBot", "env", "parallel_env", "vector_env"]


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
    from happytable.rl.zoo import TurnEnv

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
    from happytable.rl.zoo import ParallelEnv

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
