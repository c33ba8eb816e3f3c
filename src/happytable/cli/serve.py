"""`happytable serve`."""

import gc
import logging
import os
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from happytable.cli.mistakes import Mistake
from happytable.core.words import quote

if TYPE_CHECKING:
    from happytable.server.addresses import Site


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on; by default, all.")] = "0.0.0.0",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default 8088, or the next one free.")
    ] = None,
    data: Annotated[Path | None, typer.Option(help="The folder in which games are kept.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page here.")] = False,
    public_url: Annotated[
        str | None, typer.Option(help="The address for links and QR codes, behind a proxy or a tunnel.")
    ] = None,
) -> None:
    """Serve both games to this computer and its network."""
    from platformdirs import user_data_path

    from happytable.server import listening
    from happytable.server.addresses import Site
    from happytable.server.app import App, Tuning
    from happytable.server.storage import CannotOpen, Database
    from happytable.table.games.registry import PLUGINS

    logging.basicConfig(format="happytable: %(message)s")
    public_url = None if public_url is None else _read_public_url(public_url)
    folder = (data or user_data_path("happytable", appauthor=False)).expanduser()
    try:
        database = Database(folder)
    except CannotOpen as error:
        raise Mistake(str(error)) from None
    with closing(database):
        try:
            listener = listening.listen(host, port)
        except (OSError, ValueError, TypeError) as error:
            why = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
            raise Mistake(
                f"cannot listen on {host}{'' if port is None else f' port {port}'}: {why}"
            ) from None
        site = Site(host, listener.getsockname()[1], public_url)

        def ready() -> None:
            # What is loaded by now stays for good, and need not be looked through at every collection.
            gc.freeze()
            # Messages make no cycles, yet by default a burst of them sets off collection after collection.
            gc.set_threshold(50_000)
            _announce(site, folder)
            if not no_browser and _has_a_desktop():
                threading.Thread(target=webbrowser.open, args=[site.own_url()], daemon=True).start()

        with listener, suppress(KeyboardInterrupt):
            listening.Server(App(PLUGINS, database, site, Tuning()), ready).run([listener])
    print("Stopped. Games in progress will carry on when it is started again.")


def _read_public_url(given: str) -> str:
    try:
        parts = urlsplit(given)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or set(given) & set("?#{}@ ") or not given.isprintable() or len(given) > 200:
        raise Mistake(f"--public-url must be like https://example.org/games/, not {quote(given)}")
    return given.rstrip("/") + "/"


def _has_a_desktop() -> bool:
    """Without one, Python would start a text browser on top of the server's output."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))


def _announce(site: "Site", folder: Path) -> None:
    from happytable.cli.qr import print_qr
    from happytable.server.addresses import is_local, is_loopback

    url = site.urls()[0]
    host = urlsplit(url).hostname or ""
    print(f"Happy Table is open at {site.own_url()}\nGames are kept in {folder}")
    if not is_loopback(host):
        print(f"For phones{' on the same Wi-Fi' if is_local(host) else ''}: {url}")
        print_qr(url)
    print("Press Ctrl-C to stop.", flush=True)
