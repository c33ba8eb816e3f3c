"""What one step of a table asks of its runner."""

import msgspec

from happytable.table.connections import Connection
from happytable.table.jobs import Job
from happytable.table.log import Commit
from happytable.table.protocol.notices import Notice


class Effects(msgspec.Struct, gc=False):
    """They are carried out in this order, and nothing is sent until the commit is stored."""

    commit: Commit | None
    send: dict[Connection, list[Notice]]
    close: tuple[Connection, ...]
    jobs: tuple[Job, ...]
