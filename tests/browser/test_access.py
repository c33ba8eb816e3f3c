"""Learning, reading, keyboards and screen readers."""

import re
from itertools import product

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.support.games import both_games
from tests.support.laid import TOKEN, skip_to_near_the_end
from tests.support.legibility import illegible
from tests.support.person import DESKTOP, NEXT_TAP, PHONE, PHONE_ON_ITS_SIDE, TABLET, TV, follow_the_hand
from tests.support.pocket import pocket_tour
from tests.support.tiers import for_release
from tests.support.tour import PARTS, tour
from tests.support.wire import Wire, new_table

# A rule's findings all have the rule's impact, so the milder rules need not run.
SERIOUS_FINDINGS = """async () => {
  const mild = axe._audit.rules.filter(({ impact }) => ["minor", "moderate"].includes(impact));
  const rules = Object.fromEntries(mild.map(({ id }) => [id, { enabled: false }]));
  rules["target-size"] = { enabled: true };
  const { violations } = await axe.run({ rules, preload: false, resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => [id, nodes.slice(0, 3).map(({ target }) => target)]);
}"""
RESULTS_SIZES = (PHONE, PHONE_ON_ITS_SIDE, (1024, 600), (1280, 720), (1366, 650), TV)
MISPLACED_BUTTONS = """() => {
  scrollTo(0, 0);
  const boxes = (selector) => [...document.querySelectorAll(selector)].map((e) => e.getBoundingClientRect());
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const [buttons, cards] = [boxes(".actions .button"), boxes(".honours > li")];
  return [
    buttons.some((button) => cards.some((card) => meet(button, card))) && "a button covers a card",
    buttons[0].bottom > innerHeight && "the main button is out of view",
  ].filter(Boolean);
}"""


@pytest.mark.parametrize(("game", "language"), [("turkey", "en"), ("market", "zh-TW")])
def test_a_lesson_to_the_end_through_a_reload_and_a_visit_home(served, person, game, language):
    me = person(language=language)
    me.page.goto(served.url)
    me.tap(f"{game}.name")
    me.tap("way.learn")
    me.tap("lesson.next")
    me.page.locator(".option:not(.pointed), .held.playable:not(.pointed)").first.tap()
    me.reads("lesson.follow")
    second_step = me.page.get_by_role("img", name=re.compile(me.text("lesson.step", n=2, of=r"\d+")))
    me.page.reload()
    expect(second_step).to_be_visible()
    me.tap("app.home")
    me.sees(".home")
    me.page.go_back()
    expect(second_step).to_be_visible()
    assert follow_the_hand(me) >= 13
    me.reads("lesson.won")
    me.page.reload()
    me.reads("lesson.won")
    me.tap("app.home")
    me.tap("way.learn")
    me.reads(f"{game}.lesson.goal")


def test_a_child_who_cannot_read_joins_and_finishes_by_following_the_hand(served, person):
    parent = Wire(served.url, code := new_table(served.url, "market"))
    parent.do("configure", settings={"options": {"kids": True}})
    child = person()
    child.page.goto(f"{served.url}?t={code}")
    child.page.locator(".faces .frog").tap()
    child.page.locator(".pointed").tap()
    assert parent.until("lobby", lambda lobby: lobby["seats"])["seats"][0]["name"] == "Frog"
    parent.do("set_seat", seat=0, young=True)
    parent.do("start")
    assert follow_the_hand(child) > 3


@both_games
@pytest.mark.parametrize("whole", [False, for_release(True)])
def test_a_game_by_keyboard_alone_with_every_event_announced(served, person, game, whole):
    me = person(DESKTOP, has_touch=False)
    keys = me.page.keyboard

    def press(is_focused, too_late="false"):
        for _ in range(60):
            if me.page.evaluate(is_focused):
                return keys.press("Enter")
            if me.page.evaluate(too_late):
                return None
            keys.press("Tab")
        raise AssertionError("it cannot be reached with Tab")

    def named(key):
        return f"document.activeElement.textContent.startsWith({me.text(key)!r})"

    me.page.goto(served.url)
    me.sees(".home")
    press(named(f"{game}.name"))
    if game == "market":
        me.page.evaluate("localStorage['happytable.preset'] = '\"child\"'")
    press(named("home.play"))
    me.sees(".game")
    if not whole:
        skip_to_near_the_end(served, me.code, moves_left=16)
    choose = f"() => document.querySelector('.results') ?? (window.wanted = ({NEXT_TAP})())"
    while me.page.wait_for_function(choose) and not me.page.locator(".results").count():
        press(
            "document.activeElement === wanted",
            too_late="!wanted.isConnected || wanted.ariaDisabled === 'true'",
        )
    ending = "becomes dinner!" if game == "turkey" else "The market is closed!"
    expect(me.page.get_by_role("log")).to_contain_text(ending)


def misplaced_buttons(me):
    """On the results. This changes the size of the screen, and puts it back."""
    faults, size = [], me.page.viewport_size
    for width, height in RESULTS_SIZES:
        me.page.set_viewport_size({"width": width, "height": height})
        faults += [(width, height, fault) for fault in me.page.evaluate(MISPLACED_BUTTONS)]
    me.page.set_viewport_size(size)
    return faults


def findings_on(screens, me, other_settings=False):
    findings = []
    for screen in screens:
        findings += [(screen, fault) for fault in illegible(me.page)]
        if me.page.locator(".results .primary").count():
            findings += [(screen, *fault) for fault in misplaced_buttons(me)]
        if not me.page.evaluate("'axe' in window"):
            me.page.evaluate(AXE_SCRIPT)
        # At the end of a page, a sticky bar covers nothing.
        me.page.evaluate("scrollTo(0, document.body.scrollHeight)")
        findings += [(screen, *found) for found in me.page.evaluate(SERIOUS_FINDINGS)]
        if other_settings:
            findings += [(screen, *fault) for fault in illegible_with_other_settings(me)]
    return findings


def illegible_with_other_settings(me):
    faults = []
    for settings in ((PHONE_ON_ITS_SIDE, 16, "none"), (PHONE, 32, "active")):
        me.set_display(*settings)
        faults += [(settings, fault) for fault in illegible(me.page)]
    me.set_display(PHONE, 16, "none")
    return faults


# Each part of the tour is seen on one display for every commit, and on the rest for a release.
TOURS = [
    *((part, "phone") for part in ("turkey", "after", "practice", "classroom")),
    *((part, "phone with other settings") for part in ("before", "market")),
    *((part, "large") for part in ("house-rules", "pad")),
]
TOURS += [
    for_release(*each) for each in product(PARTS, ("phone with other settings", "large")) if each not in TOURS
]


@pytest.mark.parametrize(("part", "display"), TOURS)
def test_no_screen_has_a_serious_axe_finding_or_illegible_text(served, person, part, display):
    if display == "large":
        size = TABLET if part == "classroom" else DESKTOP
        me, players = person(size, "zh-TW", token=TOKEN, color_scheme="dark"), 5
    else:
        me, players = person(PHONE, "en", token=TOKEN), 3 if part == "classroom" else 5
    screens = tour(me, served, players, parts=[part])
    assert findings_on(screens, me, other_settings=display == "phone with other settings") == []


def test_illegible_text_is_noticed(person):
    me = person()
    me.page.set_content("""
      <p class=a style="font-size: 11px">Tiny</p>
      <p class=b style="width: 2em; overflow: hidden; white-space: nowrap">Far too long</p>
      <p class=c style="width: 1em; overflow-wrap: anywhere">Broken</p>
      <p class=d style="margin-bottom: -2.1em">Under</p><p class=e>Over</p>""")
    kinds = [fault.partition(":")[0] for fault in illegible(me.page)]
    assert kinds == ["11.0 px", "cut off", "broken in mid-word", 'over "Under"']


def test_serious_axe_findings_are_noticed(person):
    me = person(DESKTOP)
    me.page.set_content("""<html lang=en><title>Faults</title>
      <style>button { display: block; width: 9px; height: 9px; padding: 0 }</style>
      <p style="color: #ddd">Faint</p><button></button><button aria-label=Small></button>""")
    found = {finding[1] for finding in findings_on(["faults"], me)}
    assert found == {"button-name", "color-contrast", "target-size"}


@pytest.mark.pocket
@pytest.mark.parametrize("other_settings", [False, for_release(True)])
def test_nor_does_a_screen_of_the_pocket_edition(site, person, other_settings):
    me = person(color_scheme="dark")
    assert findings_on(pocket_tour(me, site), me, other_settings) == []
