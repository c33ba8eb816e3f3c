"""The PettingZoo environments."""

from collections.abc import Mapping
from random import Random
from typing import Any

import gymnasium
import numpy as np
import pettingzoo

from happytable.core.errors import IllegalMove
from happytable.core.game import read_player_count
from happytable.core.playthrough import Playthrough
from happytable.core.records import Record, write_record
from happytable.core.types import Move
from happytable.core.words import quote, read_int, read_word
from happytable.registry import find_game
from happytable.rl.coding import MASKED, Coding
from happytable.support.arrays import Array

RENDER_MODES = ["ansi", "human"]


class _Shared:
    """What both kinds of environment have."""

    def __init__(
        self, game: str, players: int, options: Mapping[str, Any] | None, render_mode: str | None, masked: str
    ) -> None:
        self._game = find_game(game)
        self._options = self._game.read_options(options)
        self._coding = Coding(self._game, read_player_count(players), self._options)
        self._strict = read_word(masked, MASKED, "masked") == "raise"
        self._rng = Random()
        self._dealt: Playthrough | None = None
        self._acting: list[int] = []
        self._rendered = 0
        self.render_mode = render_mode and read_word(render_mode, RENDER_MODES, "render_mode")
        name = f"happytable_{self._game.name}_v{self._coding.encoding.VERSION}"
        self.metadata = {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.agents: list[str] = []
        self.action_spaces = {
            agent: gymnasium.spaces.Discrete(self._coding.actions) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}

    def _new_space(self) -> gymnasium.spaces.Dict:
        numbers = gymnasium.spaces.Box(0, 255, (self._coding.size,), np.uint8)
        mask = gymnasium.spaces.Box(0, 1, (self._coding.actions,), np.int8)
        return gymnasium.spaces.Dict({"observation": numbers, "action_mask": mask})

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    @property
    def _play(self) -> Playthrough:
        if self._dealt is None:
            raise RuntimeError("call reset() first")
        return self._dealt

    def _deal(self, seed: int | None) -> None:
        if seed is not None:
            self._rng = Random(read_int(seed, "seed"))
        self.agents = self.possible_agents.copy()
        setup = self._game.deal(
            self._rng, len(self.agents), self._options, self._rng.randrange(len(self.agents))
        )
        self._dealt, self._rendered = Playthrough(self._game, self.agents, self._options, setup), 0

    def observe(self, agent: str) -> dict[str, Array]:
        seat = self.possible_agents.index(agent)
        return self._coding.arrays(self._play.observe(seat), seat in self._acting)

    def _read(self, seat: int, given: object) -> tuple[Move | None, bool]:
        """The move, None to wait, and whether it replaces a masked action."""
        action = read_int(given, "an action")
        if not 0 <= action < self._coding.actions:
            raise ValueError(f"an action must be from 0 to {self._coding.actions - 1}, not {action}")
        moves = self._coding.moves(self._play.observe(seat)) if seat in self._acting else {}
        if action in moves or (not moves and action == self._coding.wait):
            return moves.get(action), False
        if self._strict:
            raise IllegalMove(f"action {action} is masked for {self.possible_agents[seat]}")
        return self._rng.choice(list(moves.values())) if moves else None, True

    def _rewards(self) -> dict[str, float]:
        winners = self._play.state.result.winners if self._play.state.result else []
        return {
            agent: 1 / len(winners) if seat in winners else 0.0
            for seat, agent in enumerate(self.possible_agents)
        }

    def render(self) -> str | None:
        """What a spectator has seen: all of it for "ansi", and what is new, printed, for "human"."""
        play = self._play
        events = play.witnessed((), self._rendered if self.render_mode == "human" else 0)
        story = "".join(f"{line}\n" for event in events if (line := self._game.tell(event, play.names)))
        if self.render_mode != "human":
            return story
        self._rendered = len(play.events)
        print(story, end="")
        return None

    def close(self) -> None:
        """It holds nothing to release."""

    def to_record(self) -> Record:
        """The game so far, for `happytable replay` or the replay page."""
        return write_record(self._play)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_coding": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._coding = Coding(self._game, len(self.possible_agents), self._options)


class TurnEnv(_Shared, pettingzoo.AECEnv):  # type: ignore[misc]
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options` is ignored: the game's were fixed when the environment was made."""
        self._deal(seed)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {"replaced": False} for agent in self.agents}
        self._move_on()

    def step(self, action: int | None) -> None:
        if self._play.state.result is not None:
            self._was_dead_step(action)
            return
        move, replaced = self._read(self._acting[0], action)
        assert move is not None
        self._play.play(move)
        self.infos[self.agent_selection] = {"replaced": replaced}
        self._move_on()
        self._accumulate_rewards()

    def _move_on(self) -> None:
        state = self._play.state
        self._acting = [] if state.result else [self._game.next_seat(state, self._rng)]
        self.agent_selection: str = self.agents[self._acting[0] if self._acting else 0]
        self.rewards = self._rewards()
        self.terminations = dict.fromkeys(self.agents, state.result is not None)
        if self.render_mode == "human":
            self.render()


class ParallelEnv(_Shared, pettingzoo.ParallelEnv):  # type: ignore[misc]
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, Any]:
        """`options` is ignored: the game's were fixed when the environment was made."""
        self._deal(seed)
        return self._move_on(), {agent: {"replaced": False} for agent in self.agents}

    def step(self, actions: Mapping[str, int]) -> tuple[Any, Any, Any, Any, Any]:
        """An agent that is left out waits, which is a masked action if it has a move to make."""
        if self._play.state.result is not None:
            return {}, {}, {}, {}, {}
        for agent in actions.keys() - set(self.agents):
            raise ValueError(f"there is no agent {quote(agent)}")
        read = [
            self._read(seat, actions.get(agent, self._coding.wait)) for seat, agent in enumerate(self.agents)
        ]
        moves = [move for move, _ in read if move is not None]
        for move in self._game.at_once(moves, self._rng):
            self._play.play(move)
            if self._play.state.result:
                break
        over = self._play.state.result is not None
        infos = {
            agent: {"replaced": replaced} for agent, (_, replaced) in zip(self.agents, read, strict=True)
        }
        ended, cut_short = dict.fromkeys(self.agents, over), dict.fromkeys(self.agents, False)
        observations = self._move_on()
        self.agents = [] if over else self.agents
        return observations, self._rewards(), ended, cut_short, infos

    def _move_on(self) -> dict[str, Any]:
        self._acting = self._game.contenders(self._play.state)
        if self.render_mode == "human":
            self.render()
        return {agent: self.observe(agent) for agent in self.agents}
