"""The score pad on the built site, with the network cut before it is first opened."""

import pytest

from tests.support.pocket import cut_the_network, until_started, visit_once
from tests.support.score_pad import shown, tap_in

pytestmark = [pytest.mark.browser, pytest.mark.pocket]


def test_the_engine_ends_a_game_offline(site, person):
    me = person()
    visit_once(me, site)
    cut_the_network(me, site)
    me.page.reload()
    until_started(me)
    me.tap("home.pad")
    me.tap("turkey.pad.players", count=3)
    me.tap("turkey.pad.holds", name="Red")
    me.tap("turkey.pad.begin")
    for pile, way in (([2, 2, 0, 0, 0], "next"), ([1, 1, 1, 0, 0], "next"), ([0, 0, 0, 1, 0], "finish")):
        tap_in(me, pile, 1)
        me.tap(f"turkey.pad.{way}")
    assert shown(me, ".pad-sets .pad-score") == ["0 points", "6 points", "1 point"]
    me.page.reload()
    assert shown(me, ".pad-winners") == ["Blue wins! 6 points"]
