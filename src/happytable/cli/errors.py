"""How a command tells its user what went wrong."""


class UserError(Exception):
    """It is shown as one line on standard error with exit status 1, and never as a traceback."""
