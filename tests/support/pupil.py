"""What a scripted pupil knows and would do next. It does no I/O, so any transport can carry it."""

from random import Random
from time import perf_counter

from happytable.games.market.pieces import CALLS

KINDS = ("buy", "return", "swap")


def rush_items(rng, median_ms, sigma=0.4, slips=0.0, length_ms=60_000):
    """Lognormal times, until the minute is up. A slip costs the three seconds that it does on the page."""
    items, spent = [], 0
    while len(items) < 90:
        wrong = int(rng.random() < slips)
        ms = round(median_ms * rng.lognormvariate(0, sigma)) + 3000 * wrong
        if (spent := spent + ms) > length_ms:
            break
        items.append({"kind": KINDS[len(items) % 3], "ms": ms, "wrong": wrong})
    return items


class Mind:
    """One device's. It keeps the latest of each kind of notice, in its JSON form."""

    def __init__(self, seed=0, median_ms=3000):
        self.rng, self.median_ms = Random(seed), median_ms
        self.view = self.lobby = self.play = self.report = None
        self._basket, self.lands = None, 0.0
        """The latest race with its holder, and when it opens on the clock of `now`."""

    def now(self):
        return perf_counter()

    def hear(self, notice):
        kind = notice["type"]
        if kind in ("pupil", "overview"):
            self.view = notice
        elif kind in ("lobby", "play", "report"):
            setattr(self, kind, notice)
        if kind == "play":
            self._follow_the_basket(notice["game_id"], notice["view"])

    def _follow_the_basket(self, game_id, view):
        if (basket := (game_id, view.get("race"), view.get("holder"))) != self._basket:
            self._basket, self.lands = basket, self.now() + view.get("lands_ms", 0) / 1000

    def wait_before(self, command):
        """In seconds. A grab or a pass has to wait for the landing."""
        return max(self.lands - self.now(), 0) if command["type"] in ("grab", "pass") else 0

    @property
    def at_table(self):
        return bool(self.view and self.play and self.view.get("game_id") == self.play["game_id"])

    def next_command(self):
        """None if there is nothing to do just now."""
        activity = self.view and self.view["type"] == "pupil" and self.view["activity"]
        if not activity or activity["paused"]:
            return None
        for pupil in self.view["pupils"]:
            if run := pupil["run"]:
                left = 60_000 - run["spent_ms"]
                items = rush_items(self.rng, self.median_ms, slips=0.1, length_ms=left)[:60]
                where = {"rush": run["rush"], "pupil": pupil["id"], "start": run["solved"]}
                return {"type": "class.run", **where, "items": items, "over": True}
        if self.at_table and self.lobby["stage"] == "playing":
            seats = self.lobby["seats"]
            return self._first_move([each for each in self.play["own"] if not seats[each["seat"]]["bot"]])
        return None

    def _first_move(self, own):
        view = self.play["view"]
        if any(each["seat"] == view.get("holder") for each in own) and self.now() < self.lands:
            return {"type": "push", "seat": view["holder"], "race": view["race"]}
        return next(filter(None, map(self._move, own)), None)

    def _move(self, own):
        seat = own["seat"]
        if own.get("task") == "race":
            basket, race = tuple(self.play["view"]["stall"]["basket"]), self.play["view"]["race"]
            if not (fitting := [card for card in own["hand"] if tuple(card) in CALLS.get(basket, ())]):
                return {"type": "pass", "seat": seat, "race": race}
            _, food = CALLS[basket][tuple(fitting[0])]
            grab = {"type": "grab", "seat": seat, "race": race, "card": fitting[0], "ms": 900}
            return grab | ({"food": food} if own.get("by_hand") else {})
        move = self.rng.choice(own["choices"]) if own.get("choices") else own.get("suggestion")
        return move and {"type": "move", "seat": seat, "turn": own["turn"], "move": move}
