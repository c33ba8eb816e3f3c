"""HTTP, sockets and storage: all the I/O around the tables."""
