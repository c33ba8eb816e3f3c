"""What the host can set at a table of turkey. It is stored, so a field is never renamed or changed."""

from typing import Annotated

import msgspec

from happytable.table.lobby.lobby import Lobby, Settings


class TurkeySettings(Settings, frozen=True):
    turn_clock: Annotated[int, msgspec.Meta(ge=0, le=600)] = 0
    """Seconds, or 0 for none."""
    hints: bool = False


class TurkeyLobby(Lobby, frozen=True):
    settings: TurkeySettings = TurkeySettings()
