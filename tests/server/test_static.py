"""The page's files as they are sent."""

import re

from happytable.server.static import WEB
from tests.support.wire import get, post


def test_the_page_is_asked_for_each_time_and_its_files_only_once(served):
    page = get(served.url)
    assert page.headers["cache-control"] == "no-cache"
    names = re.findall(r'(?:src|href)="([\w-]+\.(?:js|css))"', page.text)
    assert len(names) >= 2
    for name in names:
        file = get(served.url, name)
        assert (file.content, file.headers["content-encoding"]) == ((WEB / name).read_bytes(), "gzip")
        assert "immutable" in file.headers["cache-control"]


def test_a_page_of_an_earlier_release_is_told_to_reload(served):
    assert post(served.url, "tables", {"game": "turkey"}).json()["code"] == "outdated"
