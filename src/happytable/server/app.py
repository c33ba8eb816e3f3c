"""The server, put together: an ASGI app for HTTP, and admission for sockets."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random, SystemRandom
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from happytable.server.addresses import Site
from happytable.server.admission import Admission
from happytable.server.api import Api
from happytable.server.classes import Classes
from happytable.server.clock import LoopClock
from happytable.server.commits import SharedCommits
from happytable.server.file_limits import within_open_files
from happytable.server.limits import Limits
from happytable.server.own_bots import OwnBot, OwnBots
from happytable.server.reviews import Reviews
from happytable.server.static import StaticFiles
from happytable.server.storage import Database
from happytable.server.tables import Tables
from happytable.server.workers import WorkerPool
from happytable.support.processes import cores
from happytable.table.plugin import Plugin
from happytable.table.runner import Environment
from happytable.table.timing import Timing

logger = logging.getLogger("happytable")
_SWEEP_SECONDS = 3600


@dataclass(frozen=True)
class Tuning:
    """What tests and benchmarks change."""

    limits: Limits = field(default_factory=Limits)
    timing: Timing = field(default_factory=Timing)
    rng: Random = field(default_factory=SystemRandom)


class App:
    def __init__(
        self,
        plugins: Mapping[str, Plugin],
        database: Database,
        site: Site,
        tuning: Tuning,
        own_bots: Mapping[str, OwnBot] | None = None,
    ) -> None:
        prefix = urlsplit(site.public_url or "").path.rstrip("/")
        files = StaticFiles(prefix)
        limits = self.limits = within_open_files(tuning.limits)
        _warm_up(plugins)
        # Separate, so that a review, which takes seconds, keeps neither a bot nor a page waiting.
        bots, pages, coaches = self._workers = (
            WorkerPool(max(1, min(cores() - 1, 8))),
            WorkerPool(max(1, min(cores() // 4, 2)), niceness=0, or_a_thread=True),
            WorkerPool(max(1, min(cores() // 4, 4))),
        )
        environment = Environment(
            plugins,
            SharedCommits(database),
            LoopClock(),
            bots,
            tuning.timing,
            tuning.rng,
            files.build,
            limits.idle_seconds,
            own_bots=OwnBots(own_bots or {}),
        )
        self.tables = Tables(database, environment, limits)
        self.classes = Classes(database, environment, limits)
        self.admission = Admission(self.tables, self.classes, limits, site.public_url)
        self._reviews = Reviews(coaches, limits)
        api = Api(self.tables, self.classes, database, pages, self._reviews, site, limits)
        named = [Route("/healthz", _health), *api.routes()]
        routes = named.copy()
        # A proxy may strip the sub-path or pass it on, and it may be the name of one of the page's folders.
        if prefix:
            routes += [Route(prefix + route.path, route.endpoint, methods=route.methods) for route in named]
            routes.append(Route(prefix, RedirectResponse(f"{prefix}/")))
        routes.append(Route("/{path:path}", files.serve))
        self.http = Starlette(routes=routes, lifespan=self._lifespan)

    @asynccontextmanager
    async def _lifespan(self, app: Starlette) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(self._sweep_for_ever())
        yield
        sweeping.cancel()
        self._reviews.close()
        self.admission.abort_all()
        for workers in self._workers:
            workers.close()

    async def _sweep_for_ever(self) -> None:
        while True:
            try:
                await self.tables.sweep()
                await self.classes.sweep()
            except sqlite3.Error as error:
                logger.error("cannot delete old tables or classes: %s", error)
            await asyncio.sleep(_SWEEP_SECONDS)


def _warm_up(plugins: Mapping[str, Plugin]) -> None:
    """In mid-game, an import would hold up every table, and fail this one if no file could be opened."""
    for plugin in plugins.values():
        plugin.lesson()
        plugin.childrens_lesson()
        for level in plugin.rules.bots.keys() - {"expert"}:
            plugin.rules.make_bot(level, 0)


async def _health(request: Request) -> Response:
    return PlainTextResponse("ok")
