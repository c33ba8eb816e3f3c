"""Finds text that is too small, cut off, covered by other text, or broken in mid-word."""

from pathlib import Path

MIN_PX = 12
_FAULTS = Path(__file__).with_suffix(".js").read_text("utf-8")


def illegible(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return page.evaluate(_FAULTS, MIN_PX)
