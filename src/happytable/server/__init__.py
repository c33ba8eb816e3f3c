"""The ASGI app, its sockets and its storage: all the I/O around the tables."""
