"""Two short games of the market with no clock: one that meets every rule, and one for a child."""

from functools import cache

from happytable.core.playthrough import Playthrough
from happytable.core.types import Move
from happytable.games.market.events import Purchased
from happytable.games.market.game import MARKET
from happytable.games.market.moves import Clear, Give, Offer, Open, Pass, Shop
from happytable.games.market.pieces import CALLS, INGREDIENTS, ORDER, Card, Options, Setup
from happytable.games.market.reaction_times import task_of
from happytable.table.games.market import views
from happytable.table.games.market.messages import OwnView, PublicView
from happytable.table.games.market.referee import wrong_card
from happytable.table.games.market.timing import RaceTiming
from happytable.table.lessons import LEARNER, NAMES, Facts, Lesson, Script

A_DAY = 24 * 3600
LETTERS = "BCAFML"
"""Bok choy, carrot, apple, fish, milk, fLour."""
HANDS = ("CA BL CAFM ML FL BCAFML BA FM CL", "CAF BCAFM CFM AL BF CM BC AF", "BAFM BCFM CFL BM BCL AML BAL")
CHILDRENS_HANDS = ("CA BM CAFM BA FM BC BCM", "CAF CF BF AM CM BAF", "AFM BCF BAM CAM BCA AF")


def card(letters: str) -> Card:
    return tuple(name for letter, name in zip(LETTERS, INGREDIENTS, strict=True) if letter in letters)


class Call(Move, frozen=True, tag="call"):
    """A purchase made by hand, which a lesson asks for."""

    card: Card
    food: str


class PushBack(Move, frozen=True, tag="push"):
    pass


class MarketScript(Script):
    def __init__(
        self, timing: RaceTiming, dealt: tuple[str, ...], options: Options, without: str | None = None
    ) -> None:
        hands = tuple(tuple(sorted(map(card, hand.split()), key=ORDER.__getitem__)) for hand in dealt)
        self._timing = timing
        self._by_hand = False
        self._holder: int | None = None
        super().__init__(
            Playthrough(MARKET, NAMES, options, Setup(LEARNER, hands, without)), self._view, _facts
        )

    def say_by_hand(self, text: str, bought: Card, push: str | None = None) -> None:
        """The learner calls the purchase, and then pushes the basket back if there is a text for that."""
        _, food = CALLS[self.playthrough.state.basket][bought]
        self._by_hand = True
        self.ask(text, Call(LEARNER, bought, food))
        self._by_hand, self._holder = False, LEARNER if push else None
        self.then(Shop(LEARNER, bought))
        if push:
            self.ask(push, PushBack(LEARNER))
            self._holder = None
            self.show()

    def _view(self, playthrough: Playthrough, asked: Move | None) -> tuple[PublicView, OwnView]:
        position, live = playthrough.state, playthrough.state.phase == "race"
        stall = views.stall(position, playthrough.events, buyer=None, covered=False)
        # The table never pushes for a learner.
        lands_ms = round(1000 * (self._timing.beat if self._holder is None else A_DAY))
        race = position.supplies if live else None
        public = PublicView(stall, race, lands_ms, self._holder, False, 0, [0] * len(NAMES), None, [])
        task = task_of(position, LEARNER)
        own = views.own_view(position, LEARNER, len(playthrough.moves), task, clock=None, pointing=False)
        own.by_hand = self._by_hand
        if own.suggestion and (asked or task == "open"):
            own.suggestion = asked
        return public, own


@cache
def write_lesson(timing: RaceTiming) -> Lesson:
    script = MarketScript(timing, HANDS, Options())
    script.say("goal")
    script.say("open", Open(0, card("CA")))
    script.say("give", Give(0, card("BL"), 1))
    script.say("supplier")
    script.then(Shop(1, card("CAF")), Give(1, card("AL"), 2))
    script.say("wrong", Shop(0, card("BA")), wrong_card(card("BA"), card("CAF")).reason)
    script.say("buy", Shop(0, card("CAFM")))
    script.say("give_small", Give(0, card("ML"), 2))
    script.then(Shop(2, card("BAFM")), Give(2, card("BCFM"), 0))
    script.say_by_hand("swap", card("BCFM"), push="push")
    script.say("give_again", Give(0, card("FL"), 1))
    script.then(Shop(1, card("BCAFM")), Give(1, card("BF"), 2))
    script.say("six", Shop(0, card("BCAFML")))
    script.say("clear", Clear(0, card("AM")))
    script.say("give_again", Give(0, card("BA"), 2))
    script.then(Pass(1), Pass(2))
    script.say("offer", Offer(0, card("FM")))
    script.then(Shop(1, card("CFM")), Give(1, card("CM"), 2))
    script.say("pass", Pass(0))
    script.then(Shop(2, card("CFL")), Give(2, card("BM"), 1))
    script.say_by_hand("return", card("CL"))
    script.say("end")
    return script.lesson


@cache
def write_childrens_lesson(timing: RaceTiming) -> Lesson:
    """At each question only the card that is asked for fits, so a child who finds one is never told no."""
    script = MarketScript(timing, CHILDRENS_HANDS, Options(kids=True), without="flour")
    script.say("child.goal")
    script.say("child.open", Open(0, card("CA")))
    script.say("child.give", Give(0, card("BM"), 1))
    script.then(Shop(1, card("CAF")), Give(1, card("BF"), 2))
    script.say("child.buy", Shop(0, card("CAFM")))
    script.say("child.give_again", Give(0, card("BA"), 2))
    script.then(Shop(2, card("AFM")), Give(2, card("AF"), 1))
    script.say("child.return", Shop(0, card("FM")))
    script.say("child.give_again", Give(0, card("BC"), 1))
    script.then(Shop(1, card("CF")), Give(1, card("AM"), 2))
    script.say("child.pass", Pass(0))
    script.then(Shop(2, card("BCF")), Give(2, card("BAM"), 1))
    script.say("child.swap", Shop(0, card("BCM")))
    script.say("child.end")
    return script.lesson


def _facts(playthrough: Playthrough, asked: Move | None) -> Facts:
    basket = playthrough.state.basket
    played: Card = getattr(asked, "card", getattr(asked, "basket", ()))
    purchases = [event for event in playthrough.events if isinstance(event, Purchased)]
    return {
        "card": list(played),
        "extra": [name for name in played if name not in basket],
        "missing": [name for name in basket if name not in played],
        "called": [event.ingredient for event in purchases[-1:] if event.ingredient],
        "points": len(purchases[-1].card) if purchases else 0,
        "seat": getattr(asked, "to", LEARNER),
    }
