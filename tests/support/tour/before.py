"""Home and the lobby."""

from tests.support.laid import FACES
from tests.support.wire import Wire


def screens(visitor):
    person, server, players, names = visitor.person, visitor.server, visitor.players, visitor.names
    person.page.goto(server.url)
    person.sees(".home")
    yield "home"
    person.page.goto(f"{server.url}?t=WRONG")
    person.reads("refused.no_such_table")
    yield "wrong-code"
    person.open_table(server.url, "market")
    yield "identity"
    person.sit(names[0])
    others = [Wire(server.url, person.code, f"p{seat}") for seat in range(1, players)]
    for seat, wire in enumerate(others, start=1):
        wire.do("sit", name=names[seat], face=FACES[seat])
    person.sees(f".seats li:nth-child({players})")
    yield "lobby"
    person.tap("seat.change", name=names[1])
    yield "seat"
    person.page.goto(f"{server.url}?t={person.code}&screen=1")
    person.sees("svg.qr")
    yield "lobby-big-screen"
