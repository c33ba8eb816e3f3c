"""Results and replays, and people who come and go."""

from tests.support.games import finished
from tests.support.laid import TOKEN, evening_of, finish, late_pick, lay_table, position
from tests.support.person import TV
from tests.support.wire import Wire


def screens(visitor):
    person, server, players, names = visitor.person, visitor.server, visitor.players, visitor.names
    games = _games(players)
    so_far, over = evening_of(games, names, target=3), evening_of(games, names, over=True)
    visitor.visit(games[-1], ".results:not(.counting)", "&screen=1", evening=so_far)
    yield "results-big-screen"
    for query, screen in (("&screen=1", "podium-big-screen"), ("", "podium")):
        visitor.visit(games[-1], ".finale .award", query, evening=over)
        yield screen
    visitor.visit(games[-1], ".results", evening=so_far)
    person.tap("results.lobby")
    person.sees(".diner .stars")
    yield "lobby-in-mid-evening"
    for match in games[-2:]:
        game = match.game
        visitor.visit(match, ".results:not(.counting)", evening=so_far)
        person.sees(".tip .button, .tip .star")
        yield f"{game}-results"
        person.tap("results.review")
        person.sees(".chart")
        person.page.get_by_role("slider").fill("20")
        yield f"{game}-replay"
    yield from _alone(person, server)
    yield from _changing_phones(person, server, position("turkey", players, late_pick), names)
    yield from _between_games(person, server, players, names)


def scenes(visitor):
    games = _games(visitor.players)
    query = "&screen=1" if visitor.person.page.viewport_size["width"] == TV[0] else ""
    visitor.visit(games[-1], ".results", query, evening=evening_of(games, visitor.names))
    yield "results", 7
    visitor.visit(games[-1], ".finale", query, evening=evening_of(games, visitor.names, over=True))
    yield "podium", 11


def _games(players):
    return [
        finished("turkey", players),
        finished("market", players, {"kids": True}, level="normal"),
        finished("turkey", players, level="normal"),
    ]


def _alone(person, server):
    person.open_table(server.url, "turkey", "solo")
    person.sees(".game")
    finish(server, [person])
    person.sees(".tip .button, .tip .star")
    yield "results-alone"
    person.page.locator(".lesser button").first.tap()
    person.sees(".rivals")
    yield "rivals"
    person.tap("app.close")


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
    person.sees(".home")
    others[0].do("start", stand_ins=True)
    person.sees(".summons")
    yield "summons"
    person.tap("app.close")
    person.tap("home.mine")
    person.sees(".past li")
    person.tap("key.title")
    yield "private-link"
    person.visit(server.url, code).sees(".seat-bar")
    yield "stand-in"
