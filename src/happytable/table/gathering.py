"""What the parts of a live table share: the room, who is connected, and the effects of the step in hand."""

from itertools import count
from random import Random
from typing import Generic, Literal, TypeVar

from happytable.core.playthrough import Playthrough
from happytable.table.arrangement import Arrangement
from happytable.table.commands import Command
from happytable.table.effects import Effects, Thinking
from happytable.table.handicaps import delays_ms
from happytable.table.links import Link
from happytable.table.notices import Answer, Notice
from happytable.table.refusals import Refusal
from happytable.table.room import Done, Entry, Moved, Room
from happytable.table.timing import Timing

AnyCommand = TypeVar("AnyCommand", bound=Command, covariant=True)
_thinking_ids = count()


class Request(Generic[AnyCommand]):
    __slots__ = ("command", "key", "link")

    def __init__(self, link: Link, command: AnyCommand) -> None:
        self.link = link
        self.command = command
        self.key = f"{link.device[:8]} {command.id}"


class Gathering:
    def __init__(self, room: Room, timing: Timing, rng: Random) -> None:
        self.room = room
        self.timing = timing
        self.rng = rng
        self.links: list[Link] = []
        self.effects = Effects()
        self.answers: list[tuple[Link, Answer]] = []
        self.unanswered: set[str] = set()
        self.room_changed = self.play_changed = False
        self.delays_ms = delays_ms(room.arrangement)

    @property
    def play(self) -> Playthrough:
        assert self.room.play is not None
        return self.room.play

    def record(self, entry: Entry) -> None:
        self.room.apply(entry)
        self.effects.store.append(entry)
        if type(entry) is Moved:
            self.play_changed = True
        elif type(entry) is Arrangement:
            self.room_changed = True
            self.delays_ms = delays_ms(entry)

    def send(self, link: Link, notice: Notice) -> None:
        self.effects.send.setdefault(link, []).append(notice)

    def accept(self, request: Request[Command] | None) -> None:
        """None stands for a bot's request, which needs no answer."""
        if request is not None:
            self.record(Done(request.key))
            self.answer(request, None)

    def answer(self, request: Request[Command] | None, refusal: Refusal | None) -> None:
        if request is None:
            return
        self.unanswered.discard(request.key)
        answer = Answer(request.command.id, refusal.reason if refusal else None)
        if request.link in self.links:
            self.answers.append((request.link, answer))
        else:
            # The page may have reconnected while its grab was being judged.
            self.answers += [(link, answer) for link in self.tabs_of(request.link.device)]

    def tabs_of(self, device: str | None) -> list[Link]:
        return [link for link in self.links if link.device == device and not link.screen]

    def round_trip(self, seat: int) -> float | None:
        """The slowest of the seat's open pages."""
        trips = [link.round_trip for link in self.links if seat in link.seats and link.round_trip is not None]
        return max(trips, default=None)

    def think(self, kind: Literal["move", "hint"], seat: int) -> int:
        job = Thinking(next(_thinking_ids), kind, self.room.game.name, self.play.observe(seat), self.seed())
        self.effects.think.append(job)
        return job.id

    def seed(self) -> int:
        return self.rng.getrandbits(32)
