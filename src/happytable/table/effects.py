"""What one step of a table asks of its runner."""

import msgspec

from happytable.table.connections import Connection
from happytable.table.jobs import Job, Question
from happytable.table.log import Commit


class Effects(msgspec.Struct, gc=False):
    """They are carried out in this order, and nothing is sent until the commit is stored."""

    commit: Commit | None
    send: dict[Connection, bytes]
    """A JSON list of notices for each page."""
    close: tuple[Connection, ...]
    jobs: tuple[Job | Question, ...]
