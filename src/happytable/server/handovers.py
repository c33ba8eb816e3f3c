"""Giving a device its past. It shows a number, which whoever is at the computer types in."""

import asyncio
import secrets
from collections.abc import Mapping
from dataclasses import dataclass

from aiohttp.web import Request as Http

from happytable.requests import handovers
from happytable.requests.devices import PastTable
from happytable.server.addresses import ServerAddress
from happytable.server.aliases import Aliases
from happytable.server.clock import now
from happytable.server.device_tables import ways_back
from happytable.server.limits import Buckets, Limits
from happytable.server.origins import address_of, from_the_computer
from happytable.server.past_devices import describe, last_used
from happytable.server.storage import Database
from happytable.table.codes import device_of, normalize_code
from happytable.table.plugin import Plugin
from happytable.table.protocol.refusals import Refusal

NUMBER_DIGITS = 4
MAX_ASKING = 1000
NUMBER_SECONDS = 600
"""How long a number works after its page was last heard from, since a tablet sleeps while it waits."""
COUNTED_SECONDS = 15


@dataclass
class _Asking:
    number: str
    heard_at: float
    tables: list[PastTable] | None = None
    """Set when it has been given a past."""
    told: bool = False


class Handovers:
    """Each of the requests is answered by the method of its name."""

    def __init__(
        self,
        plugins: Mapping[str, Plugin],
        database: Database,
        aliases: Aliases,
        server_address: ServerAddress,
        limits: Limits,
    ) -> None:
        self._plugins = plugins
        self._database = database
        self._aliases = aliases
        self._server_address = server_address
        self._new_numbers = Buckets(limits.asked_pasts)
        self._asking: dict[str, _Asking] = {}
        """By the token's own hash."""

    async def computer(self, http: Http, asked: handovers.AskedComputer) -> handovers.Computer:
        if not from_the_computer(http, asked.key, self._server_address):
            return handovers.Computer(here=False)
        waiting = (each for each in self._asking.values() if each.tables is None)
        return handovers.Computer(True, sum(now() - each.heard_at < COUNTED_SECONDS for each in waiting))

    async def ask_for_past(self, http: Http, asked: handovers.AskForPast) -> handovers.AskedForPast:
        """The page repeats it until it is answered. A page that asks afresh after that wants another past."""
        self._forget_the_silent()
        alias = device_of(asked.token)
        asking = self._asking.get(alias)
        if asking is None or (asking.told and asked.number != asking.number):
            asking = self._asking[alias] = _Asking(self._new_number(http), now())
        asking.heard_at, asking.told = now(), asking.tables is not None
        return handovers.AskedForPast(asking.number, asking.tables)

    async def past_devices(self, http: Http, asked: handovers.PastDevices) -> list[handovers.PastDevice]:
        """Neither the asking device nor the computer's own browser is among them."""
        alias = self._showing(http, asked.key, asked.number)
        present = self._aliases.resolve(alias), self._aliases.device_of(asked.token)
        devices = []
        for device, used in self._database.read(last_used).items():
            await asyncio.sleep(0)
            devices.append(self._database.read(describe, device, used, self._plugins))
        return [each for each in devices if each.people and each.id not in present]

    async def give_past(self, http: Http, asked: handovers.GivePast) -> None:
        alias = self._showing(http, asked.key, asked.number)
        if asked.device not in self._database.read(last_used):
            raise Refusal("not_now")
        asking = self._asking[alias]
        await self._aliases.add(alias, asked.device)
        asking.tables = self._database.read(ways_back, asked.device, self._plugins)

    def _showing(self, http: Http, key: str, typed: str) -> str:
        """The hash of the token whose page shows this number. Only the computer may ask."""
        if not from_the_computer(http, key, self._server_address):
            raise Refusal("computer_only")
        self._forget_the_silent()
        number = normalize_code(typed)
        for alias, asking in self._asking.items():
            if asking.number == number and asking.tables is None:
                return alias
        raise Refusal("no_such_number")

    def _new_number(self, http: Http) -> str:
        if len(self._asking) >= MAX_ASKING or not self._new_numbers.take(address_of(http), now()):
            raise Refusal("too_fast")
        taken = {each.number for each in self._asking.values()}
        while (number := f"{secrets.randbelow(10**NUMBER_DIGITS):0{NUMBER_DIGITS}}") in taken:
            pass
        return number

    def _forget_the_silent(self) -> None:
        since = now() - NUMBER_SECONDS
        self._asking = {alias: each for alias, each in self._asking.items() if each.heard_at > since}
