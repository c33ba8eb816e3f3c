"""Checking that another installation has the whole page."""

from happytable.server.static import WEB
from tests.support.wire import get


def missing_files(url):
    """Those of this checkout's that the server does not send, or sends changed."""
    return [path.name for path in WEB.iterdir() if get(url, path.name).content != path.read_bytes()]
