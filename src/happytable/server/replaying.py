"""Turning an uploaded record into the answer that the replay page gets. It runs in a worker."""

from collections.abc import Mapping
from typing import NamedTuple

from happytable.core.errors import BadRecord
from happytable.server.responses import Encoded, encoded
from happytable.table.plugin import Plugin
from happytable.table.replays import read_replay


class Opened(NamedTuple):
    reviewer: str | None
    answer: Encoded


def open_replay(record: bytes, plugins: Mapping[str, type[Plugin]], review_key: str | None) -> Opened | str:
    """A string says what is wrong with the record. The plug-ins come as classes, which can be pickled."""
    try:
        replay = read_replay(record, plugins)
    except BadRecord as error:
        return str(error)
    reviewer = plugins[replay.game].reviewer
    answer = {"replay": replay, "review": reviewer and review_key, "has_coach": reviewer is not None}
    return Opened(reviewer, encoded(answer))
