"""A teacher's requests. They are apart from the rest, since the pocket edition has no classroom."""

import msgspec

from happytable.classroom.class_list import ClassList, read_class_list
from happytable.classroom.commands import Key
from happytable.requests.devices import Opened
from happytable.requests.request import MAX_UPLOAD_BYTES, Plugins, Request
from happytable.table.protocol.commands import Token


class NewClass(msgspec.Struct):
    token: Token
    game: str
    key: Key


def class_list(plugins: Plugins, file: bytes) -> ClassList:
    """It only reads the file. Nothing is kept until the teacher has seen what was found."""
    return read_class_list(file)


CLASS_REQUESTS = (
    Request("new_class", NewClass, Opened),
    Request("class_list", bytes, ClassList, class_list, slow=True, max_bytes=MAX_UPLOAD_BYTES),
)
