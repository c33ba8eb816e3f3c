"""Requests about one device's tables and games. A token goes in a body, since proxies log addresses."""

from typing import Annotated, Literal
from urllib.parse import urlsplit

import msgspec

from happytable.core.types import Result
from happytable.requests.glances import Glance
from happytable.table.protocol.commands import Token
from happytable.table.retries import Retry

GAMES_PER_PAGE = 50
MAX_TABLES_ASKED = 4
MAX_INVITATION_BYTES = 300
MAX_RETRY_BYTES = 64 * 1024
"""It is read on the event loop. The longest game, without its races, is under half of this."""


class NewTable(msgspec.Struct):
    token: Token
    game: str
    retry: Retry | None = None


class Opened(msgspec.Struct):
    code: str


class Invite(msgspec.Struct):
    page: str
    """The address at which the asking page was opened, less its query."""
    code: str

    def __post_init__(self) -> None:
        short = len(f"{self.page}{self.code}".encode()) < MAX_INVITATION_BYTES
        if not (short and self.code.isascii() and self.code.isalnum() and urlsplit(self.page).hostname):
            raise ValueError("that is no address of a table")


Reach = Literal["this_computer", "same_wifi", "anywhere"]


class Invitation(msgspec.Struct):
    page: str
    url: str
    reach: Reach
    qr: list[str]
    """A row of ones and zeros for each row of the code."""


class MySeats(msgspec.Struct):
    token: Token
    codes: Annotated[list[str], msgspec.Meta(max_length=MAX_TABLES_ASKED)]
    stored: bool = False
    """Whether to read the tables that are not in memory. They cannot change, so once is enough."""


class Playing(msgspec.Struct):
    playing: dict[str, str]
    """By table, the id of each game under way in which the device is the host or has a seat."""
    tables: dict[str, Glance | None]
    """Those that were looked at. One that is not the device's is None, whether or not it exists."""


class MyToken(msgspec.Struct):
    token: Token | None = None
    """To keep in a cookie. Without it, the answer is the token that the cookie has."""
    replaces: Token | None = None
    """An earlier token. Its games are copied to this one, and its history, which the page has, is deleted."""


class PastTable(msgspec.Struct):
    code: str
    game: str
    game_id: str | None


class KeptToken(msgspec.Struct, omit_defaults=True):
    token: str | None
    revision: str = ""
    """Of the device's history, which a page that has this revision need not ask for."""
    tables: list[PastTable] = []
    """For a page that has just come by the token, and so does not know them."""


class MyGames(msgspec.Struct):
    token: Token
    after: str | None = None
    """The last game of the page before."""


class FinishedGame(msgspec.Struct):
    id: str
    ended: float
    seat: int | None
    game: str
    players: list[str]
    result: Result


class GamesPage(msgspec.Struct):
    games: list[FinishedGame]
    more: bool


class MyGame(msgspec.Struct):
    token: Token
    game: str


class GameId(msgspec.Struct):
    id: str
