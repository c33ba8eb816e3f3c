"""The games and their built-in bots, by name."""

from happytable.core.game import Game
from happytable.core.types import Bot
from happytable.core.words import read_int, read_word
from happytable.games.market.game import MARKET
from happytable.games.turkey.game import TURKEY

GAMES = {game.name: game for game in (TURKEY, MARKET)}


def find_game(name: object) -> Game:
    return GAMES[read_word(name, list(GAMES), "game")]


def make_bot(game: str, level: str, seed: int | None = None) -> Bot:
    """A built-in bot: "random", "easy", "normal" or "expert". One bot may play several seats."""
    rules = find_game(game)
    level = read_word(level, list(rules.bots), "a bot's level")
    return rules.make_bot(level, None if seed is None else read_int(seed, "seed"))
