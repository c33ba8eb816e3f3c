"""The event loop that the server runs on. uvloop is the quicker, but it has no build for Windows."""

import sys

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

__all__ = ["new_event_loop"]
