"""Every screen in turn, for the accessibility tests and for scripts/screenshots.py.

Each part has `screens(visitor)`, which yields a screen's name while the visitor is looking at it. It may have
`scenes(visitor)` too, which sets something moving, and yields its name and how many seconds it lasts.
"""

from tests.support.laid import LONG_NAMES
from tests.support.tour import after, before, classroom, house_rules, market, pad, practice, turkey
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


def tour(person, server, players, names=LONG_NAMES, parts=PARTS):
    visitor = Visitor(person, server, players, names)
    for part in parts:
        yield from PARTS[part].screens(visitor)


def scenes(person, server, players, names=LONG_NAMES, parts=PARTS):
    visitor = Visitor(person, server, players, names)
    for part in parts:
        if hasattr(PARTS[part], "scenes"):
            yield from PARTS[part].scenes(visitor)
