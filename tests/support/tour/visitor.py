"""Someone on the tour, and the tables that are laid for them."""

from happytable.games.market.pieces import CARDS
from tests.support.laid import lay_table


class Visitor:
    def __init__(self, person, server, players, names):
        self.person, self.server, self.players, self.names = person, server, players, names
        self.others = {}
        """By seat, the sockets of the other players at the latest table."""

    def lay(self, match, **how):
        code, self.others = lay_table(self.server, match, self.names, **how)
        return code

    def visit(self, match, sees, query="", hand=0, **how):
        """With `hand`, the first seat's is filled to that many cards."""
        code = self.lay(match, **how)
        held = self.server.state(code).playthrough.state.hands[0] if hand else []
        held += CARDS[: max(hand - len(held), 0)]
        self.person.page.goto(f"{self.server.url}?t={code}{query}")
        self.person.sees(sees)
        return code

    def lesson(self, game):
        self.person.page.goto(f"{self.server.url}?learn={game}")
        self.person.tap("lesson.next")
        self.person.sees(".pointed")
        yield f"{game}-lesson"
