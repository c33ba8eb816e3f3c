"""What a page may send. docs/protocol.md describes the conversation."""

from typing import Annotated, Any, Literal

import msgspec

from happytable.table.arrangement import Face, Level
from happytable.table.refusals import Refusal

VERSION = 1
DEEPEST_NESTING = 6
LONGEST_DELAY_MS = 5000

Small = Annotated[int, msgspec.Meta(ge=0, lt=2**31)]
Token = Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9_-]{22,64}$")]


class Message(msgspec.Struct, frozen=True, tag_field="type"):
    pass


class Hello(Message, frozen=True, tag="hello"):
    version: int
    token: Token
    code: Annotated[str, msgspec.Meta(max_length=16)]
    screen: bool = False


class Pong(Message, frozen=True, tag="pong"):
    n: int


class Command(Message, frozen=True):
    """Each gets one Answer, and acts once however often it is sent."""

    id: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9_-]{1,32}$")]


# The room. `seat` is a seat's id here.


class Sit(Command, frozen=True, tag="sit"):
    name: str
    face: Face


class AddBot(Command, frozen=True, tag="add_bot"):
    level: Level = "normal"


class SetSeat(Command, frozen=True, tag="set_seat"):
    seat: Small
    name: str | None = None
    face: Face | None = None
    level: Level | None = None
    young: bool | None = None
    delay_ms: Annotated[int, msgspec.Meta(ge=0, le=LONGEST_DELAY_MS)] | None = None


class Remove(Command, frozen=True, tag="remove"):
    seat: Small


class StandIn(Command, frozen=True, tag="stand_in"):
    seat: Small
    on: bool


class Claim(Command, frozen=True, tag="claim"):
    seat: Small


class Grant(Command, frozen=True, tag="grant"):
    claim: Small
    allow: bool


class Configure(Command, frozen=True, tag="configure"):
    settings: dict[str, Any]
    """Only those that change."""


class Lock(Command, frozen=True, tag="lock"):
    on: bool


class Pause(Command, frozen=True, tag="pause"):
    on: bool


class Start(Command, frozen=True, tag="start"):
    """From the lobby, or after a game as a rematch."""


class BackToLobby(Command, frozen=True, tag="lobby"):
    pass


# The game. `seat` is the engine's here.


class SeatCommand(Command, frozen=True):
    seat: Small


class MakeMove(SeatCommand, frozen=True, tag="move"):
    turn: Small
    """The seat's own count of moves, so that other seats' moves never make this one stale."""
    move: dict[str, Any]


class Grab(SeatCommand, frozen=True, tag="grab"):
    race: Small
    card: list[str]
    ms: Annotated[float, msgspec.Meta(ge=0, le=1e9)]
    """From painting the basket to the touch."""
    call: Literal["buy", "return", "swap"] | None = None


class Pass(SeatCommand, frozen=True, tag="pass"):
    race: Small


class AskHint(SeatCommand, frozen=True, tag="hint"):
    pass


Incoming = (
    Hello
    | Pong
    | Sit
    | AddBot
    | SetSeat
    | Remove
    | StandIn
    | Claim
    | Grant
    | Configure
    | Lock
    | Pause
    | Start
    | BackToLobby
    | MakeMove
    | Grab
    | Pass
    | AskHint
)


class _Envelope(msgspec.Struct):
    id: str | None = None
    version: int = VERSION


_DECODER: msgspec.json.Decoder[Incoming] = msgspec.json.Decoder(Incoming)
_UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError)


class Unreadable(Refusal):
    """`command_id` is the message's id, if it had one, so that the refusal can answer it."""

    command_id: str | None = None


def read_message(text: str | bytes) -> Incoming:
    try:
        message = _DECODER.decode(text)
    except _UNREADABLE as error:
        raise _unreadable(
            text, "nested too deeply" if type(error) is RecursionError else str(error)
        ) from None
    if _too_deep(getattr(message, "move", None) or getattr(message, "settings", None), DEEPEST_NESTING - 1):
        raise _unreadable(text, "nested too deeply")
    return message


def _too_deep(value: object, room: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return room == 0 or any(_too_deep(each, room - 1) for each in inner)


def _unreadable(text: str | bytes, why: str) -> Unreadable:
    try:
        envelope = msgspec.json.decode(text, type=_Envelope)
    except _UNREADABLE:
        envelope = _Envelope()
    refusal = (
        Unreadable("outdated") if envelope.version != VERSION else Unreadable("malformed", why=why[:200])
    )
    refusal.command_id = envelope.id and envelope.id[:32]
    return refusal
