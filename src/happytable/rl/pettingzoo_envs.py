"""The PettingZoo environments."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pettingzoo
from gymnasium import spaces

from happytable.core.words import quote
from happytable.rl.episodes import Episodes, byte_space
from happytable.support.arrays import Array


class _Agents(Episodes):
    """What both kinds of environment have."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.metadata["is_parallelizable"] = False
        self.possible_agents = self._names.copy()
        self.agents: list[str] = []
        self.action_spaces: dict[str, Any] = {
            agent: spaces.Discrete(self._converter.actions) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}

    def _new_space(self) -> spaces.Dict:
        mask = spaces.Box(0, 1, (self._converter.actions,), np.int8)
        return spaces.Dict({"observation": byte_space(self._converter.size), "action_mask": mask})

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def _deal(self, seed: int | None) -> None:
        super()._deal(seed)
        self.agents = self.possible_agents.copy()

    def observe(self, agent: str) -> dict[str, Array]:
        return self._arrays(self.possible_agents.index(agent))

    def _rewards(self) -> dict[str, float]:
        return {agent: self._reward(seat) for seat, agent in enumerate(self.possible_agents)}


class TurnEnv(_Agents, pettingzoo.AECEnv):  # type: ignore[misc]
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options` is ignored: the game's were fixed when the environment was made."""
        self._deal(seed)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {"replaced": False} for agent in self.agents}
        self._advance()

    def step(self, action: int | None) -> None:
        if self._play.state.result is not None:
            self._was_dead_step(action)
            return
        move, replaced = self._read(self._acting[0], action)
        assert move is not None
        self._play.play(move)
        self.infos[self.agent_selection] = {"replaced": replaced}
        self._advance()
        self._accumulate_rewards()

    def _advance(self) -> None:
        state = self._play.state
        self._acting = [] if state.result else [self._order.next_seat()]
        self.agent_selection: str = self.agents[self._acting[0] if self._acting else 0]
        self.rewards = self._rewards()
        self.terminations = dict.fromkeys(self.agents, state.result is not None)
        if self.render_mode == "human":
            self.render()


class ParallelEnv(_Agents, pettingzoo.ParallelEnv):  # type: ignore[misc]
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, Any]:
        """`options` is ignored: the game's were fixed when the environment was made."""
        self._deal(seed)
        return self._advance(), {agent: {"replaced": False} for agent in self.agents}

    def step(self, actions: Mapping[str, int]) -> tuple[Any, Any, Any, Any, Any]:
        """An agent that is left out waits, which is a masked action if it has a move to make."""
        if self._play.state.result is not None:
            return {}, {}, {}, {}, {}
        for agent in actions.keys() - set(self.agents):
            raise ValueError(f"there is no agent {quote(agent)}")
        read = [
            self._read(seat, actions.get(agent, self._converter.wait))
            for seat, agent in enumerate(self.agents)
        ]
        moves = [move for move, _ in read if move is not None]
        for move in self._order.at_once(moves):
            self._play.play(move)
            if self._play.state.result:
                break
        over = self._play.state.result is not None
        infos = {
            agent: {"replaced": replaced} for agent, (_, replaced) in zip(self.agents, read, strict=True)
        }
        ended, cut_short = dict.fromkeys(self.agents, over), dict.fromkeys(self.agents, False)
        observations = self._advance()
        self.agents = [] if over else self.agents
        return observations, self._rewards(), ended, cut_short, infos

    def _advance(self) -> dict[str, Any]:
        self._acting = self._order.contenders()
        if self.render_mode == "human":
            self.render()
        return {agent: self.observe(agent) for agent in self.agents}
