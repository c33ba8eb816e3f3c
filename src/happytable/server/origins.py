"""Where a request or a socket comes from."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import Scope

from happytable.server.limits import household


def address_of(scope: Scope) -> str:
    return household(scope["client"][0]) if scope.get("client") else ""


def from_our_page(scope: Scope, public_url: str | None) -> bool:
    """Browsers always name the page's origin; other programs have no visitor to impersonate."""
    headers = Headers(scope=scope)
    if "origin" not in headers:
        return True
    ours = [headers.get("host", ""), urlsplit(public_url or "").netloc]
    return _site(headers["origin"].partition("://")[2]) in {_site(each) for each in ours if each}


def _site(netloc: str) -> str:
    return netloc.lower().removesuffix(":443").removesuffix(":80")
