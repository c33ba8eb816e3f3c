"""Filling in the score pad."""

import json

from happytable.games.turkey.pieces import FEEDS

KEY = "happytable.pad.turkey"


def keep_pad(me, piles, fat, names=(), **more):
    """As if it had been tapped in. It shows when the pad is next opened."""
    names = [*names, *[""] * len(piles)]
    turkeys = [{"name": names[seat], "pile": pile, "fat": fat[seat]} for seat, pile in enumerate(piles)]
    pad = {"turkeys": turkeys, "players": len(piles), "farmer": 0, "page": "outcome", "counted": True, **more}
    me.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, json.dumps(pad)])


def tap_in(me, pile, fat):
    """One turkey's, with no pause between the taps on one piece."""
    for piece, count in zip((*FEEDS, "fat"), (*pile, fat), strict=True):
        box = me.page.locator(f".feed-{piece} .pad-more").bounding_box()
        for _ in range(count):
            me.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def shown(me, selector):
    """Each one's words, on one line and without the isolates round a typed name."""
    me.sees(selector)
    texts = me.page.locator(selector).all_inner_texts()
    return [" ".join(text.replace("\u2068", "").replace("\u2069", "").split()) for text in texts]
