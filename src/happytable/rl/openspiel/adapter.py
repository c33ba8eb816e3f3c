"""OpenSpiel's Game, State and observer, wrapped around a SequentialPlay."""

from collections.abc import Callable
from random import Random
from typing import Any, ClassVar

import msgspec
import numpy as np
import pyspiel

from happytable.core.game import PLAYER_COUNTS, Game, read_player_count
from happytable.core.types import to_json
from happytable.rl.conversion import ArrayConverter
from happytable.rl.openspiel import parameters
from happytable.rl.openspiel.market import SequentialMarket
from happytable.rl.openspiel.sequential import Odds, SequentialPlay
from happytable.rl.openspiel.turkey import SequentialTurkey


def _game_type(game: Game) -> Any:
    kind = pyspiel.GameType
    return kind(
        short_name=f"happytable_{game.name}",
        long_name=f"Happy Table {game.name}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.CONSTANT_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=max(PLAYER_COUNTS),
        min_num_players=min(PLAYER_COUNTS),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": 4, **parameters.defaults(game)},
    )


class _Game(pyspiel.Game):  # type: ignore[misc]
    sequence_type: ClassVar[type[SequentialPlay]]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        players = read_player_count((params or {}).get("players", 4))
        options = parameters.read(self.sequence_type.game, params or {})
        info = pyspiel.GameInfo(
            # Without "wait", which a sequential game has no use for.
            num_distinct_actions=ArrayConverter(self.sequence_type.game, players, options).wait,
            max_chance_outcomes=self.sequence_type.outcomes,
            num_players=players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=self.sequence_type.max_length(options),
        )
        super().__init__(_game_type(self.sequence_type.game), info, params or {})

    def _options(self) -> Any:
        return parameters.read(self.sequence_type.game, self.get_parameters())

    def new_initial_state(self) -> "_State":
        return _State(self, self.sequence_type(self.num_players(), self._options()))

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if params:
            raise ValueError("these games take no observation parameters")
        return _Observer(
            ArrayConverter(self.sequence_type.game, self.num_players(), self._options()), iig_obs_type
        )


class TurkeyGame(_Game):
    sequence_type = SequentialTurkey


class MarketGame(_Game):
    sequence_type = SequentialMarket


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, sequence: SequentialPlay) -> None:
        super().__init__(game)
        self.sequence = sequence

    def is_terminal(self) -> bool:
        return self.sequence.play is not None and self.sequence.play.state.result is not None

    def current_player(self) -> Any:
        if self.is_terminal():
            return pyspiel.PlayerId.TERMINAL
        seat = self.sequence.mover()
        return pyspiel.PlayerId.CHANCE if seat is None else seat

    def chance_outcomes(self) -> Odds:
        return self.sequence.odds()

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.sequence.moves(player))

    def _apply_action(self, action: int) -> None:
        self.sequence.apply(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return self.sequence.name_outcome(action)
        move = self.sequence.moves(player).get(action)
        return msgspec.json.encode(move).decode() if move else f"action {action}"

    def returns(self) -> list[float]:
        winners = self.sequence.play.state.result.winners if self.sequence.play and self.is_terminal() else []
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(self.sequence.players)]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        state: _State = self.get_game().new_initial_state()
        for action in self.sequence.resample_history(player, Random(sampler())):
            state.apply_action(action)
        return state

    def __str__(self) -> str:
        play = self.sequence.play
        return (
            str(to_json(play.events) if play else f"dealing {self.sequence.history}")
            + f" {self.sequence.mover()}"
        )


class _Observer:
    def __init__(self, converter: ArrayConverter, kind: Any) -> None:
        self._converter = converter
        self._recall = bool(kind and kind.perfect_recall)
        private = kind.private_info if kind else pyspiel.PrivateInfoType.SINGLE_PLAYER
        if private == pyspiel.PrivateInfoType.ALL_PLAYERS or (kind and not kind.public_info):
            raise ValueError("these games observe only as one player or as a spectator")
        self._seated = private == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self.tensor = np.zeros(converter.size, np.float32) if self._seated and not self._recall else None
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            play = state.sequence.play
            self.tensor[:] = self._converter.encoding.encode(play.observe(player)) if play else 0

    def string_from(self, state: _State, player: int) -> str:
        sequence = state.sequence
        if sequence.play is None:
            return f"P{player}: dealing"
        seen = sequence.play.observe(player if self._seated else None)
        told = {"seat": seen.seat, "to_move": sequence.mover(), "view": seen.view}
        return msgspec.json.encode({**told, "events": seen.events} if self._recall else told).decode()


def register() -> None:
    for game in (TurkeyGame, MarketGame):
        pyspiel.register_game(_game_type(game.sequence_type.game), game)
