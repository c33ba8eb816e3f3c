"""A copy of the browser's token, in a cookie.

Safari deletes what a script has stored after seven days without a visit, but not a cookie that the server
has set. The cookie is sent to one route only, so no other request carries a secret in its headers.
"""

import re
from urllib.parse import SplitResult, quote, urlsplit

import msgspec
from aiohttp import web

from happytable.server.origins import without_default_port
from happytable.table.protocol.commands import Token

NAME = "happytable_token"
ROUTE = "api/token"
DAYS = 400
"""The longest that browsers allow."""
_VALUE = re.compile(rf"(?:^|;) *{NAME}=([^;]*)")


def token_in(request: web.Request) -> str | None:
    # `request.cookies` parses every cookie, which can hold up the event loop for 30 ms.
    found = _VALUE.findall(request.headers.get("Cookie", ""))
    try:
        token: str = msgspec.convert(found[-1] if found else None, Token)
    except (msgspec.ValidationError, UnicodeError):
        return None
    return token


def keep_token(token: str, request: web.Request, response: web.Response, public_url: str | None) -> None:
    route = _route_as_the_browser_sees_it(request, public_url)
    response.set_cookie(
        NAME,
        token,
        max_age=DAYS * 86400,
        path=quote(route.path, safe="/%!$&'()*+,=:@[]", errors="replace"),
        secure=route.scheme == "https",
        httponly=True,
        samesite="strict",
    )


def _route_as_the_browser_sees_it(request: web.Request, public_url: str | None) -> SplitResult:
    """A proxy may have stripped a sub-path and ended TLS, and the host's browser may not use it at all."""
    try:
        page = urlsplit(request.headers.get("referer") or request.headers.get("origin") or public_url or "")
    except ValueError:
        page = urlsplit("")
    if public_url and without_default_port(page.netloc) == without_default_port(
        (public := urlsplit(public_url)).netloc
    ):
        page = page._replace(path=public.path)
    arrived_at = request.path
    path = arrived_at if arrived_at != f"/{ROUTE}" else page.path.rpartition("/")[0] + arrived_at
    return page._replace(scheme=page.scheme or request.scheme, path=path)
