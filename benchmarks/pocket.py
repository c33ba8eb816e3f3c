"""The pocket edition's download and start, in Chromium at phone size. It needs the test packages and Node.

The site is built and served by a plain file server that compresses nothing. A visit opens Home, taps "Play
bots now" as soon as it is there, and ends when a move can be tapped.

`download_mb` is every byte of the files served by then on a first visit, for the heavier game.

`start_ratio` is the time of a return visit to turkey, from the start of navigation, over that of a page which
only starts stock Pyodide in a worker, with its files in the browser's cache. Animations are skipped, but when
a bot has the first move the visit includes that bot's pause. `animated_ratio` also includes the acting out of
the deal. `resume_ratio` is for opening a stored game in which it is the player's turn. They take turns, each
in a newly started browser, and their medians are compared.

A smoke run makes each visit once, in one browser, and leaves out the animated one.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

sys.path += [str(Path(__file__).parents[1]), str(Path(__file__).parents[1] / "scripts")]

from playwright.sync_api import BrowserContext, Page, Playwright, ViewportSize, sync_playwright
from reporting import note, parser, report
from site_builder.archives import write_folder
from site_builder.packs import stock_pyodide

from tests.support.chromium import ARGUMENTS, installed_chromium, launch
from tests.support.person import NEXT_TAP, preferring
from tests.support.site import FileServer, build_site

GAMES = ("turkey", "market")
ROUNDS = 7
VIEWPORT: ViewportSize = {"width": 360, "height": 640}
STOCK = {
    "index.html": b'<script>new Worker("bare.js", { type: "module" }).onmessage = () => '
    b"(window.readyAt = performance.now())</script>",
    "bare.js": b'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(null);',
}
# In the page, so that neither the tap nor the time waits for Playwright.
VISITOR = f"""
requestAnimationFrame(function look() {{
  if (!window.tapped && document.querySelector(".play")) {{
    window.tapped = true;
    document.querySelector(".play").click();
  }}
  if (({NEXT_TAP})()) window.readyAt = performance.now();
  else setTimeout(() => requestAnimationFrame(look), 20);
}});"""
# The page fetches the rest when the player first acts, or else only after a long wait.
SAVE_FOR_OFFLINE = """async () => {
  const pressing = setInterval(() => dispatchEvent(new KeyboardEvent("keyup", { key: "Shift" })), 100);
  await navigator.serviceWorker.ready;
  clearInterval(pressing);
}"""


@contextmanager
def browser(
    playwright: Playwright,
    shared: BrowserContext | None,
    profile: Path,
    game: str | None,
    quick: bool = False,
) -> Iterator[Page]:
    with ExitStack() as closing:
        if shared:
            page = closing.enter_context(shared.new_page())
        else:
            context = playwright.chromium.launch_persistent_context(
                profile, executable_path=installed_chromium(), args=ARGUMENTS, viewport=VIEWPORT
            )
            page = closing.enter_context(context).pages[0]
        page.set_default_timeout(120_000)
        if game:
            page.add_init_script(preferring(game=game, quick=quick) + VISITOR)
        yield page


def seconds_to_open(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    return float(page.wait_for_function("() => window.readyAt", polling=50).json_value()) / 1000


def main() -> None:
    arguments = parser(__doc__).parse_args()
    games, rounds = (GAMES[:1], 0) if arguments.smoke else (GAMES, ROUNDS)
    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        write_folder(folder / "stock", stock_pyodide() | STOCK)
        shared = launch(playwright).new_context(viewport=VIEWPORT) if arguments.smoke else None
        visit = partial(browser, playwright, shared)
        with (
            FileServer(build_site(folder / "site")) as site,
            FileServer(folder / "stock") as stock,
        ):
            downloads = {}
            for game in games:
                site.sent.clear()
                with visit(folder / game, game, quick=arguments.smoke) as page:
                    seconds_to_open(page, site.url)
                    downloads[game] = sum(site.sent) / 1e6
                    page.evaluate(SAVE_FOR_OFFLINE)
                    whole = sum(site.sent) / 1e6

            times: dict[str, list[float]] = defaultdict(list)
            # The first round fills the browser's caches, and counts only if it is the only one.
            for number in range(1 + rounds):
                with visit(folder / "bare", None) as page:
                    times["stock"].append(seconds_to_open(page, stock.url))
                with visit(folder / "turkey", "turkey", quick=True) as page:
                    times["start"].append(seconds_to_open(page, site.url))
                    table = page.url
                with visit(folder / "turkey", "turkey") as page:
                    times["resume"].append(seconds_to_open(page, table))
                if not arguments.smoke:
                    with visit(folder / "turkey", "turkey") as page:
                        times["animated"].append(seconds_to_open(page, site.url))
                note(f"{number}: " + ", ".join(f"{name} {each[-1]:.2f} s" for name, each in times.items()))

    seconds = {name: median(each[1:] or each) for name, each in times.items()}
    figures = {
        "download_mb": max(downloads.values()),
        "offline_mb": whole,
        **{f"{name}_ratio": each / seconds["stock"] for name, each in seconds.items() if name != "stock"},
        **{f"{name}_s": each for name, each in seconds.items()},
    }
    report(figures, arguments.json)


if __name__ == "__main__":
    main()
