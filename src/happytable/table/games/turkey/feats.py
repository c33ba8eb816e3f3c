"""What a turkey can be given an award for. page/games/turkey/text/ has the words."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field

from happytable.core.playthrough import Playthrough
from happytable.games.turkey import events as ev
from happytable.games.turkey.pieces import Cards
from happytable.games.turkey.rules import State
from happytable.table.evening.feats import Feat, Measures, achieved, at_least

FEATS = (
    Feat("balanced_diet", notable=3),
    Feat("narrow_escape", best=min, notable=1),
    Feat("feast_star", "fact", notable=1),
    Feat("biggest_meal", notable=4),
    Feat("best_dieter", notable=4),
    Feat("lone_diner", notable=9),
    Feat("table_mate", notable=8),
    Feat("farmers_friend", notable=4),
    Feat("sweet_tooth", notable=11),
    Feat("corn_lover"),
    Feat("explorer", "fallback"),
    Feat("good_company", "fallback"),
)
SWEETS = ("cake", "candy", "chocolate")
WIDEST_ESCAPE = 3


@dataclass(slots=True)
class _Turkey:
    """What it did by its own moves."""

    meals: list[Cards] = field(default_factory=list)
    coops: set[int] = field(default_factory=set)
    meals_alone: int = 0
    meals_shared: int = 0
    most_shed: int = 0
    helped: bool = False
    """Whether a pick or a portion was chosen for it, so that how it ended is not all its own doing."""
    pile: list[str] = field(default_factory=list)
    picked_itself: bool = True

    def pick(self, coop: int | None, itself: bool) -> None:
        self.picked_itself = itself
        self.helped |= not itself
        if itself and coop is not None:
            self.coops.add(coop)

    def eat(self, meal: Cards, diners: int, itself: bool) -> None:
        self.pile += meal
        self.helped |= not itself
        if meal and itself and self.picked_itself:
            self.meals.append(meal)
            self.meals_alone += diners == 1
            self.meals_shared += diners > 1

    def diet(self, feed: str) -> None:
        if self.picked_itself:
            self.most_shed = max(self.most_shed, self.pile.count(feed))
        self.pile = [card for card in self.pile if card != feed]


def measure(played: Playthrough, automatic: Collection[int]) -> list[Measures]:
    end: State = played.state
    assert end.result is not None
    fines = Counter(
        each.seat for each in played.events if type(each) is ev.Fined and each.why == "inspection"
    )
    inspections = sum(type(each) is ev.Inspected for each in played.events)
    measures = []
    for seat, turkey in enumerate(_follow(played, automatic)):
        eaten = Counter(feed for meal in turkey.meals for feed in meal)
        own = achieved(
            # The game ends while its last round is being dealt.
            feast_star=end.round - 1 if seat == end.result.slaughtered else 0,
            biggest_meal=at_least(2, max(map(len, turkey.meals), default=0)),
            best_dieter=turkey.most_shed,
            lone_diner=at_least(2, turkey.meals_alone),
            table_mate=at_least(2, turkey.meals_shared),
            sweet_tooth=at_least(2, sum(eaten[feed] for feed in SWEETS)),
            corn_lover=at_least(2, eaten["corn"]),
            explorer=at_least(2, len(turkey.coops)),
            good_company=end.players - 1,
        )
        if not turkey.helped:
            own |= achieved(
                balanced_diet=min(end.piles[seat]),
                narrow_escape=_escape(end, seat) if any(end.fat) else 0,
                farmers_friend=at_least(2, inspections - fines[seat]) if fines else 0,
            )
        measures.append(own)
    return measures


def _escape(end: State, seat: int) -> int:
    """How many more tokens would have had it slaughtered; zero if it was, or if it was never close."""
    if end.fattest() != seat:
        supposed = end.copy()
        for tokens in range(1, WIDEST_ESCAPE + 1):
            supposed.fat[seat] += 1
            if supposed.fattest() == seat:
                return tokens
    return 0


def _follow(played: Playthrough, automatic: Collection[int]) -> list[_Turkey]:
    turkeys = [_Turkey() for _ in played.names]
    picks: tuple[int | None, ...] = ()
    for index, event in enumerate(played.events):
        if type(event) is ev.Picked:
            turkeys[event.seat].pick(event.coop, index not in automatic)
        elif type(event) is ev.Ate:
            turkeys[event.seat].eat(event.feed, picks.count(event.coop), index not in automatic)
        elif type(event) is ev.Revealed:
            picks = event.picks
        elif type(event) is ev.ForceFed:
            turkeys[event.seat].pile += event.feed
        elif type(event) is ev.Dieted:
            turkeys[event.seat].diet(event.feed)
    return turkeys
