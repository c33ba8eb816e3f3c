"""A turkey of your own: `happytable arena turkey --bots examples/my_bot.py:Picky,random,random,random`."""

import happytable as ht


class Picky:
    """Goes for the feeds that it has least of, and diets whenever it has the most fat tokens."""

    def __init__(self, seed: int | None = None) -> None:
        pass

    def choose(self, observation: ht.Observation) -> ht.Move | dict[str, object]:
        view, seat = observation.view, observation.view.seat
        if view.phase != "pick":
            return observation.legal_moves[0]
        pile = view.piles[seat]
        if view.diet in pile and view.fat[seat] == max(view.fat):
            return {"seat": seat, "type": "pick", "coop": None}
        appeal = [sum(1 / (1 + pile.count(feed)) for feed in set(coop)) for coop in view.coops]
        return {"seat": seat, "type": "pick", "coop": appeal.index(max(appeal)) + 1}
