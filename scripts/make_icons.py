"""Remake the icons of the home screen and of the app, from the mascot: python -m scripts.make_icons"""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch

ART = Path(__file__).resolve().parents[1] / "page" / "lib" / "art"
SIZES = (180, 192, 512)
# Android may cut an icon down to a circle of four fifths of its width.
PAGE = """<style>
  body {{ display: grid; place-items: center; height: 100vh; margin: 0; background: #fff4e0 }}
  svg {{ width: 78vw; height: 78vw }}
</style>{}"""

if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.set_content(PAGE.format((ART / "turkey.svg").read_text("utf-8")))
        for size in SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=ART / f"icon-{size}.png")
    shutil.copy(ART / "icon-192.png", ART.parents[2] / "src" / "happytable" / "desktop" / "icon.png")
