"""A table's links and QR codes. They are made in a worker, since a QR code takes 10 ms or more."""

from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

import msgspec
import segno

from happytable.server.addresses import Site, is_local, is_loopback

MAX_BYTES = 300


class Invite(msgspec.Struct):
    page: str
    """The address at which the asking page was opened, less its query."""
    code: str

    def __post_init__(self) -> None:
        short = len(f"{self.page}{self.code}".encode()) < MAX_BYTES
        if not (short and self.code.isascii() and self.code.isalnum() and _host_of(self.page)):
            raise ValueError("that is no address of a table")


def invitations(asked: Invite, site: Site, client: str | None) -> list[dict[str, Any]]:
    """Best first. The computer's other addresses are told only to its own network."""
    host = _host_of(asked.page)
    if site.public_url:
        pages = site.urls()
    elif is_local(host) and client and is_local(client):
        pages = site.urls() if is_loopback(host) else list(dict.fromkeys([asked.page, *site.urls()]))
    else:
        pages = [asked.page]
    return [_invitation(page, asked.code) for page in pages]


@lru_cache(maxsize=256)
def _invitation(page: str, code: str) -> dict[str, Any]:
    # LINE opens a link with this parameter in the phone's own browser, where the seat is remembered.
    url, host = f"{page}?t={code}&openExternalBrowser=1", _host_of(page)
    reach = "this_computer" if is_loopback(host) else "same_wifi" if is_local(host) else "anywhere"
    rows = ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
    return {"page": page, "url": url, "reach": reach, "qr": rows}


def _host_of(page: str) -> str:
    return urlsplit(page).hostname or ""
