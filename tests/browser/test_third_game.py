"""A new game plays in the page, given only a folder of its own and a line in games/index.ts."""

import shutil

from playwright.sync_api import expect

from happytable.server.static import StaticFiles
from tests.support import pebbles
from tests.support.laid import TOKEN
from tests.support.page import changed_copy
from tests.support.person import play
from tests.support.served import Served
from tests.support.wire import new_table


def test_from_the_lobby_to_the_results(tmp_path, person, monkeypatch):
    from page_builder import for_the_server
    from site_builder.archives import write_folder

    listed = 'import { game as pebbles } from "./pebbles/index";\n'
    root = changed_copy(
        tmp_path, {"games/index.ts": lambda text: listed + text.replace("market };", "market, pebbles };")}
    )
    shutil.copytree(pebbles.__path__[0], root / "page" / "games" / "pebbles")
    write_folder(tmp_path / "built", for_the_server(root))
    monkeypatch.setattr("happytable.server.static.WEB", tmp_path / "built")
    monkeypatch.setattr("tests.support.served._static_files", StaticFiles)
    me = person(token=TOKEN)
    with Served(tmp_path, plugins=pebbles.PLUGINS) as server:
        me.page.goto(f"{server.url}?t={new_table(server.url, 'pebbles', TOKEN)}")
        me.sit("Ada")
        me.start()
        assert play([me])[0] >= 2
        expect(me.page.locator(".total")).to_have_text(["1 point", "0 points", "0 points"])
        me.page.goto("about:blank")
