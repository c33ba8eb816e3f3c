"""Every screen in turn, for the accessibility tests and for scripts/screenshots.py.

Each part has `screens(visitor)`, which yields a screen's name while the visitor is looking at it. A game has
`scenes(visitor)` too, which yields a scene's name, how many seconds it lasts, and what to do at which second.
"""

from tests.support.laid import LONG_NAMES
from tests.support.tour import (
    after,
    before,
    classroom,
    house_rules,
    market,
    market_scenes,
    pad,
    practice,
    turkey,
)
from tests.support.tour.visitor import Visitor

PARTS = {
    "before": before,
    "turkey": turkey,
    "market": market,
    "after": after,
    "house-rules": house_rules,
    "practice": practice,
    "pad": pad,
    "classroom": classroom,
}
SCENES = {"turkey": turkey.scenes, "market": market_scenes.scenes}


def tour(person, server, players, names=LONG_NAMES, parts=PARTS):
    visitor = Visitor(person, server, players, names)
    for part in parts:
        yield from PARTS[part].screens(visitor)


def scenes(person, server, players, names=LONG_NAMES, parts=PARTS):
    visitor = Visitor(person, server, players, names)
    for part in filter(SCENES.__contains__, parts):
        yield from SCENES[part](visitor)
