"""The ids by which `gymnasium.make` knows the games."""

from typing import Any

import gymnasium
from gymnasium.envs.registration import EnvSpec

from happytable.core.game import Game
from happytable.registry import GAMES


def spec_of(game: Game, **arguments: Any) -> EnvSpec:
    """It asks for no wrappers, since they would hide `action_masks` and `to_record`."""
    return EnvSpec(
        f"happytable/{game.name}-v{game.part('encoding').VERSION}",
        "happytable.rl:single_env",
        order_enforce=False,
        disable_env_checker=True,
        kwargs={"game": game.name, **arguments},
    )


def register() -> None:
    for spec in map(spec_of, GAMES.values()):
        gymnasium.registry[spec.id] = spec
