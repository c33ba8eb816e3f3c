"""Screenshots of every screen. Run it from the checkout's top folder, with the test packages installed.

With no folder it remakes the README's pictures. It prints any text that is too small or cut off.
"""

import argparse
import tempfile
import time
from base64 import b64decode
from collections.abc import Callable
from dataclasses import replace
from io import BytesIO
from itertools import product
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import sync_playwright

from happytable.table.games.market.timing import RaceTiming
from tests.support import person as people
from tests.support.chromium import launch
from tests.support.laid import LONG_NAMES, SHORT_NAMES, TOKEN
from tests.support.legibility import illegible
from tests.support.pocket import pocket_tour
from tests.support.served import EASY_RACE, NO_HURRY, Served
from tests.support.site import FileServer, build_site
from tests.support.tour import PARTS, scenes, tour

DISPLAYS: dict[str, dict[str, Any]] = {
    "phone": {"size": people.PHONE},
    "tall": {"size": people.TALL_PHONE},
    "side": {"size": people.PHONE_ON_ITS_SIDE},
    "tablet": {"size": people.TABLET},
    "upright": {"size": people.UPRIGHT_TABLET},
    "tv": {"size": people.TV},
    "large-text": {"size": people.PHONE, "text_px": 32},
    "contrast": {"size": people.PHONE, "forced_colors": "active"},
}
LANGUAGES = ("en", "zh-TW")
FOR_THE_README = {
    "tall": ("home", "market-chatter", "turkey-pick", "turkey-dinner"),
    "tv": ("turkey-count", "podium-big-screen", "class-round"),
}
FRAMES, FRAMES_A_ROW, FRAME_PX = 12, 6, 480


def arrive(browser: Any, flags: argparse.Namespace, **how: Any) -> people.Person:
    """A column of zhuyin is too fine to judge without the pixels that a real phone has."""
    person = people.Person(browser, device_scale_factor=2 if flags.zhuyin else 1, **how)
    if flags.zhuyin:
        person.context.add_init_script("try { localStorage['happytable.zhuyin'] = 'true' } catch {}")
    return person


def shoot(browser: Any, server: Any, flags: argparse.Namespace) -> None:
    for display, language, players in product(flags.displays, flags.languages, flags.players):
        how = {**DISPLAYS[display], "color_scheme": "dark" if players == 3 else "light"}
        person = arrive(browser, flags, language=language, token=TOKEN, quick=not flags.strips, **how)
        route = (person, server, players, LONG_NAMES if players == 5 else SHORT_NAMES, flags.parts)
        prefix = f"{display}-{language}-{players}"
        for scene, seconds, acts in scenes(*route) if flags.strips else ():
            strip_of(person.page, seconds, acts).save(flags.folder / f"{prefix}-strip-{scene}.png")
        for screen in () if flags.strips else tour(*route):
            person.page.wait_for_load_state("networkidle")
            for fault in illegible(person.page):
                print(f"{prefix}-{screen}: {fault}")
            person.page.screenshot(path=flags.folder / f"{prefix}-{screen}.png")
            if screen == "class-report":
                person.page.pdf(path=flags.folder / f"{prefix}-{screen}.pdf", prefer_css_page_size=True)
        person.context.close()


def strip_of(page: Any, seconds: float, acts: dict[float, Callable[[], None]]) -> Image.Image:
    """Evenly spaced frames of whatever the page does next. A screencast does not hold the page up."""
    painted: list[tuple[float, bytes]] = []
    browser = page.context.new_cdp_session(page)

    def keep(frame: dict[str, Any]) -> None:
        painted.append((frame["metadata"]["timestamp"], b64decode(frame["data"])))
        browser.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    browser.on("Page.screencastFrame", keep)
    began = time.time()
    browser.send("Page.startScreencast", {"format": "jpeg", "quality": 85, "maxWidth": 960})
    for at, act in (*sorted(acts.items()), (seconds, lambda: None)):
        page.wait_for_timeout(max(began + at - time.time(), 0) * 1000)
        act()
    browser.send("Page.stopScreencast")
    frames = []
    for index in range(FRAMES):
        by_then = [data for when, data in painted if when <= began + seconds * (index + 1) / FRAMES]
        frames.append(Image.open(BytesIO((by_then or [painted[0][1]])[-1])))
        frames[-1].thumbnail((FRAME_PX * 4 // 3, FRAME_PX))
    width, height = (side + 4 for side in frames[0].size)
    columns = FRAMES_A_ROW if width < height else FRAMES_A_ROW // 2
    strip = Image.new("RGB", (width * columns, height * FRAMES // columns))
    for index, frame in enumerate(frames):
        strip.paste(frame, (index % columns * width, index // columns * height))
    return strip


def shoot_pocket(browser: Any, scratch: Path, flags: argparse.Namespace) -> None:
    with FileServer(build_site(scratch / "site")) as site:
        for display, language in product(flags.displays, flags.languages):
            person = arrive(browser, flags, language=language, **DISPLAYS[display])
            for screen in pocket_tour(person, site):
                person.page.screenshot(path=flags.folder / f"pocket-{display}-{language}-{screen}.png")
            person.context.close()


def shoot_for_the_readme(browser: Any, server: Any) -> None:
    for (display, screens), language in product(FOR_THE_README.items(), LANGUAGES):
        person = people.Person(browser, language=language, token=TOKEN, **DISPLAYS[display])
        for screen in tour(person, server, 4, SHORT_NAMES):
            if screen in screens:
                person.page.wait_for_load_state("networkidle")
                picture = Image.open(BytesIO(person.page.screenshot())).convert("RGB")
                picture.thumbnail((1280, 750))
                picture.save(f"docs/pictures/{screen}-{language}.webp", quality=88)
        person.context.close()


def main() -> None:
    asked = argparse.ArgumentParser(description=__doc__)
    asked.add_argument("folder", nargs="?", type=Path)
    asked.add_argument("--displays", nargs="+", choices=DISPLAYS, default=DISPLAYS)
    asked.add_argument("--languages", nargs="+", choices=LANGUAGES, default=LANGUAGES)
    asked.add_argument(
        "--players",
        nargs="+",
        type=int,
        default=(3, 5),
        help="3 are shot in the dark theme. A class then has 3, 28 or 60 pupils",
    )
    asked.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    asked.add_argument("--strips", action="store_true", help="strips of frames of what moves, instead")
    asked.add_argument("--pocket", action="store_true", help="the pocket edition's own screens, instead")
    asked.add_argument("--zhuyin", action="store_true", help="in Chinese only, with zhuyin on")
    flags = asked.parse_args()
    if flags.zhuyin:
        flags.languages = ["zh-TW"]
    race = replace(RaceTiming(), brisk=NO_HURRY, countdown=0.2) if flags.strips else EASY_RACE
    with (
        tempfile.TemporaryDirectory() as data,
        Served(Path(data), race=race) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        if not flags.folder:
            return shoot_for_the_readme(browser, server)
        flags.folder.mkdir(parents=True, exist_ok=True)
        if flags.pocket:
            return shoot_pocket(browser, Path(data), flags)
        return shoot(browser, server, flags)


if __name__ == "__main__":
    main()
