"""A game that the page knows nothing of plays in it, given only a folder of its own."""

import pytest
from playwright.sync_api import expect

from tests.support import pebbles
from tests.support.laid import TOKEN
from tests.support.person import play
from tests.support.served import Served
from tests.support.wire import new_table

pytestmark = pytest.mark.browser


def test_from_the_lobby_to_the_results(tmp_path, person):
    me, folder = person(token=TOKEN), pebbles.__path__[0]
    me.page.route(
        "**/games/pebbles/**",
        lambda route: route.fulfill(path=folder + route.request.url.split("pebbles")[1]),
    )
    with Served(tmp_path, plugins=pebbles.PLUGINS) as server:
        me.page.goto(f"{server.url}?t={new_table(server.url, 'pebbles', TOKEN)}")
        me.sit("Ada")
        me.start()
        assert play([me])[0] >= 2
        expect(me.page.locator(".total")).to_have_text(["1 point", "0 points", "0 points"])
        me.page.goto("about:blank")
