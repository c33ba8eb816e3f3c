"""Happy Turkey Day's board."""

from tests.support.laid import late_pick, position


def screens(visitor):
    person, players, visit = visitor.person, visitor.players, visitor.visit
    picking = position("turkey", players, late_pick)
    visit(picking, ".pickable[aria-disabled=false]", hints=True)
    person.tap("turkey.ask_hint")
    person.sees(".advice")
    yield "turkey-pick"
    for key in ("menu.title", "rules.title"):
        person.tap(key)
        yield f"turkey-{key.partition('.')[0]}"
        person.tap("app.close")
    person.tap("recap.title")
    person.sees(".last-round")
    yield "turkey-last-round"
    sharing = position(
        "turkey", players, lambda m, v: v.meal and m.to_move == [0] and v.round > 6, {"open_piles": True}
    )
    visit(sharing, ".option")
    yield "turkey-portion"
    unpicked = position("turkey", players, lambda m, v: v.phase == "pick" and not any(v.picked))
    visit(unpicked, ".curtain", mine=2, turn_clock=600)
    yield "turkey-curtain"
    visit(picking, ".farm", "&screen=1")
    yield "turkey-big-screen"
    yield from visitor.lesson("turkey")
