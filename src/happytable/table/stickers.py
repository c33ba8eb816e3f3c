"""Stickers, which are passed on to every page and never stored."""

from collections import deque

from happytable.table.context import Context
from happytable.table.inbox import Received
from happytable.table.protocol.commands import SendSticker
from happytable.table.protocol.notices import Sticker
from happytable.table.protocol.refusals import Refusal

BURST = 3
REMEMBERED = 32


class Stickers:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._full_at: dict[int, float] = {}
        """By seat id, when it will have its whole burst again."""
        self._sent: deque[str] | None = None
        """The latest commands, since a page that reconnects repeats any whose answer it missed."""

    def send(self, received: Received[SendSticker], now: float) -> None:
        """Raises Refusal."""
        connections, command = self._context.connections, received.command
        self._sent = self._sent or deque(maxlen=REMEMBERED)
        if received.id not in self._sent:
            self._spend(command.seat, now)
            self._sent.append(received.id)
            for page in connections.all:
                connections.send(page, Sticker(command.seat, command.name))

    def _spend(self, seat: int, now: float) -> None:
        every = self._context.timing.sticker_every
        self._full_at = {each: at for each, at in self._full_at.items() if at > now}
        full_at = self._full_at.get(seat, now)
        # The thousandth is for rounding, which could otherwise cost a burst its last sticker.
        if full_at - now > (BURST - 1) * every + 0.001:
            raise Refusal("too_fast")
        self._full_at[seat] = full_at + every
