"""Touches that Playwright cannot make."""

import time


class Finger:
    """Its taps carry their own times, so a slow machine cannot stretch a double tap."""

    def __init__(self, person):
        self._person, self._input = person, person.context.new_cdp_session(person.page)
        self._time = time.time()

    def tap(self, x, y, after):
        self._time += after
        self._touch("touchStart", x, y)
        self._touch("touchEnd")
        self._person.next_frame()
        self._person.next_frame()

    def swipe(self, x, y, across, down):
        """It rests before it lifts. Chromium would take the tap after a flick as meant only to stop it."""
        for step in range(7):
            self._time += 0.02
            self._touch("touchMove" if step else "touchStart", x + across * step / 6, y + down * step / 6)
        self._time += 0.3
        self._touch("touchEnd")
        self._person.next_frame()

    def _touch(self, kind, x=None, y=None):
        points = [] if x is None else [{"x": x, "y": y}]
        self._input.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": self._time}
        )

    def slide(self, strokes, lift=True):
        """Each stroke is a start and an end, and has a finger of its own."""
        for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
            points = [
                {"id": n, "x": x + (to_x - x) * share, "y": y + (to_y - y) * share}
                for n, ((x, y), (to_x, to_y)) in enumerate(strokes)
            ]
            self._input.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        if lift:
            self._input.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
