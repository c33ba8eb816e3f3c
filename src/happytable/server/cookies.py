"""A copy of the browser's token, in a cookie.

Safari deletes what a script has stored after seven days without a visit, but not a cookie that the server
has set. The cookie is sent to one route only, so no other request carries a secret in its headers.
"""

from urllib.parse import SplitResult, quote, urlsplit

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from happytable.server.origins import site_of
from happytable.table.protocol.commands import Token

NAME = "happytable_token"
ROUTE = "api/token"
DAYS = 400
"""The longest that browsers allow."""


def token_in(request: Request) -> str | None:
    try:
        token: str = msgspec.convert(request.cookies.get(NAME), Token)
    except msgspec.ValidationError:
        return None
    return token


def keep_token(token: str, request: Request, response: Response, public_url: str | None) -> None:
    route = _route_as_the_browser_sees_it(request, public_url)
    response.set_cookie(
        NAME,
        token,
        max_age=DAYS * 86400,
        path=quote(route.path, safe="/%!$&'()*+,=:@[]"),
        secure=route.scheme == "https",
        httponly=True,
        samesite="strict",
    )


def _route_as_the_browser_sees_it(request: Request, public_url: str | None) -> SplitResult:
    """A proxy may have stripped a sub-path and ended TLS, and the host's browser may not use it at all."""
    try:
        page = urlsplit(request.headers.get("referer") or request.headers.get("origin") or public_url or "")
    except ValueError:
        page = urlsplit("")
    if public_url and site_of(page.netloc) == site_of((public := urlsplit(public_url)).netloc):
        page = page._replace(path=public.path)
    arrived_at: str = request.scope["path"]
    path = arrived_at if arrived_at != f"/{ROUTE}" else page.path.rpartition("/")[0] + arrived_at
    return page._replace(scheme=page.scheme or request.scope["scheme"], path=path)
