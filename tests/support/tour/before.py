"""Home and the lobby."""

from tests.support.laid import FACES
from tests.support.wire import Wire


def screens(visitor):
    person, server, players, names = visitor.person, visitor.server, visitor.players, visitor.names
    person.page.goto(server.url)
    person.sees(".home")
    yield "home"
    for key in ("preset.title", "home.have_code", "home.more", "display.title"):
        person.tap(key)
        yield f"home-{key.replace('.', '-').removeprefix('home-')}"
        person.tap("app.close")
    person.page.goto(f"{server.url}?t=WRONG")
    person.reads("refused.no_such_table")
    yield "wrong-code"
    person.open_table(server.url, "market")
    yield "identity"
    person.sit(names[0])
    person.sees("svg.qr")
    yield "lobby-alone"
    others = [Wire(server.url, person.code, f"p{seat}") for seat in range(1, players)]
    for seat, wire in enumerate(others, start=1):
        wire.do("sit", name=names[seat], face=FACES[seat])
    person.sees(f".diner:nth-child({players})")
    yield "lobby"
    person.tap("home.child")
    person.page.get_by_role("group", name=person.text("preset.child.who")).locator(".chip").last.tap()
    person.sees(".chip[aria-pressed=true] .face")
    yield "lobby-child"
    person.switch("market.option.even_out", on=False)
    yield "lobby-more"
    person.tap("seat.change", name=names[1])
    yield "seat"
    person.page.goto(f"{server.url}?t={person.code}&screen=1")
    person.sees("svg.qr")
    yield "lobby-big-screen"
    person.visit(server.url, person.code).start()
    person.page.goto(server.url)
    person.sees(".last-time")
    yield "home-again"
    person.tap("home.mine")
    person.sees(".people")
    yield "my-games"
