"""What the host can set at the market. It is stored, so a field is never renamed or changed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self, cast

import msgspec
from msgspec.structs import replace

from happytable.table.games.market.handicaps import Shopper, delays_ms
from happytable.table.games.market.messages import Details, MarketRefusal
from happytable.table.games.market.speeds import MEDIAN_REACTION, RELAXED, median_at, strength_at
from happytable.table.lobby.ladder import Ladder
from happytable.table.lobby.lobby import Lobby, Seat, Settings, next_clockwise
from happytable.table.protocol.choices import Preset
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


class MarketLobby(Lobby, frozen=True):
    SEAT: ClassVar[type[Seat]] = Shopper
    PRESETS: ClassVar[Mapping[Preset, Mapping[str, Any]]] = {
        "quick": _USUAL,
        "box": _USUAL | {"call_it": True},
        "child": _GENTLE | {"options": {"kids": True}},
        "grandparents": _GENTLE,
    }
    LADDER: ClassVar[Ladder] = Ladder(
        top=45,
        start=20,
        gentle_start=9,
        childs_edge=1.5,
        ranks=(1, 10, 16, 22, 27, 32, 37),
        first_weight=0,
        games_remembered=4,
    )

    seats: tuple[Shopper, ...] = ()
    waiting: tuple[Shopper, ...] = ()
    settings: MarketSettings = MarketSettings()
    races_evened: int = 0
    kids_forced: bool = False
    """Whether the children's deck is in only for lack of room, and goes again when there is enough."""

    def set_to(self, preset: Preset | None) -> Self:
        return replace(super().set_to(preset), kids_forced=False)

    def is_for_a_child(self) -> bool:
        """Grandparents who are given the children's deck for lack of room are no children."""
        return not self.kids_forced and super().is_for_a_child()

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

    def is_slow(self, person: Seat) -> bool:
        return self.settings.relaxed or cast(Shopper, person).needs_time

    def as_rivals(self, bots: Sequence[Seat]) -> list[Seat]:
        """Their strength is their speed alone."""
        player = None if self.settings.strength else self.weakest_player()
        level, strength, follows = self.new_bots_level(), self.rivals_strength(), player and player.id
        return [replace(bot, bot=level, strength=strength, follows=follows) for bot in bots]

    def strength_against(self, player: Seat, other: Seat) -> float:
        """A handicap makes them slower."""
        delays = {seat.id: delay for seat, delay in zip(self.seats, self.delays_ms(), strict=True)}
        return strength_at(self.median_of(other) + (delays[other.id] - delays[player.id]) / 1000)

    def median_of(self, seat: Seat) -> float:
        """The seconds in which it finds a card."""
        if seat.bot and not seat.strength:
            return MEDIAN_REACTION[seat.bot] * (RELAXED if self.settings.relaxed else 1)
        return median_at(seat.strength or self.strength_for(seat))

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


def _people_by_device(seats: tuple[Seat, ...]) -> Counter[str]:
    return Counter(seat.device for seat in seats if seat.device)
