"""Who sits where, and how the table is set. All of it is stored, so fields may be added but never changed."""

import unicodedata
from typing import Annotated, Any, Literal

import msgspec

from happytable.support.text import is_control
from happytable.table.refusals import Refusal

MOST_SEATS = 5
FEWEST_SEATS = 3
LONGEST_NAME = 24
HIGHEST_CAP_MS = 400

Level = Literal["random", "easy", "normal", "expert"]
Face = Literal["cat", "dog", "rabbit", "bear", "panda", "pig", "frog", "fox", "tiger", "koala", "bot"]


class Seat(msgspec.Struct, frozen=True, omit_defaults=True):
    id: int
    """Stays the same when seats before it are removed; the engine's seat is the index."""
    name: str
    face: Face
    device: str | None = None
    """The hash of its owner's token; None for a bot."""
    bot: Level | None = None
    """Set with `device` too while a bot stands in for the owner."""
    left_by: str | None = None
    """The device that left it in mid-game. A bot holds it only until the next deal."""
    young: bool = False
    delay_ms: int = 0
    """Set by the host."""
    learnt_ms: int = 0
    """Found by "even it out"."""

    @property
    def stood_in_for(self) -> bool:
        """Whether a bot is playing under a person's name."""
        return self.bot is not None and self.face != "bot"


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    options: dict[str, Any] = {}
    """The game's own, as in a record."""
    first: int | None = None
    """A seat's id, or None to draw lots."""
    pace: Literal["brisk", "relaxed"] | None = None
    """None is relaxed for the children's game, and brisk otherwise."""
    call_it: bool = False
    even_out: bool = False
    cap_ms: Annotated[int, msgspec.Meta(ge=0, le=HIGHEST_CAP_MS)] = HIGHEST_CAP_MS
    turn_clock: Annotated[int, msgspec.Meta(ge=0, le=600)] = 0
    """Seconds, or 0 for none."""
    hints: bool = False

    @property
    def relaxed(self) -> bool:
        return self.pace == "relaxed" or (self.pace is None and bool(self.options.get("kids")))


class Arrangement(msgspec.Struct, frozen=True, omit_defaults=True, tag="arranged"):
    game: str
    host: str
    """A device."""
    seats: tuple[Seat, ...] = ()
    waiting: tuple[Seat, ...] = ()
    """Latecomers, who are seated at the next deal."""
    settings: Settings = Settings()
    admitted: tuple[str, ...] | None = None
    """While the table is locked, the devices that may still connect."""
    paused: bool = False
    seats_made: int = 0
    races_evened: int = 0

    def seat_with_id(self, seat_id: int) -> Seat:
        for seat in (*self.seats, *self.waiting):
            if seat.id == seat_id:
                return seat
        raise Refusal("no_such_seat")

    def replacing(self, old: Seat, new: Seat | None) -> "Arrangement":
        def swapped(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
            return tuple(kept for seat in seats if (kept := new if seat.id == old.id else seat) is not None)

        return msgspec.structs.replace(self, seats=swapped(self.seats), waiting=swapped(self.waiting))


def read_name(given: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", given).split())
    visible = any(unicodedata.category(letter)[0] not in "CMZ" for letter in name)
    if not visible or len(name) > LONGEST_NAME or any(map(is_control, name)):
        raise Refusal("bad_name", most=LONGEST_NAME)
    return name
