"""Whether the quickest of three real pages takes the basket. It needs the test packages.

Three Chromium pages at phone size race at a real server on loopback, with all animation on and the basket's
real timing. One is behind a proxy with a round trip of 300 ms, and has its CPU slowed four times. A scripted
fourth player buys between races, and the cards that were played are put back, so that all three pages are in
every race with a card that fits.

A reaction runs from the frame with the new foods to the touch, and the browser gives both times: when it
presented that frame, and when it received the touch. The pages take turns to be the quickest, who is due 50
to 250 ms after the dead heat. The next is due 40 to 200 ms later, and the last up to 150 ms after that. A
touch can come late, so races are judged by the reactions that were measured.

`right_winner` is the share that the quickest won, of the races whose two quickest reactions differ by over
40 ms. `tap` is the usual game. In `box` a card is chosen and a food's place touched, and the buyer holds the
basket for 0.2 to 1 s. `arrival` is the baseline, which has `cap_ms=0` and so ranks grabs as they arrive. The
three take turns. Each table has twelve races, so that the piles of purchases stay as small as in a real game.
"""

import asyncio
import math
import sys
import time
from itertools import cycle, islice, permutations
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

sys.path.append(str(Path(__file__).parents[1]))

from playwright.async_api import Browser, CDPSession, Page, async_playwright
from reporting import note, parser, report

from happytable.games.market.pieces import CALLS, CLEARANCE_CARD, Card
from happytable.table.codes import device_of
from happytable.table.games.market.timing import RaceTiming
from tests.support.chromium import ARGUMENTS, UNUSED_FEATURES, installed_chromium
from tests.support.laid import FACES, SHORT_NAMES, early_race, position
from tests.support.person import PATIENCE_MS, PHONE, preferring
from tests.support.proxy import delaying_proxy
from tests.support.served import NO_HURRY, Served
from tests.support.stored import store_table
from tests.support.wire import Wire

BUYER, SLOW, PAGES = 0, 1, (1, 2, 3)
TOKENS = [str(seat) * 32 for seat in (BUYER, *PAGES)]
ROUND_TRIP, SLOWER = 0.3, 4
CLEAR_MARGIN_MS = 40
HOLDS, LEADS, MARGINS, LAST_MARGINS = (0.2, 1.0), (0.05, 0.25), (0.04, 0.2), (0, 0.15)
CHOOSES_AFTER, LOOKS_BEFORE = 0.6, 0.25
TIMING = RaceTiming(brisk=NO_HURRY, countdown=0)
SETTINGS: dict[str, dict[str, Any]] = {"tap": {}, "box": {"call_it": True}, "arrival": {"cap_ms": 0}}
FULL, SMOKE = (("tap", "box", "tap", "arrival", "tap", "box", "tap"), 12), (("box",), 1)
"""The tables, and the races at each."""
# Element Timing tells when a new text was presented, so one is added to the frame that has the foods.
WATCH = """(foods) => {
  window.presented = new Promise((done) => {
    const mark = Object.assign(document.createElement("p"), { textContent: "." });
    mark.setAttribute("elementtiming", "foods");
    Object.assign(mark.style, { position: "fixed", top: 0, left: 0, margin: 0 });
    new PerformanceObserver((entries, observer) => {
      observer.disconnect();
      window.oldMark = mark;
      done(entries.getEntries()[0].renderTime);
    }).observe({ type: "element" });
    const watcher = new MutationObserver((_, observer) => {
      const goods = [...document.querySelectorAll(".the-basket .good:not(.missing)")];
      if (String(goods.map((good) => good.classList[2])) !== String(foods)) return;
      observer.disconnect();
      document.body.append(mark);
    });
    watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
    window.giveUp = () => {
      watcher.disconnect();
      done(null);
    };
  });
  window.oldMark?.remove();
}"""
NOTE_TOUCHES = 'addEventListener("pointerdown", ({ timeStamp }) => (window.touched = timeStamp), true);'
LANDED = """async () => {
  while (document.querySelector(".doing-landing")) await new Promise((done) => setTimeout(done, 10));
}"""
CENTRE = """(selector) => {
  const element = document.querySelector(selector);
  if (!element?.checkVisibility({ visibilityProperty: true })) return null;
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}"""


class Race(NamedTuple):
    reactions_ms: dict[int, float]
    winner: int

    @property
    def quickest(self) -> int:
        return min(self.reactions_ms, key=self.reactions_ms.__getitem__)

    @property
    def margin_ms(self) -> float:
        first, second, _ = sorted(self.reactions_ms.values())
        return second - first


class Phone(NamedTuple):
    page: Page
    input: CDPSession

    async def find(self, selector: str) -> Any:
        return await (await self.page.wait_for_function(CENTRE, arg=selector, polling=30)).json_value()

    async def touch(self, point: Any, at: float = 0) -> None:
        await asyncio.sleep(at - time.time())
        await self.input.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        await self.input.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    async def react(self, card: Card, food: str | None, seconds: float) -> float:
        """Returns the real reaction in milliseconds, which is infinite if the foods were never painted."""
        origin, presented = await self.page.evaluate("Promise.all([performance.timeOrigin, presented])")
        if presented is None:
            return math.inf
        seen = (origin + presented) / 1000
        target = await self.find(f".held:has(> :nth-child({len(card)}):last-child)" + _holding(card))
        if food:
            await self.touch(target, seen + CHOOSES_AFTER)
            # The places stay where they are while the basket is away.
            target = await self.find(f"[data-food={food}]")
        # On a busy machine the basket can land late, and a touch before then would be ignored.
        await asyncio.sleep(seen + seconds - LOOKS_BEFORE - time.time())
        await self.page.evaluate(LANDED)
        await self.touch(target, seen + seconds)
        return float(await self.page.evaluate("touched") - presented)


def _holding(card: Card) -> str:
    return "".join(f":has(> .{food})" for food in card)


async def open_phone(browser: Browser, url: str, seat: int) -> Phone:
    context = await browser.new_context(viewport={"width": PHONE[0], "height": PHONE[1]}, has_touch=True)
    context.set_default_timeout(PATIENCE_MS)
    await context.add_init_script(preferring(token=TOKENS[seat]) + NOTE_TOUCHES)
    page = await context.new_page()
    await page.goto(url)
    phone = Phone(page, await context.new_cdp_session(page))
    await phone.find(".held")
    if seat == SLOW:
        await phone.input.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    return phone


def fitting(hand: Any, basket: Card) -> list[Card]:
    return [card for card in hand if card in CALLS[basket] and card != CLEARANCE_CARD]


class Table:
    def __init__(self, server: Any, code: str, phones: dict[int, Phone]) -> None:
        self.server, self.phones, self.rng = server, phones, Random(code)
        self.buyer: Any = Wire(server.url, code, TOKENS[BUYER])
        self.buyer.until("play", lambda play: play["view"]["race"] is not None)
        self.position = server.state(code).playthrough.state
        self.dealt = [hand.copy() for hand in self.position.hands]

    async def race(self, by_hand: bool, order: tuple[int, ...]) -> Race:
        rng, hands = self.rng, self.position.hands
        baskets = fitting(CALLS, self.position.basket)
        basket = rng.choice([each for each in baskets if all(fitting(hands[seat], each) for seat in PAGES)])
        await asyncio.gather(*(phone.page.evaluate(WATCH, list(basket)) for phone in self.phones.values()))
        await asyncio.to_thread(self.buy, basket)
        hold = rng.uniform(*HOLDS) if by_hand else 0
        due, reacting = max(TIMING.beat, hold + TIMING.slide) + TIMING.dead_heat, []
        for seat, gaps in zip(order, (LEADS, MARGINS, LAST_MARGINS), strict=True):
            card, due = rng.choice(fitting(hands[seat], basket)), due + rng.uniform(*gaps)
            reacting.append(self.phones[seat].react(card, CALLS[basket][card][1] if by_hand else None, due))
        winner, *reactions = await asyncio.gather(self.decide(hold), *reacting)
        await self.check_out(int(winner))
        return Race(dict(zip(order, reactions, strict=True)), int(winner))

    async def decide(self, hold: float) -> int:
        winner = await asyncio.to_thread(self.supply, hold)
        await asyncio.gather(*(phone.page.evaluate("giveUp()") for phone in self.phones.values()))
        return winner

    def buy(self, card: Card) -> None:
        buyer, food = self.buyer, CALLS[self.position.basket][card][1]
        self.server.call(lambda: self.position.hands[BUYER].append(card))
        time.sleep(buyer.view["lands_ms"] / 1000 + TIMING.dead_heat)
        buyer.do("grab", seat=BUYER, race=buyer.view["race"], card=card, ms=0, food=food)

    def supply(self, hold: float) -> int:
        """The buyer pushes the basket back and pays, while the pages race. Returns the winner."""
        buyer = self.buyer
        buyer.catch_up()
        race = buyer.view["race"]
        if hold:
            time.sleep(hold)
            buyer.attempt("push", seat=BUYER, race=race)
        gift = {
            "type": "give",
            "card": self.rng.choice(self.dealt[BUYER]),
            "to": self.rng.choice(PAGES),
        }
        assert buyer.move(gift) is None
        while buyer.view["race"] == race:
            buyer.until("play")
        self.server.call(self.leave_it_to_the_buyer)
        return int(buyer.view["stall"]["supplier"])

    def leave_it_to_the_buyer(self) -> None:
        """A very late touch could otherwise win the next basket."""
        for seat in PAGES:
            self.position.passed[seat] = seat != self.position.supplier

    async def check_out(self, winner: int) -> None:
        def deal_again() -> None:
            for seat, (hand, dealt) in enumerate(zip(self.position.hands, self.dealt, strict=True)):
                # The winner may be about to pay with a card that they were given.
                hand[:] = dealt + [card for card in hand if seat == winner and card not in dealt]

        self.server.call(deal_again)
        phone = self.phones[winner]
        await phone.find(".doing-push, .doing-give")
        if push := await phone.page.evaluate(CENTRE, ".doing-push .push > span"):
            await phone.touch(push)
        await phone.touch(await phone.find(f".takes[data-seat='{BUYER}']"))
        self.buyer.until("play", lambda play: not play["view"]["stall"]["owes_checkout"][winner])


def figures(races: list[Race]) -> dict[str, Any]:
    clear = [race for race in races if race.margin_ms > CLEAR_MARGIN_MS]
    right = [race for race in clear if race.winner == race.quickest]
    return {
        "right_winner": len(right) / len(clear) if clear else None,
        "won": len(right),
        "of": len(clear),
        "slow_page_won": sum(race.quickest == SLOW for race in right),
        "slow_page_of": sum(race.quickest == SLOW for race in clear),
        "median_margin_ms": median(race.margin_ms for race in races),
        "races": len(races),
    }


async def play(browser: Browser, server: Any, slow_port: int, code: str, way: str, count: int) -> list[Race]:
    seats = [(SHORT_NAMES[seat], FACES[seat], device_of(token)) for seat, token in enumerate(TOKENS)]
    store_table(server.storage, code, position("market", len(seats), early_race), seats, **SETTINGS[way])
    urls = {
        seat: f"http://127.0.0.1:{slow_port if seat == SLOW else server.port}/?t={code}" for seat in PAGES
    }
    phones = await asyncio.gather(*(open_phone(browser, url, seat) for seat, url in urls.items()))
    table, races = Table(server, code, dict(zip(PAGES, phones, strict=True))), []
    for order in islice(cycle(permutations(PAGES)), count):
        races.append(race := await table.race(way == "box", order))
        reactions = ", ".join(f"{seat} in {ms:.0f} ms" for seat, ms in race.reactions_ms.items())
        note(f"{way}: {reactions}; {race.winner} won{'' if race.winner == race.quickest else ' wrongly'}")
    table.buyer.close()
    await asyncio.gather(*(phone.page.context.close() for phone in phones))
    return races


async def measure(server: Any, slow_port: int, ways: tuple[str, ...], count: int) -> dict[str, Any]:
    races: dict[str, list[Race]] = {way: [] for way in ways}
    async with async_playwright() as playwright:
        arguments = [*ARGUMENTS, f"--disable-features={','.join(UNUSED_FEATURES)}"]
        browser = await playwright.chromium.launch(executable_path=installed_chromium(), args=arguments)
        for number, way in enumerate(ways):
            races[way] += await play(browser, server, slow_port, f"HAT1{number}", way, count)
    return {way: figures(each) for way, each in races.items()}


def main() -> None:
    flags = parser(__doc__).parse_args()
    with (
        TemporaryDirectory() as data,
        Served(Path(data), race=TIMING) as server,
        delaying_proxy(server.port, ROUND_TRIP / 2, only_sockets=True) as slow_port,
    ):
        report(asyncio.run(measure(server, slow_port, *(SMOKE if flags.smoke else FULL))), flags.json)


if __name__ == "__main__":
    main()
