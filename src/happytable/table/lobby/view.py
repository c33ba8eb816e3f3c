"""What each page is told of the lobby."""

from typing import Any

from happytable.table.connections import Connection
from happytable.table.context import Context
from happytable.table.lobby.hosts import Hosts
from happytable.table.lobby.lobby import Seat
from happytable.table.lobby.permissions import Permissions
from happytable.table.protocol.notices import LobbyView, SeatView


def lobby_view(
    context: Context, hosts: Hosts, permissions: Permissions, viewer: Connection
) -> LobbyView[Any, Any]:
    state, lobby, host = context.state, context.state.lobby, hosts.acting()
    devices = [seat.device for seat in lobby.seats if seat.device]

    def seat_view(seat: Seat) -> SeatView:
        return SeatView(
            id=seat.id,
            name=seat.name,
            face=seat.face,
            bot=seat.bot,
            stand_in=bool(seat.bot and seat.device),
            present=seat.device is None or context.connections.present(seat.device),
            mine=seat.device == viewer.device and not viewer.screen,
            host=seat.device == host,
            shared=seat.device is not None and devices.count(seat.device) > 1,
            young=seat.young,
        )

    return LobbyView(
        code=state.code,
        game=lobby.game,
        stage=state.stage,
        game_id=state.game_id,
        seats=list(map(seat_view, lobby.seats)),
        waiting=list(map(seat_view, lobby.waiting)),
        settings=lobby.settings,
        details=lobby.details(),
        locked=lobby.admitted is not None,
        paused=lobby.paused,
        host=viewer.device == host,
        may_start=permissions.may_start(viewer.device),
        claims=[claim for device, claim in hosts.claims.items() if viewer.device in (host, device)],
    )
