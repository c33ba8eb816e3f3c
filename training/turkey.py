"""Train turkey's network by self-play: `python -m training.turkey [GENERATIONS]`.

Each seat is either a searcher, which looks one round ahead with the network so far, or a style drawn from
the family in opponent_model.py. The built-in bots take no part.
"""

import sys

import numpy as np

from happytable.games.turkey.batch import DIET, PICK, Batch, random_diets
from happytable.games.turkey.bots import opponent_model, win_chances
from happytable.games.turkey.pieces import Options
from happytable.support.arrays import Array
from happytable.support.network import Network
from training.learner import TRACE, Learner, learning_rate

GAMES = 512
GUESSES = 3
"""How many sets of rivals' picks a searcher tries its own against."""


def play(players: int, network: Network, rng: np.random.Generator) -> tuple[tuple[Array, Array], float]:
    """One batch of games: its lesson, and how a lone searcher fared."""
    options = Options(rng.random() < 0.2, "heaviest" if rng.random() < 0.2 else "nearest")
    batch = Batch(players, options, GAMES)
    batch.shuffle_and_start(np.arange(GAMES), rng)
    searching, styles = _seat_players(players, rng)
    rounds = []
    while len(games := batch.in_phase(DIET)):
        rounds.append((games, win_chances.features(batch.select(games), searching[:, games])))
        batch.name_diet(games, random_diets(batch, games, rng))
        if len(games := batch.in_phase(PICK)):
            batch.pick(
                games, _picks(batch.select(games), searching[:, games], styles[:, games], network, rng)
            )
            opponent_model.eat_for_points(batch)
    target = batch.result(np.arange(GAMES))[2]
    lone_share = target[searching & (searching.sum(axis=0) == 1)].mean()
    targets = []
    for games, features in reversed(rounds):
        targets.append(target[:, games])
        target[:, games] = TRACE * target[:, games] + (1 - TRACE) * network.chances(features)
    seen = np.concatenate([features for _, features in reversed(rounds)], axis=1)
    return (seen, np.concatenate(targets, axis=1)), float(lone_share)


def _seat_players(players: int, rng: np.random.Generator) -> tuple[Array, Array]:
    searchers = rng.choice([0, 1, 2, players], GAMES, p=[0.1, 0.55, 0.15, 0.2])
    searching = rng.permuted(np.arange(players)[:, None] < searchers, axis=0)
    styles = opponent_model.draw_styles(players * GAMES, rng).reshape(players, GAMES, -1)
    alike = (searchers == 0) | (rng.random(GAMES) < opponent_model.ALIKE)
    styles[:, alike] = styles[0, alike]
    return searching, styles


def _picks(
    batch: Batch, searching: Array, styles: Array, network: Network, rng: np.random.Generator
) -> Array:
    liking = opponent_model.liking(batch, styles)
    picks: Array = (liking + rng.gumbel(size=liking.shape)).argmax(axis=-1)
    seats, games = np.nonzero(searching)
    # A searcher has only a blurred idea of the others' styles.
    blurred = np.maximum(liking - liking.max(axis=-1, keepdims=True), -3)[:, games, None]
    guesses = (blurred + rng.gumbel(size=(batch.players, len(games), GUESSES, opponent_model.PICKS))).argmax(
        axis=-1
    )
    tried = np.repeat(guesses[..., None], opponent_model.PICKS, axis=-1)
    tried[seats, np.arange(len(games))] = np.arange(opponent_model.PICKS)
    copies = np.repeat(games, GUESSES * opponent_model.PICKS)
    trial = batch.select(copies)
    trial.pick(np.arange(trial.size), tried.reshape(batch.players, -1))
    opponent_model.eat_for_points(trial)
    chances = win_chances.chances(trial, searching[:, copies], network).reshape(tried.shape)
    picks[seats, games] = chances[seats, np.arange(len(games))].mean(axis=1).argmax(axis=-1)
    return picks


def main(generations: int = 900) -> None:
    rng = np.random.default_rng(1)
    learner = Learner(win_chances.features(Batch(3, Options(), 1), np.zeros((3, 1))).shape[-1], rng)
    for generation in range(generations):
        lessons, shares = zip(*(play(players, learner.network, rng) for players in (3, 4, 5)), strict=True)
        learner.learn(list(lessons), learning_rate(generation / generations))
        learner.save("turkey")
        print(
            generation, "a lone searcher of 3, 4, 5 wins", *(f"{share:.2f}" for share in shares), flush=True
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
