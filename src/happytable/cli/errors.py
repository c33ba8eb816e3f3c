"""How a command tells its user what went wrong."""


class UserError(Exception):
    """A user's mistake: one line on standard error and exit status 1, never a traceback."""
