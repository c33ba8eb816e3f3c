"""Where a request or a socket comes from."""

import os
from contextlib import suppress
from ipaddress import IPv4Network
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import Scope

from happytable.server.limits import client_key


def trusted_proxies() -> list[str]:
    """Whose X-Forwarded-For is believed. A listener on `::` sees an IPv4 peer as ::ffff:a.b.c.d."""
    proxies = [each.strip() for each in os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1").split(",")]
    for proxy in proxies.copy():
        with suppress(ValueError):
            network = IPv4Network(proxy)
            proxies.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return proxies


def address_of(scope: Scope) -> str:
    return client_key(scope["client"][0]) if scope.get("client") else ""


def from_our_page(scope: Scope, public_url: str | None) -> bool:
    """Browsers always name the page's origin; other programs have no visitor to impersonate."""
    headers = Headers(scope=scope)
    if "origin" not in headers:
        return True
    ours = [headers.get("host", ""), urlsplit(public_url or "").netloc]
    return site_of(headers["origin"].partition("://")[2]) in {site_of(each) for each in ours if each}


def site_of(netloc: str) -> str:
    return netloc.lower().removesuffix(":443").removesuffix(":80")
