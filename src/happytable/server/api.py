"""What the page asks for over HTTP. Like the socket's messages, these routes are private to it."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from happytable.classroom.class_list import read_class_list
from happytable.classroom.commands import Key
from happytable.practice.requests import Wanted
from happytable.server import cookies
from happytable.server.addresses import Site
from happytable.server.classes import Classes
from happytable.server.clock import now
from happytable.server.exercises import set_exercise
from happytable.server.invitations import Invite, invitations
from happytable.server.limits import Buckets, Limits
from happytable.server.origins import address_of
from happytable.server.queues import FairQueue
from happytable.server.replaying import open_replay
from happytable.server.responses import PRIVATE, Body, encoded, endpoint, json_response, read_body, read_json
from happytable.server.reviews import Reviews
from happytable.server.storage import Database
from happytable.server.tables import Tables
from happytable.server.workers import WorkerPool
from happytable.table.codes import device_of, tidy_code
from happytable.table.options import AskedOptions, checked_options
from happytable.table.pads import AskedPad, answer_pad
from happytable.table.protocol.commands import Token
from happytable.table.protocol.refusals import Refusal
from happytable.table.retries import Retry

GAMES_PER_PAGE = 50
MAX_RETRY_BYTES = 64 * 1024
"""It is read on the event loop. The longest game, without its races, is under half of this."""


class _Mine(msgspec.Struct):
    """A token goes in a body, never in an address, which proxies log."""

    token: Token
    game: str = ""


class _NewTable(_Mine):
    retry: Retry | None = None


class _NewClass(msgspec.Struct):
    token: Token
    game: str
    key: Key


class _MyGames(msgspec.Struct):
    token: Token
    after: str | None = None


class _MySeats(msgspec.Struct):
    token: Token
    codes: Annotated[list[str], msgspec.Meta(max_length=4)]


class _MyToken(msgspec.Struct):
    token: Token | None = None
    replaces: Token | None = None


class Api:
    def __init__(
        self,
        tables: Tables,
        classes: Classes,
        database: Database,
        workers: WorkerPool,
        reviews: Reviews,
        site: Site,
        limits: Limits,
    ) -> None:
        self._tables = tables
        self._classes = classes
        self._database = database
        self._workers = workers
        self._queue = FairQueue(workers.count)
        self._limits = limits
        self._reviews = reviews
        self._site = site
        self._new_tables = Buckets(limits.new_tables)
        self._new_classes = Buckets(limits.new_classes)
        self._class_lists = Buckets(limits.class_lists)
        self._replays = Buckets(limits.replays)
        self._replacements = Buckets(limits.replaced_tokens)
        plugins = tables.plugins.items()
        self._plugin_classes = {name: type(plugin) for name, plugin in plugins}
        lessons = {name: write() for _, plugin in plugins for name, write in plugin.lessons().items()}
        self._lessons = {name: encoded(lesson) for name, lesson in lessons.items() if lesson}

    def routes(self) -> list[Route]:
        routes = [
            ("POST", "tables", self._new_table),
            ("POST", "classes", self._new_class),
            ("POST", "class-lists", self._class_list),
            ("POST", "invitations", self._invitations),
            ("POST", "seats", self._my_seats),
            ("POST", "token", self._token),
            ("POST", "games", self._my_games),
            ("POST", "games/forget", self._forget),
            ("GET", "games/{id}", self._download),
            ("POST", "replays", self._replay),
            ("GET", "reviews/{key}", self._review),
            ("GET", "lessons/{name}", self._lesson),
            ("POST", "practice", self._practice),
            ("POST", "options", self._options),
            ("POST", "pad", self._pad),
        ]
        return [
            Route(f"/api/{path}", endpoint(handle, self._site.public_url), methods=[method])
            for method, path, handle in routes
        ]

    async def _read(self, request: Request, kind: type[Body]) -> Body:
        return await read_json(request, kind, self._limits.message_bytes)

    async def _in_a_worker(self, request: Request, function: Callable[..., Any], *arguments: Any) -> Any:
        """The page tries again when it is told that the server is busy."""
        # A line for each kind of work, so that an invitation does not wait for its own school's replays.
        line = f"{address_of(request.scope)} {function.__name__}"
        try:
            async with (
                asyncio.timeout(self._limits.queue_seconds) as queueing,
                self._queue.turn(line),
            ):
                queueing.reschedule(None)
                result = await self._workers.run(function, *arguments)
        except TimeoutError:
            result = None
        if result is None:
            raise Refusal("busy")
        return result

    async def _new_table(self, request: Request) -> Any:
        asked = await read_json(request, _NewTable, MAX_RETRY_BYTES)
        if asked.game not in self._tables.plugins:
            raise Refusal("no_such_game")
        if not self._new_tables.take(address_of(request.scope), now()):
            raise Refusal("too_many_tables")
        return {"code": self._tables.create(asked.game, device_of(asked.token), asked.retry)}

    async def _new_class(self, request: Request) -> Any:
        asked = await self._read(request, _NewClass)
        if asked.game not in self._tables.plugins:
            raise Refusal("no_such_game")
        if not self._new_classes.take(address_of(request.scope), now()):
            raise Refusal("too_many_tables")
        return {"code": self._classes.create(asked.game, device_of(asked.token), asked.key)}

    async def _class_list(self, request: Request) -> Any:
        """It only reads the file. Nothing is kept until the teacher has seen what was found."""
        if not self._class_lists.take(address_of(request.scope), now()):
            raise Refusal("too_fast")
        file = await read_body(request, self._limits.upload_bytes)
        return await self._in_a_worker(request, read_class_list, file)

    async def _invitations(self, request: Request) -> Any:
        asked, client = await self._read(request, Invite), request.client and request.client.host
        return await self._in_a_worker(request, invitations, asked, self._site, client)

    async def _my_seats(self, request: Request) -> Any:
        asked = await self._read(request, _MySeats)
        device = device_of(asked.token)
        games = {code: self._tables.game_under_way(tidy_code(code), device) for code in asked.codes}
        return {"playing": {code: game for code, game in games.items() if game}}

    async def _token(self, request: Request) -> Any:
        asked = await self._read(request, _MyToken)
        if asked.token is None:
            return {"token": cookies.token_in(request)}
        if asked.replaces is not None:
            if not self._replacements.take(address_of(request.scope), now()):
                raise Refusal("too_fast")
            for _ in self._database.copy_games(device_of(asked.replaces), device_of(asked.token)):
                await asyncio.sleep(0)
        response = json_response(request, {"token": asked.token})
        cookies.keep_token(asked.token, request, response, self._site.public_url)
        return response

    async def _my_games(self, request: Request) -> Any:
        asked = await self._read(request, _MyGames)
        games = self._database.games_of(device_of(asked.token), GAMES_PER_PAGE + 1, asked.after)
        if games is None:
            raise Refusal("no_such_game")
        return {"games": games[:GAMES_PER_PAGE], "more": len(games) > GAMES_PER_PAGE}

    async def _forget(self, request: Request) -> Any:
        asked = await self._read(request, _Mine)
        self._database.forget(device_of(asked.token), asked.game)
        return {}

    async def _download(self, request: Request) -> Any:
        """Only finished games are stored under an id."""
        record = self._database.record(request.path_params["id"])
        if record is None:
            raise Refusal("no_such_game")
        attachment = f'attachment; filename="happytable-{request.path_params["id"][:8]}.json"'
        return Response(record, 200, {**PRIVATE, "Content-Disposition": attachment}, "application/json")

    async def _replay(self, request: Request) -> Any:
        if not self._replays.take(address := address_of(request.scope), now()):
            raise Refusal("too_fast")
        record = await read_body(request, self._limits.upload_bytes)
        key = self._reviews.key_for(record)
        opened = await self._in_a_worker(request, open_replay, record, self._plugin_classes, key)
        if isinstance(opened, str):
            raise Refusal("bad_record", why=opened)
        if opened.reviewer and key:
            self._reviews.begin(key, opened.reviewer, record, address)
        return opened.answer

    async def _review(self, request: Request) -> Any:
        return await self._reviews.poll(request.path_params["key"], address_of(request.scope))

    async def _lesson(self, request: Request) -> Any:
        if request.path_params["name"] not in self._lessons:
            raise Refusal("no_such_game")
        return self._lessons[request.path_params["name"]]

    async def _options(self, request: Request) -> Any:
        asked = await self._read(request, AskedOptions)
        if asked.game not in self._tables.plugins:
            raise Refusal("no_such_game")
        return checked_options(self._tables.plugins[asked.game].rules, asked.options)

    async def _pad(self, request: Request) -> Any:
        return answer_pad(self._tables.plugins, await self._read(request, AskedPad))

    async def _practice(self, request: Request) -> Any:
        wanted = await self._read(request, Wanted)
        plugin = self._tables.plugins.get(wanted.game)
        setter = plugin.practice() if plugin else None
        if not (exercise := setter and await self._in_a_worker(request, set_exercise, setter, wanted)):
            raise Refusal("no_such_exercise")
        return exercise
