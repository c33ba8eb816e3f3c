"""Someone at a browser, who taps what a person would tap and knows only what the screen shows."""

import json
import re
from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.support.games import PAGE_SOURCE

PHONE, TABLET, DESKTOP, TV = (360, 560), (1024, 768), (1280, 800), (1920, 1080)
TALL_PHONE, PHONE_ON_ITS_SIDE, UPRIGHT_TABLET = (390, 750), (640, 320), (768, 1024)
MIN_TABLET_WIDTH = 600
BEHIND_MORE = {
    "display.title",
    "way.learn",
    *(f"home.{key}" for key in ("practice", "progress", "mine", "class", "pad")),
}
TEXT = {
    name: {
        key: text
        for file in PAGE_SOURCE.rglob(f"text/{name}.json")
        for key, text in json.loads(file.read_bytes()).items()
    }
    for name in ("en", "zh-TW")
}

# Looks at the screen, and answers with the thing to tap next, or null.
NEXT_TAP = """() => {
  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const goods = (shelf) => all(shelf, ".good:not(.missing)").map((good) => good.classList[2]);
  const oneStep = (card, basket) => {
    const more = card.filter((each) => !basket.includes(each)).length;
    const fewer = basket.filter((each) => !card.includes(each)).length;
    return more <= 1 && fewer <= 1 && more + fewer > 0;
  };
  const inMarket = (side) => {
    const held = all(side, ".held.playable");
    const doing = side.className.match(/doing-(\\w+)/)[1];
    if (doing === "give") return side.querySelector(".takes");
    const filled = document.querySelector(".pickers [aria-pressed=true]");
    if (doing === "clear" && !filled) return document.querySelector(".pickers button");
    if (doing === "clear" || doing === "push") return side.querySelector(".push > span");
    if (doing === "landing") return null;
    if (doing !== "race" || !held.length) return held[0];
    const basket = goods(document.querySelector(".the-basket"));
    const card = held.findLast((each) => oneStep(goods(each), basket));
    if (!card?.matches(".selected")) return card ?? side.querySelector(".pass");
    const food = goods(card).find((each) => !basket.includes(each))
      ?? basket.find((each) => !goods(card).includes(each));
    return document.querySelector(`[data-food=${food}]`);
  };
  // The tokens come after the coops. A released site has only coops.
  const picks = all(document, ".pickable[aria-disabled=false]").slice(-6);
  const hands = all(document, ".side").map(inMarket).filter(Boolean);
  window.taps = (window.taps ?? 0) + 1;
  return document.querySelector(".lift") ?? document.querySelector(".option")
    ?? picks[(window.taps * 5) % 7 % 6] ?? hands[window.taps % hands.length] ?? null;
}"""
WHERE = f"""() => {{
  if (document.querySelector(".results:not(.counting)")) return "over";
  const box = ({NEXT_TAP})()?.getBoundingClientRect();
  return box?.width ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}}"""
POINTED = """() => {
  const box = document.querySelector(".pointed, .next")?.getBoundingClientRect();
  return document.querySelector(".results") ? "over" : box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
# On a slow machine the game can end between a look and its tap, which would then land on "Play again".
AIM = """(where) => {
  if (!Array.isArray(where)) return where;
  window.aiming = new AbortController();
  const spareTheResults = (event) => {
    if (!event.target.closest(".results")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ["pointerdown", "pointerup", "touchend", "click"])
    addEventListener(type, spareTheResults, { capture: true, signal: aiming.signal });
  return where;
}"""
STOP_AIMING = "new Promise(requestAnimationFrame).then(() => window.aiming?.abort())"
# Resolves in the frame after the page has changed, or when it has not for a while.
A_CHANGE = """(ms) => new Promise((done) => {
  const watcher = new MutationObserver(() => requestAnimationFrame(end));
  const end = () => {
    watcher.disconnect();
    done();
  };
  watcher.observe(document, { subtree: true, childList: true, attributes: true });
  setTimeout(end, ms);
})"""
WATCH_FOR = """([selector, pattern]) => {
  const watch = { seen: false };
  new MutationObserver((_, watcher) => {
    const found = document.querySelector(selector);
    if (!found?.checkVisibility({ visibilityProperty: true }) || !found.textContent.match(pattern)) return;
    watch.seen = true;
    watcher.disconnect();
  }).observe(document, { subtree: true, childList: true, attributes: true });
  return watch;
}"""
FRAME_MS, MAX_WAIT_MS = 16, 200
PATIENCE_MS = 120_000
"""For every wait. The longest are for a review and for Python to start in a page, on a slow, busy machine."""
expect.set_options(timeout=PATIENCE_MS)

# A test acts faster than a person can decide, and the page would take that for a double tap or key press.
TAKE_EACH_TAP_AS_MEANT = """
addEventListener("pointerup", ({ pointerId }) =>
  dispatchEvent(new PointerEvent("pointercancel", { pointerId })));
addEventListener("keyup", () => dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" })));
"""


def aimed(look):
    """A script that looks for a spot, which `Person.tap_as_aimed` must then tap."""
    return f"() => ({AIM})(({look})())"


def preferring(**preferences):
    """A script that stores these, as the page would."""
    stored = {f"happytable.{name}": json.dumps(value) for name, value in preferences.items()}
    return f"try {{ Object.assign(localStorage, {json.dumps(stored)}) }} catch {{}}"


class Person:
    def __init__(
        self, browser, size=PHONE, language="en", quick=True, token=None, hasty=False, text_px=None, **context
    ):
        """`text_px` is the size of text that they have set in their browser, which is usually 16."""
        self.size, self.language, self.errors, self._text_px = size, language, [], text_px
        self.context = browser.new_context(
            viewport=dict(zip(("width", "height"), size, strict=True)),
            **{
                "locale": language,
                "has_touch": True,
                "reduced_motion": "reduce" if quick else None,
                **context,
            },
        )
        self.context.set_default_timeout(PATIENCE_MS)
        if not hasty:
            self.context.add_init_script(TAKE_EACH_TAP_AS_MEANT)
        if quick:
            self.context.add_init_script("try { localStorage['happytable.quick'] ??= 'true' } catch {}")
        if token:
            self.context.add_init_script(preferring(token=token))
        self.open_page()

    def open_page(self):
        self.page = self.context.new_page()
        if self._text_px:
            self._set_text_size(self._text_px)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def _set_text_size(self, px):
        self.context.new_cdp_session(self.page).send("Page.setFontSizes", {"fontSizes": {"standard": px}})

    def set_display(self, size, text_px, forced_colors):
        self._set_text_size(text_px)
        self.page.emulate_media(forced_colors=forced_colors)
        self.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        expect(self.page.locator("html")).to_have_css("font-size", f"{text_px}px")
        # A board is measured in one frame and drawn in the next, and then so is a hand within it.
        self.page.evaluate(
            "async () => { for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame) }"
        )

    def text(self, key, **params):
        return TEXT[self.language][key].format(**params)

    def control(self, key, **params):
        """The button or link whose name starts with a text of the catalogue."""
        # With zhuyin on, a typed name stands between isolates.
        name = re.compile("[\u2068\u2069]?".join(["^", *map(re.escape, self.text(key, **params))]))
        # Looked for afresh at each try, since a sheet may stay open until the server has answered.
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open]))").last
        link = scope.get_by_role("link", name=name)
        if key in ("turkey.name", "market.name"):
            # Home's way back to a table may also start with a game's name.
            link = link.and_(scope.locator(":not(.resume)"))
        return scope.get_by_role("button", name=name).or_(link).first

    def tap(self, key, **params):
        """On Home, it looks behind More for what is not in view."""
        if key in BEHIND_MORE:
            control, more = self.control(key, **params), self.page.locator(".home .more")
            expect(control.or_(more).first).to_be_visible()
            if more.count() and not control.count():
                more.tap()
        self.control(key, **params).tap()

    def sees(self, selector):
        expect(self.page.locator(selector).first).to_be_visible()

    @contextmanager
    def glimpses(self, selector, pattern=""):
        """For something that the block brings up, and that may be gone before a slow machine looks."""
        watch = self.page.evaluate_handle(WATCH_FOR, [selector, pattern])
        yield
        self.page.wait_for_function("(watch) => watch.seen", arg=watch)

    def sees_no(self, selector):
        expect(self.page.locator(selector)).to_have_count(0)

    def reads(self, key, **params):
        expect(self.page.get_by_text(self.text(key, **params)).first).to_be_visible()

    def switch(self, key, on=True):
        self.sees("dialog, details.options")
        if self.page.locator(".options:not([open])").count() and not self.page.locator("dialog").count():
            self.page.locator(".options summary").tap()
        switch = self.page.get_by_role("switch", name=self.text(key))
        if switch.is_checked() != on:
            switch.tap()
        expect(switch).to_be_checked(checked=on)

    @property
    def code(self):
        return parse_qs(urlsplit(self.page.url).query)["t"][0]

    def open_table(self, url, game, way="phones"):
        self.page.goto(url)
        self.choose_on_home(game, way)
        self.sees(".lobby, .game")

    def choose_on_home(self, game, way, level=None, child=False, switches=()):
        """`level` fixes the rivals at the top of their ladder ("expert") or at its foot ("easy")."""
        self.tap(f"{game}.name")
        self.tap(f"way.{way}")
        if child and self.control("home.child").get_attribute("aria-pressed") != "true":
            self.tap("home.child")
        if level or switches:
            self.tap("preset.title")
            for key in switches:
                self.switch(key)
            if level and game == "market":
                self.tap(f"level.{level}")
            elif level:
                self.switch("rivals.match", on=False)
                self.page.get_by_role("slider").press("End" if level == "expert" else "Home")
            self.tap("app.done")
        self.page.locator(".play").tap()

    def open_record(self, file):
        """From Home."""
        self.tap("home.mine")
        self.page.locator("[type=file]").set_input_files(file)

    def replay_last_game(self):
        """From Home."""
        self.tap("home.mine")
        self.page.locator(".past a").first.tap()

    def sit(self, name):
        self.page.get_by_label(self.text("identity.name")).fill(name)
        self.tap("identity.sit")
        expect(self.page.locator(".identity")).to_have_count(0)

    def sit_another(self, name):
        self.tap("lobby.add_here")
        self.sit(name)

    def share(self, url, game, names):
        self.open_table(url, game, "shared")
        self.sit(names[0])
        for name in names[1:]:
            self.sit_another(name)
        return self

    def visit(self, url, code):
        self.page.goto(f"{url}?t={code}")
        return self

    def join(self, url, code, name):
        self.visit(url, code).sit(name)

    def start(self):
        self.page.locator(".start button").tap()
        self.sees(".game")

    def take_a_turn(self):
        """Returns "over", or whether there was anything to tap. The last tap may not be drawn yet."""
        where = self.page.evaluate(aimed(WHERE))
        if isinstance(where, list):
            self.tap_as_aimed(where)
        return where if where == "over" else where is not None

    def tap_as_aimed(self, where):
        self.page.touchscreen.tap(*where)
        self.page.evaluate(STOP_AIMING)

    def next_frame(self):
        self.page.evaluate("new Promise(requestAnimationFrame)")


def play(people, until=None, turns=6000):
    """Until everyone is looking at the results, or `until()`. Returns each one's number of taps."""
    taps, idle = [0] * len(people), 0
    for _ in range(turns):
        if until and until():
            return taps
        acts = [person.take_a_turn() for person in people]
        if acts.count("over") == len(people):
            assert not until, "the game ended first"
            return taps
        taps = [count + (act is True) for count, act in zip(taps, acts, strict=True)]
        idle = 0 if True in acts else idle + 1
        if idle < 3:
            people[0].next_frame()
        else:
            # A look in every frame would take the processor from the bots that are being waited for.
            people[0].page.evaluate(A_CHANGE, min(idle * FRAME_MS, MAX_WAIT_MS))
    raise AssertionError("the game did not end")


def play_a_few_moves(server, people, moves=4):
    """Until there are so many more, and the first seat has made one of them."""
    made = server.state(people[0].code).playthrough.moves
    before = len(made)
    play(people, until=lambda: len(made) >= before + moves and any(move.seat == 0 for move in made[before:]))


def follow_the_hand(me):
    taps = 0
    while (where := me.page.wait_for_function(aimed(POINTED)).json_value()) != "over":
        me.tap_as_aimed(where)
        # A touch has one frame to itself, and what it leads to is drawn in a later one.
        for _ in range(2):
            me.next_frame()
        taps += 1
        assert taps < 200
    return taps
