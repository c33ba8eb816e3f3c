"""The bots that are measured: a game's own levels, and the greedy baseline, which no table offers."""

from happytable.registry import GAMES


def bot_path(game: str, level: str) -> str:
    return {**GAMES[game].bots, "greedy": f"happytable.games.{game}.bots.greedy:Greedy"}[level]
