"""Commands that wait for their answers. Each is answered once, and acts once however often it is sent."""

from collections.abc import Callable, Container
from typing import Any, Generic, TypeVar

from happytable.table.connections import Connection, Connections
from happytable.table.log import Done
from happytable.table.protocol.commands import Command
from happytable.table.protocol.notices import Answer
from happytable.table.protocol.refusals import AnyRefusal

AnyCommand = TypeVar("AnyCommand", bound=Command, covariant=True)


class Request(Generic[AnyCommand]):
    __slots__ = ("command", "key", "sender")

    def __init__(self, sender: Connection, command: AnyCommand) -> None:
        self.sender = sender
        self.command = command
        self.key = f"{sender.device[:8]} {command.id}"


class Requests:
    def __init__(self, done: Container[str], write: Callable[[Done], None], connections: Connections) -> None:
        """`done` holds the keys of the latest entries that have been written."""
        self._done = done
        self._write = write
        self._connections = connections
        self._unanswered: set[str] = set()
        self._answers: list[tuple[Connection, Answer]] = []

    def begin(self, request: Request[Command]) -> bool:
        """Whether it is new. A repeat of one that took effect is answered again."""
        if request.key in self._done:
            self.answer(request)
            return False
        if request.key in self._unanswered:
            return False
        self._unanswered.add(request.key)
        return True

    def accept(self, request: Request[Command]) -> None:
        """It took effect."""
        self._write(Done(request.key))
        self.answer(request)

    def answer(self, request: Request[Command], refusal: AnyRefusal[Any] | None = None) -> None:
        """On its own, for a command that changed nothing and so may be repeated."""
        self._unanswered.discard(request.key)
        self._answers.append(
            (request.sender, Answer(request.command.id, refusal.reason if refusal else None))
        )

    def send_answers(self) -> None:
        connections = self._connections
        for sender, answer in self._answers:
            # The page may have reconnected while its command was waiting.
            for tab in (sender,) if sender in connections.all else connections.tabs_of(sender.device):
                connections.send(tab, answer)
        self._answers.clear()
