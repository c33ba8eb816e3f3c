"""The market in motion, for strips of frames. A tablet is shared by everyone, and a TV watches."""

from functools import partial

from happytable.games.market.pieces import CALLS, CLEARANCE_CARD, INGREDIENTS
from tests.support.finger import Finger, middle
from tests.support.laid import TOKEN, position
from tests.support.person import MIN_TABLET_WIDTH, TV
from tests.support.wire import Wire


def fitting(match, seat):
    cards = [move.card for move in match.legal_moves(seat) if move.type == "shop"]
    return next((card for card in cards if card != CLEARANCE_CARD), None)


def two_can_buy(match, view):
    return sum(view.scores) > 15 and not any(view.owes_checkout) and fitting(match, 0) and fitting(match, 1)


def one_can_clear(match, view):
    return any(move.type == "shop" and move.card == CLEARANCE_CARD for move in match.legal_moves(1))


class Scene:
    """The first seat acts through the page, unless that only watches. The second acts through a socket."""

    def __init__(self, visitor, wanted, **settings):
        self.person, size = visitor.person, visitor.person.size
        self.match = position("market", visitor.players, wanted)
        self.watching = size == TV
        self.shared = min(size) >= MIN_TABLET_WIDTH and not self.watching
        code = visitor.lay(self.match, mine=visitor.players if self.shared else 1, **settings)
        first = Wire(visitor.server.url, code, TOKEN)
        self.wires = [first, visitor.others.get(1, first)]
        first.until("play", lambda play: not play["view"]["countdown_ms"])
        self.state = visitor.server.state(code)
        self.person.page.goto(f"{visitor.server.url}?t={code}{'&screen=1' * self.watching}")
        self.person.sees(".the-basket .good")
        self.person.page.wait_for_load_state("networkidle")

    def food(self, seat):
        return CALLS[self.match.observe(0).view.basket][fitting(self.match, seat)][1]

    def send(self, seat, kind, **fields):
        wire = self.wires[seat]
        wire.catch_up()
        about = {"turn": self.state.turns[seat]} if kind == "move" else {"race": wire.view["race"]}
        wire.send({"type": kind, "id": f"{kind}{len(wire.heard)}", "seat": seat, **about, **fields})

    def grab(self, seat, card=None, food=None):
        self.send(seat, "grab", card=card or fitting(self.match, seat), ms=1e9, food=food)

    def move(self, seat, kind, **fields):
        self.send(seat, "move", move={"type": kind, **fields})

    def middle(self, selector):
        return middle(self.person.page.locator(selector).first)

    def my_card(self):
        names = [self.person.text(f"market.ingredient.{each}") for each in fitting(self.match, 0)]
        return f".panel-0 .held[aria-label='{self.person.text('app.comma').join(names)}']"

    def tap(self, selector):
        self.person.page.touchscreen.tap(*self.middle(selector))

    def slide(self, start, end):
        Finger(self.person).slide([(self.middle(start), self.middle(end))])

    def call(self, food):
        """The first seat chooses its fitting card, and touches that place."""
        if self.watching:
            return {0.3: partial(self.grab, 0, food=food)}
        place = f"[data-food={food}]"
        if self.shared:
            return {0.2: partial(self.slide, self.my_card(), place)}
        return {0.1: partial(self.tap, self.my_card()), 0.5: partial(self.tap, place)}


def scenes(visitor):
    scene = Scene(visitor, two_can_buy)
    yield "market-purchase", 1.2, {0.1: partial(scene.grab, 1)}

    scene = Scene(visitor, two_can_buy)
    race = {"race": scene.wires[0].view["race"]}
    late = partial(scene.send, 0, "grab", card=fitting(scene.match, 0), ms=1e9, **race)
    acts = {
        0.1: partial(scene.grab, 1),
        0.25: late if scene.watching else partial(scene.tap, scene.my_card()),
    }
    yield "market-lost-race", 1.2, acts

    scene = Scene(visitor, two_can_buy, call_it=True)
    push = partial(scene.send, 0, "push") if scene.watching else partial(scene.tap, ".panel-0 .push")
    yield "market-by-hand", 2.4, {**scene.call(scene.food(0)), 1.5: push}

    scene = Scene(visitor, two_can_buy, call_it=True)
    yield "market-wrong-call", 1.2, scene.call(next(each for each in INGREDIENTS if each != scene.food(0)))

    scene = Scene(visitor, one_can_clear)
    clear = partial(scene.move, 1, "clear", basket=["carrot", "fish"])
    yield "market-clearance", 3.6, {0.1: partial(scene.grab, 1, CLEARANCE_CARD), 2.4: clear}

    scene = Scene(visitor, lambda match, view: view.phase == "offer" and view.actor == 1)
    yield (
        "market-offer",
        1.2,
        {0.1: partial(scene.move, 1, "offer", card=scene.match.legal_moves(1)[-1].card)},
    )
