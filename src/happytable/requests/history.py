"""A device's history: the people that it remembers and their progress, as items that the server only keeps.

The page merges two copies (see page/editions/server/sync.ts), so a change is stored only if it was made to
the revision that the server has.
"""

from typing import Annotated

import msgspec

from happytable.table.protocol.commands import Token

MAX_CHANGES = 400
MAX_ITEM_BYTES = 48 * 1024
"""A run of 400 items fits."""
MAX_SYNC_BYTES = 192 * 1024

_ID = "[A-Za-z0-9_-]{0,64}"
Key = Annotated[str, msgspec.Meta(pattern=rf"\A(person\.{_ID}|run\.{_ID}\.{_ID}|usual|learner|lastTime)\Z")]
Value = Annotated[str, msgspec.Meta(max_length=MAX_ITEM_BYTES)]


class SyncHistory(msgspec.Struct):
    token: Token
    revision: str | None
    """The last one that the page has merged, if any."""
    changes: Annotated[dict[Key, Value | None], msgspec.Meta(max_length=MAX_CHANGES)]
    """Each is JSON, or None to delete the item."""


class Synced(msgspec.Struct):
    revision: str
    """Empty if the device has never stored anything."""
    items: dict[str, str | None] | None = None
    """All that the server has, if the page's revision was another. The changes were then not stored.

    A deleted item is None, so that a browser which still has it does not send it back.
    """
