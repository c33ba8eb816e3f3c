"""The library's errors. Each message is one line that a user can act on."""


class IllegalMove(ValueError):
    """A move that the rules refuse now. The match is unchanged."""


class MalformedMove(IllegalMove):
    """Something that is no move of this game in any position."""


class BadRecord(ValueError):
    """A record that cannot be read, or a game that could not have been played."""
