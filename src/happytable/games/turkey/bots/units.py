"""How large points and fat tokens are under house rules, so that bots can weigh them on one scale."""

from happytable.games.turkey.pieces import BOX, Options


def point_unit(options: Options) -> float:
    """How many of this game's points are worth one of the box's."""
    return (max(options.set_points) or 1) / max(BOX.set_points)


def token_unit(options: Options) -> float:
    """Likewise for fat tokens."""
    return (max(options.fines) or options.rebound or 1) / max(BOX.fines)
