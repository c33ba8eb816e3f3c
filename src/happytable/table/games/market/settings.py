"""What the host can set at the market. It is stored, so a field is never renamed or changed."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self, cast

import msgspec
from msgspec.structs import replace

from happytable.table.games.market.handicaps import Shopper, delays_ms
from happytable.table.games.market.messages import Details, MarketRefusal
from happytable.table.lobby.lobby import Lobby, Seat, Settings, next_clockwise
from happytable.table.protocol.choices import Level, Preset
from happytable.table.state import TableState

MAX_CAP_MS = 400
MAX_PLAYERS_PER_PHONE = 2
_USUAL: dict[str, Any] = {"options": {}, "pace": None, "call_it": False, "even_out": False}
_GENTLE = _USUAL | {"pace": "relaxed", "even_out": True}


class MarketSettings(Settings, frozen=True):
    FIXED_ONCE_DEALT: ClassVar[frozenset[str]] = Settings.FIXED_ONCE_DEALT | {"pace"}
    """The pace is fixed too, because a purchase that has been shown cannot be hidden again."""

    pace: Literal["brisk", "relaxed"] | None = None
    """None is relaxed for the children's game, and brisk otherwise."""
    call_it: bool = False
    even_out: bool = False
    cap_ms: Annotated[int, msgspec.Meta(ge=0, le=MAX_CAP_MS)] = MAX_CAP_MS

    @property
    def kids(self) -> bool:
        return bool(self.options.get("kids"))

    @property
    def relaxed(self) -> bool:
        return self.pace == "relaxed" or (self.pace is None and self.kids)

    def in_effect(self) -> Self:
        return replace(self, pace="relaxed" if self.relaxed else "brisk")


class MarketLobby(Lobby, frozen=True):
    SEAT: ClassVar[type[Seat]] = Shopper
    PRESETS: ClassVar[Mapping[Preset, Mapping[str, Any]]] = {
        "quick": _USUAL,
        "box": _USUAL | {"call_it": True},
        "child": _GENTLE | {"options": {"kids": True}},
        "grandparents": _GENTLE,
    }

    seats: tuple[Shopper, ...] = ()
    waiting: tuple[Shopper, ...] = ()
    settings: MarketSettings = MarketSettings()
    races_evened: int = 0
    retried_after: int | None = None
    """If the table's first game is a retry, the number of moves that it began with."""
    kids_forced: bool = False
    """Whether the children's deck is in only for lack of room, and goes again when there is enough."""

    def set_to(self, preset: Preset) -> Self:
        return replace(super().set_to(preset), kids_forced=False)

    def preset(self) -> Preset | None:
        """Grandparents who are given the children's deck have a small child's settings, but no child."""
        return None if self.kids_forced else super().preset()

    def fitted(self) -> Self:
        needed, options = self._needs_kids(), self.settings.options
        if needed and not self.settings.kids:
            return replace(self.with_options(options | {"kids": True}), kids_forced=True)
        if self.kids_forced and not needed:
            chosen = {name: value for name, value in options.items() if name != "kids"}
            return replace(self.with_options(chosen), kids_forced=False)
        return self

    def check(self) -> None:
        for device, people in _people_by_device(self.everyone).items():
            if people > MAX_PLAYERS_PER_PHONE and self.screen_sizes.get(device) == "phone":
                raise MarketRefusal("phone_full", most=MAX_PLAYERS_PER_PHONE)
        if self._needs_kids() and not self.settings.kids:
            raise MarketRefusal("shared_needs_kids")

    def _needs_kids(self) -> bool:
        """Everyone on a device needs their hand in view at once, and full hands fit only a large screen.

        A class does not measure its screens.
        """
        shared = (device for device, people in _people_by_device(self.seats).items() if people > 1)
        return any(self.in_class or device in self.screen_sizes for device in shared)

    def bots_level(self) -> Level:
        gentle = self.settings.kids or any(seat.needs_time for seat in self.seats)
        return "easy" if gentle else super().bots_level()

    def for_a_retry(self, moves_made: int) -> Self:
        return replace(self, retried_after=moves_made)

    def who_must_start(self) -> int | None:
        """The youngest starts a children's game: whoever the host named, or else each young child in turn."""
        if not self.settings.kids:
            return None
        if any(seat.id == self.settings.first for seat in self.seats):
            return self.settings.first
        young = [seat.id for seat in self.seats if seat.young]
        return next_clockwise(young, self.last_first) if young else None

    def delays_ms(self) -> list[int]:
        return delays_ms(self.seats, self.settings.even_out)

    def details(self) -> Details:
        waiting = [seat.delay_ms for seat in self.waiting]
        set_by_the_host = [seat.delay_ms for seat in self.seats]
        return Details(self.settings.relaxed, set_by_the_host + waiting, self.delays_ms() + waiting)


def lobby_of(state: TableState) -> MarketLobby:
    return cast(MarketLobby, state.lobby)


def retried_after(state: TableState) -> int | None:
    """If the game in play is a retry, the number of moves that it began with."""
    return lobby_of(state).retried_after if state.number == 1 else None


def _people_by_device(seats: tuple[Seat, ...]) -> Counter[str]:
    return Counter(seat.device for seat in seats if seat.device)
