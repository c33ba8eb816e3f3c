"""What the PettingZoo and Gymnasium environments share: one game after another, as arrays and actions."""

from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces

from happytable.core.errors import IllegalMove
from happytable.core.game import read_player_count
from happytable.core.playthrough import Playthrough
from happytable.core.records import Record, write_record
from happytable.core.turn_order import TurnOrder, read_reaction, turn_order
from happytable.core.types import Move
from happytable.core.words import read_int, read_word
from happytable.registry import find_game
from happytable.rl.conversion import MASKED, ArrayConverter
from happytable.support.arrays import Array

RENDER_MODES = ["ansi", "human"]


class Episodes:
    def __init__(
        self,
        game: str,
        players: int,
        options: Mapping[str, Any] | None,
        reaction: object,
        render_mode: str | None,
        masked: str,
    ) -> None:
        self._game = find_game(game)
        self._options = self._game.read_options(options)
        self._names = [f"player_{seat}" for seat in range(read_player_count(players))]
        self._reaction = read_reaction(self._game, reaction, len(self._names))
        self._converter = ArrayConverter(self._game, len(self._names), self._options)
        self._strict = read_word(masked, MASKED, "masked") == "raise"
        self._rng = Random()
        self._seeded = False
        self._dealt: Playthrough | None = None
        self._order: TurnOrder
        self._acting: list[int] = []
        self._rendered = 0
        self.render_mode = render_mode and read_word(render_mode, RENDER_MODES, "render_mode")
        self.metadata: dict[str, Any] = {
            "name": f"happytable_{self._game.name}_v{self._converter.encoding.VERSION}",
            "render_modes": RENDER_MODES,
        }
        self.state_space = byte_space(len(self._names) * self._converter.size)

    @property
    def _play(self) -> Playthrough:
        if self._dealt is None:
            raise RuntimeError("call reset() first")
        return self._dealt

    def _deal(self, seed: int | None) -> None:
        if seed is not None:
            self._rng, self._seeded = Random(read_int(seed, "seed")), True
        elif not self._seeded:
            # A generator that was kept would deal the same games in every copy of this environment.
            self._rng = Random()
        players = len(self._names)
        setup = self._game.deal(self._rng, players, self._options, self._rng.randrange(players))
        self._dealt, self._rendered = Playthrough(self._game, self._names, self._options, setup), 0
        self._order = turn_order(self._dealt, self._rng, self._reaction)

    def _arrays(self, seat: int) -> dict[str, Array]:
        return self._converter.arrays(self._play.observe(seat), seat in self._acting)

    def _read(self, seat: int, given: object) -> tuple[Move | None, bool]:
        """The move, None to wait, and whether it replaces a masked action."""
        action = read_int(given, "an action")
        if not 0 <= action < self._converter.actions:
            raise ValueError(f"an action must be from 0 to {self._converter.actions - 1}, not {action}")
        moves = self._converter.moves(self._play.observe(seat)) if seat in self._acting else {}
        if action in moves or (not moves and action == self._converter.wait):
            return moves.get(action), False
        if self._strict:
            raise IllegalMove(f"action {action} is masked for {self._names[seat]}")
        return self._rng.choice(list(moves.values())) if moves else None, True

    def _reward(self, seat: int) -> float:
        winners = self._play.state.result.winners if self._play.state.result else []
        return 1 / len(winners) if seat in winners else 0.0

    def state(self) -> Array:
        """For a centralised critic: every seat's observation, end to end, from seat 0."""
        encode = self._converter.encoding.encode
        return np.concatenate([encode(self._play.observe(seat)) for seat in range(len(self._names))])

    def render(self) -> Any:
        """The game so far and then the position. For "human" it prints them, and tells only what is new."""
        play = self._play
        events = play.witnessed((), self._rendered if self.render_mode == "human" else 0)
        story = [line for event in events if (line := self._game.tell(event, play.names))]
        text = "\n".join([*story, "", *self._game.diagram(play.state, play.names), ""])
        if self.render_mode != "human":
            return text
        self._rendered = len(play.events)
        print(text)
        return None

    def close(self) -> None:
        """It holds nothing to release."""

    def to_record(self) -> Record:
        """The game so far, for `happytable replay` or the replay page."""
        return write_record(self._play, self._order.races())

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_converter": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._converter = ArrayConverter(self._game, len(self._names), self._options)


def byte_space(size: int) -> spaces.Box:
    return spaces.Box(0, 255, (size,), np.uint8)
