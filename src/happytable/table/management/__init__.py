"""All that a live table does apart from playing: permissions, lobby commands and keeping the score."""
