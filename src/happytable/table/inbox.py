"""Commands that wait for their answers. Each is answered once, and acts once however often it is sent."""

from collections.abc import Callable, Container
from typing import Any, Generic, TypeVar

from happytable.table.connections import Connection, Connections
from happytable.table.log import Done
from happytable.table.protocol.commands import Command
from happytable.table.protocol.notices import Answer
from happytable.table.protocol.refusals import AnyRefusal

AnyCommand = TypeVar("AnyCommand", bound=Command, covariant=True)


class Received(Generic[AnyCommand]):
    """A command and the page that sent it."""

    __slots__ = ("command", "id", "sender")

    def __init__(self, sender: Connection, command: AnyCommand) -> None:
        self.sender = sender
        self.command = command
        self.id = f"{sender.device[:8]} {command.id}"
        """Pages choose their commands' ids, so the device is needed to tell them apart."""


class Inbox:
    def __init__(self, done: Container[str], write: Callable[[Done], None], connections: Connections) -> None:
        """`done` holds the ids of the latest commands that took effect."""
        self._done = done
        self._write = write
        self._connections = connections
        self._unanswered: set[str] = set()
        self._answers: list[tuple[Connection, Answer]] = []

    def begin(self, received: Received[Command]) -> bool:
        """Returns whether the command is new. A repeat of one that took effect is answered again."""
        if received.id in self._done:
            self.answer(received)
            return False
        if received.id in self._unanswered:
            return False
        self._unanswered.add(received.id)
        return True

    def accept(self, received: Received[Command]) -> None:
        """Answer a command that took effect, and remember it so that a repeat does nothing."""
        self._write(Done(received.id))
        self.answer(received)

    def answer(self, received: Received[Command], refusal: AnyRefusal[Any] | None = None) -> None:
        """Answer a command without remembering it, because it changed nothing."""
        self._unanswered.discard(received.id)
        self._answers.append(
            (received.sender, Answer(received.command.id, refusal.reason if refusal else None))
        )

    def send_answers(self) -> None:
        connections = self._connections
        for sender, answer in self._answers:
            # The page may have reconnected while its command was waiting.
            for tab in (sender,) if sender in connections.all else connections.tabs_of(sender.device):
                connections.send(tab, answer)
        self._answers.clear()
