"""Results and replays, and people who come and go."""

from tests.support.games import finished
from tests.support.laid import TOKEN, late_pick, lay_table, position
from tests.support.wire import Wire


def screens(visitor):
    person, server, players, names = visitor.person, visitor.server, visitor.players, visitor.names
    visitor.visit(finished("turkey", players, level="normal"), ".results", "&screen=1")
    yield "results-big-screen"
    for game, options in (("turkey", None), ("market", {"kids": True})):
        visitor.visit(finished(game, players, options, level="normal"), ".results")
        yield f"{game}-results"
        person.tap("results.review")
        person.sees(".chart")
        person.page.get_by_role("slider").fill("20")
        yield f"{game}-replay"
    yield from _changing_phones(person, server, position("turkey", players, late_pick), names)
    yield from _between_games(person, server, players, names)


def scenes(visitor):
    visitor.visit(finished("turkey", visitor.players, level="normal"), ".results")
    yield "results", 3


def _changing_phones(person, server, match, names):
    code, others = lay_table(server, match, names)
    others[1].close()
    person.visit(server.url, code).sees(".pile")
    spare, _watcher = Wire(server.url, code, "spare"), Wire(server.url, code, "watcher")
    spare.do("claim", seats=[1])
    person.sees(".request")
    yield "claim-request"
    person.tap("claim.deny")
    person.tap("menu.title")
    person.page.locator(".watchers li").last.scroll_into_view_if_needed()
    yield "watchers"
    code, others = lay_table(server, match, names, mine=0)
    others[1].close()
    person.visit(server.url, code).control("claim.ask.one", names=names[1]).wait_for()
    yield "claim-offer"


def _between_games(person, server, players, names):
    code, others = lay_table(server, finished("turkey", players), names)
    others[1].close()
    person.visit(server.url, code).tap("results.rematch")
    person.control("start.stand_ins").wait_for()
    yield "someone-is-away"
    code, others = lay_table(server, finished("turkey", players), names, mine=0, guest=TOKEN)
    person.visit(server.url, code).sees(".results")
    person.tap("app.home")
    person.sees(".past li")
    others[0].do("start", stand_ins=True)
    person.sees(".summons")
    yield "summons"
    person.tap("key.title")
    yield "private-link"
    person.visit(server.url, code).sees(".seat-bar")
    yield "stand-in"
