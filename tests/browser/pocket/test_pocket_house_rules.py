"""A shared link to house rules on the built site, with the network cut before it is first opened."""

import pytest

import happytable as ht
from tests.support.person import play
from tests.support.pocket import cut_the_network, download, visit_once

pytestmark = [pytest.mark.browser, pytest.mark.pocket]


def test_from_a_link_to_the_coachs_review_offline(hurried_site, person):
    me = person()
    visit_once(me, hurried_site)
    cut_the_network(me, hurried_site)
    me.page.goto(f"{hurried_site.url}?rules=turkey&option=feed_cards=6&option=rebound=0")
    me.tap("way.solo")
    play([me])
    match = ht.Match.from_record(download(me, "results.download").read_bytes())
    assert match.options == {"rebound": 0, "feed_cards": 6}
    me.tap("results.review")
    me.reads("house.coach")
    me.sees(".chart")
