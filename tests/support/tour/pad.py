"""The score pad, from its empty first page to a tied ending under house rules."""

from tests.support.score_pad import keep_pad

PILES = [[3, 2, 2, 1, 1], [2, 4, 1, 2, 3], [1, 1, 2, 3, 2], [5, 0, 3, 0, 1], [0, 2, 1, 4, 1]]
FAT = [3, 2, 1, 4, 0]


def screens(visitor):
    person, page, players = visitor.person, visitor.person.page, visitor.players

    def turn_to(sees, piles=PILES, **more):
        keep_pad(person, piles[:players], FAT, visitor.names[:players], **more)
        page.reload()
        person.sees(sees)

    page.goto(f"{visitor.server.url}?pad=turkey")
    person.sees(".pad-players")
    yield "pad-players"
    turn_to(".pad-counts", [PILES[0], [12, 0, 3, 1, 10], *PILES[2:]], page="counts", seat=1)
    yield "pad-counts"
    turn_to(".pad-winners")
    yield "pad-outcome"
    page.locator(".pad-house").scroll_into_view_if_needed()
    yield "pad-winner"
    turn_to(".pad-trouble .chip", [[15, 0, 0, 0, 0], *PILES[1:]])
    yield "pad-miscount"
    turn_to(".pad-winners", options={"fines": [0, 1, 3], "slaughter_tie": "heaviest"}, farmer=2)
    page.locator(".pad-house").scroll_into_view_if_needed()
    yield "pad-house-rules"
