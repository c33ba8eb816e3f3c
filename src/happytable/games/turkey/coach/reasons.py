"""Why one move of turkey was worse than another: the first of the likely causes that holds."""

from collections.abc import Iterator, Sequence

from happytable.core.coaching import Fact, ReasonText
from happytable.core.types import Move, Observation
from happytable.games.turkey.bots.card_counting import piles_after, yet_to_eat
from happytable.games.turkey.bots.simple import fed
from happytable.games.turkey.bots.units import token_unit
from happytable.games.turkey.moves import Diet, Eat, Pick
from happytable.games.turkey.pieces import FEED_INDEX, FEEDS, Cards, Options, score, without
from happytable.games.turkey.views import View

REASONS = {
    "rebound": ReasonText(
        "With no {feed} to shed, the diet was sure to rebound. Fat tokens: +{count}.", "diets"
    ),
    "diet_cost": ReasonText("The diet threw away {feed} that was scoring. Points: −{count}.", "diets"),
    "no_diet": ReasonText(
        "That meal risked a fine for being heavy, and a diet would have cut the weight by {count}.", "weight"
    ),
    "heavy": ReasonText(
        "Eaten alone, it meant a weight of {count}, enough to be fined. The better coop meant {other}.",
        "weight",
    ),
    "inspection": ReasonText(
        "Coop {coop} was one kind of food away from a fine. Emptying it would have stopped that.", "weight"
    ),
    "empty": ReasonText("Coop {coop} was empty, so there was nothing to eat.", "points"),
    "fewer_points": ReasonText(
        "Even with nobody else there it scored {count}. The better coop scored {other}.", "points"
    ),
    "portion": ReasonText("That portion scored {count}, and the better one {other}.", "points"),
    "crowded": ReasonText("Coop {coop} was also the best for {name}, who would eat first.", "crowds"),
    "wanted": ReasonText(
        "Coop {coop} was also the best for {name}, so it might have to be shared.", "crowds"
    ),
    "left_set": ReasonText("It left the {feed} that would finish a set of five for {name}.", "rivals"),
    "left_points": ReasonText("It left food that could score {count} for {name}.", "rivals"),
    "diet_helps": ReasonText("It let {name} slim down by shedding {feed}.", "naming"),
    "diet_missed": ReasonText(
        "With {feed} as the diet food, a diet could have cut the weight by {count}.", "naming"
    ),
    "best_chance": ReasonText(
        "The other move won more often against what the others were likely to do.", None
    ),
}
HABITS = {
    "diets": "Dieting when it did not pay",
    "weight": "Risking a fine by being heavy",
    "points": "Taking meals that scored little",
    "crowds": "Going where others wanted to go",
    "rivals": "Leaving others the food that they needed",
    "naming": "Naming a diet that suited others better",
}


def explain(observation: Observation, move: Move, better: Move) -> Fact:
    facts = _Facts(observation, move.seat)
    match move, better:
        case Pick(), Pick():
            found = facts.of_picks(move.coop, better.coop)
        case Eat(), Eat():
            found = facts.of_portions(move.feed, better.feed)
        case Diet(), Diet():
            found = facts.of_diets(move.feed, better.feed)
    return next(found, ("best_chance", {}))


class _Facts:
    def __init__(self, observation: Observation, seat: int) -> None:
        self.view: View = observation.view
        view, self.seat = self.view, seat
        self.options: Options = view.options
        self.piles = piles_after(observation.events, view.players)
        self.pile = self.piles[seat]
        self.hungry = yet_to_eat(observation)
        rivals = [rival for rival in range(view.players) if rival != seat]
        self.rivals = sorted(rivals, key=lambda rival: -score(self.piles[rival], self.options))
        """The most points first."""
        spare = max(view.fat[rival] for rival in rivals) - view.fat[seat]
        self.in_danger = spare <= 2 * token_unit(self.options)

    def gain(self, seat: int, cards: Cards) -> int:
        return score(fed(self.piles[seat], cards), self.options) - score(self.piles[seat], self.options)

    def nearness(self, seat: int) -> int:
        return (seat - self.view.farmer) % self.view.players

    def risks_a_fine(self, weight: int) -> bool:
        """Whether a turkey of this weight is among those who are fined, as the others stand now."""
        place = sum(sum(self.piles[rival]) >= weight for rival in self.rivals)
        return bool(self.options.fines[0]) and any(self.options.fines[place:])

    def awaits_inspection(self, coop: int) -> bool:
        return len(set(self.view.coops[coop - 1])) == self.options.inspection_at - 1

    def of_picks(self, coop: int | None, better: int | None) -> Iterator[Fact]:
        eaten, missed = (self.view.coops[each - 1] if each else () for each in (coop, better))
        if coop is None:
            yield from self.of_dieting()
        weight_facts = list(self.of_weight(coop, better))
        if self.in_danger:
            yield from weight_facts
        points, other = self.gain(self.seat, eaten), self.gain(self.seat, missed)
        if coop and points < other:
            yield ("fewer_points", {"count": points, "other": other}) if eaten else ("empty", {"coop": coop})
        yield from self.of_sets(missed, self.rivals)
        if coop and better and eaten:
            yield from self.of_crowding(coop, better)
        yield from weight_facts
        yield from self.of_leftovers(missed, eaten, self.rivals)

    def of_dieting(self) -> Iterator[Fact]:
        feed = self.view.diet or ""
        slim = [count * (name != feed) for name, count in zip(FEEDS, self.pile, strict=True)]
        if slim == self.pile and self.options.rebound:
            yield "rebound", {"feed": feed, "count": self.options.rebound}
        if (lost := score(self.pile, self.options) - score(slim, self.options)) > 0:
            yield "diet_cost", {"feed": feed, "count": lost}

    def of_weight(self, coop: int | None, better: int | None) -> Iterator[Fact]:
        weight, held = sum(self.pile), self.pile[FEED_INDEX[self.view.diet or ""]]
        after, other = (weight + (len(self.view.coops[at - 1]) if at else -held) for at in (coop, better))
        if coop and after > other and self.risks_a_fine(after):
            if better:
                yield "heavy", {"count": after, "other": other}
            elif held:
                yield "no_diet", {"count": held}
        if better and self.awaits_inspection(better) and not (coop and self.awaits_inspection(coop)):
            heft = weight, -self.nearness(self.seat)
            place = sum((sum(self.piles[rival]), -self.nearness(rival)) > heft for rival in self.rivals)
            if any(self.options.fines[place : place + 1]):
                yield "inspection", {"coop": better}

    def of_crowding(self, coop: int, better: int) -> Iterator[Fact]:
        def lightness(seat: int) -> tuple[int, int]:
            return sum(self.piles[seat]), self.nearness(seat)

        for rival in sorted(self.rivals, key=lightness):
            gains = [self.gain(rival, cards) for cards in self.view.coops]
            if gains[coop - 1] == max(gains) > max(gains[better - 1], 0):
                first = lightness(rival) < lightness(self.seat)
                yield "crowded" if first else "wanted", {"coop": coop, "seat": rival}

    def of_sets(self, cards: Cards, rivals: Sequence[int]) -> Iterator[Fact]:
        for rival in rivals if self.options.set_points[4] > self.options.set_points[3] else ():
            for feed in cards:
                if min(fed(self.piles[rival], (feed,))) > min(self.piles[rival]):
                    yield "left_set", {"feed": feed, "seat": rival}

    def of_leftovers(self, left: Cards, instead: Cards, rivals: Sequence[int]) -> Iterator[Fact]:
        for rival in rivals:
            if self.gain(rival, left) > max(self.gain(rival, instead), 0):
                yield "left_points", {"count": self.gain(rival, left), "seat": rival}

    def of_portions(self, portion: Cards, better: Cards) -> Iterator[Fact]:
        assert self.view.meal is not None
        assert self.view.picks is not None
        points, other = self.gain(self.seat, portion), self.gain(self.seat, better)
        if points < other:
            yield "portion", {"count": points, "other": other}
        coop, picks = self.view.meal.coop, self.view.picks
        waiting = [rival for rival in self.rivals if self.hungry[rival] and picks[rival] == coop]
        left, instead = (without(self.view.coops[coop - 1], taken) for taken in (portion, better))
        yield from self.of_sets(tuple(feed for feed in left if feed not in instead), waiting)
        yield from self.of_leftovers(left, instead, waiting)

    def of_diets(self, feed: str, better: str) -> Iterator[Fact]:
        named, other = FEED_INDEX[feed], FEED_INDEX[better]
        missed = [("diet_missed", {"feed": better, "count": self.pile[other]})]
        missed *= self.pile[other] > self.pile[named]
        if self.in_danger:
            yield from missed
        for rival in sorted(self.rivals, key=lambda rival: -self.view.fat[rival])[:2]:
            if self.piles[rival][named] > self.piles[rival][other]:
                yield "diet_helps", {"feed": feed, "seat": rival}
        yield from missed
