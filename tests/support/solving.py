"""Answering Win in One on the page."""


def picks_after(me, act):
    """Returns the right pick and the wrong ones, of the puzzle that `act` fetches."""
    with me.page.expect_response(
        lambda response: response.url.endswith("api/practice") and "puzzle" in response.request.post_data
    ) as fetched:
        act()
    answers = fetched.value.json()["answers"]
    me.sees(".board:not(.unmeasured) .pickable.open")
    [right] = [answer["coop"] for answer in answers if answer["verdict"] == "won"]
    return right, [answer["coop"] for answer in answers if answer["verdict"] != "won"]


def answer(me, coop):
    me.page.locator(f".pick-{coop or 'diet'}").tap()
    me.sees(".verdict")
