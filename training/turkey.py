"""Train turkey's network by self-play: `python -m training.turkey [GENERATIONS] [--house]`.

Each seat is either a searcher, which looks one round ahead with the network so far, or a style drawn from
the family in opponent_model.py. The built-in bots take no part.
"""

import numpy as np
from msgspec.structs import replace

from happytable.games.turkey.batch import DIET, PICK, Batch, random_diets
from happytable.games.turkey.bots import opponent_model, win_chances
from happytable.games.turkey.pieces import BOX, Options
from happytable.support.arrays import Array
from happytable.support.network import Network, Training
from training.learner import TRACE, experts_learner, learning_rate, read_arguments

GAMES = 512
"""In a generation, at each number of players."""
HOUSES = 8
"""For house rules, those games are split between this many sets of rules."""
GUESSES = 3
"""How many sets of rivals' picks a searcher tries its own against."""


def training_data(
    players: int, network: Network, rng: np.random.Generator
) -> tuple[tuple[Array, Array], float]:
    """A generation's games at one number of players: their examples, and a lone searcher's share of wins."""
    batches = HOUSES if network.training == "house" else 1
    played = [
        _play(Batch(players, draw_options(network.training, rng), GAMES // batches), network, rng)
        for _ in range(batches)
    ]
    seen, targets, shares = zip(*played, strict=True)
    return (np.concatenate(seen, axis=1), np.concatenate(targets, axis=1)), float(np.mean(shares))


def draw_options(training: Training, rng: np.random.Generator) -> Options:
    options = Options(rng.random() < 0.2, "heaviest" if rng.random() < 0.2 else "nearest")
    if training == "box":
        return options
    drawn = {
        "coops": rng.integers(3, 6),
        "inspection_at": rng.integers(2, 5),
        "fines": _draw_fines(rng),
        "rebound": rng.integers(6),
        "set_points": _draw_set_points(rng),
        "feed_cards": rng.integers(6, 15),
    }
    # Families change a rule or two, and designers try everything.
    changing = rng.choice([0.3, 0.6, 1.0])
    changes = {name: value.tolist() for name, value in drawn.items() if rng.random() < changing}
    return replace(options, **{k: tuple(v) if isinstance(v, list) else v for k, v in changes.items()})


def _draw_fines(rng: np.random.Generator) -> Array:
    fines = rng.integers(6, size=rng.integers(1, 4)) * (rng.random() > 0.08)
    return -np.sort(-fines) if rng.random() < 0.6 else fines


def _draw_set_points(rng: np.random.Generator) -> Array:
    any_five = rng.integers(rng.choice([6, 30, 100]), size=5)
    kinds = [
        np.cumsum(np.maximum(np.diff((0, *BOX.set_points)) + rng.integers(-2, 3, size=5), 0)),
        np.array([*BOX.set_points[:4], rng.integers(10, 100)]),
        np.sort(any_five),
        any_five,
        any_five * (rng.random(5) < 0.35),
    ]
    points: Array = kinds[rng.integers(len(kinds))]
    return points


def _play(batch: Batch, network: Network, rng: np.random.Generator) -> tuple[Array, Array, float]:
    batch.shuffle_and_start(np.arange(batch.size), rng)
    searching, styles = _seat_players(batch.players, batch.size, rng)
    rounds = []
    while len(games := batch.in_phase(DIET)):
        rounds.append(
            (games, win_chances.features(batch.select(games), searching[:, games], network.training))
        )
        batch.name_diet(games, random_diets(batch, games, rng))
        if len(games := batch.in_phase(PICK)):
            batch.pick(
                games, _picks(batch.select(games), searching[:, games], styles[:, games], network, rng)
            )
            opponent_model.eat_for_points(batch)
    target = batch.result(np.arange(batch.size))[2]
    lone_share = target[searching & (searching.sum(axis=0) == 1)].mean()
    targets = []
    for games, features in reversed(rounds):
        targets.append(target[:, games])
        target[:, games] = TRACE * target[:, games] + (1 - TRACE) * network.chances(features)
    seen = np.concatenate([features for _, features in reversed(rounds)], axis=1)
    return seen, np.concatenate(targets, axis=1), float(lone_share)


def _seat_players(players: int, games: int, rng: np.random.Generator) -> tuple[Array, Array]:
    searchers = rng.choice([0, 1, 2, players], games, p=[0.1, 0.55, 0.15, 0.2])
    searching = rng.permuted(np.arange(players)[:, None] < searchers, axis=0)
    styles = opponent_model.draw_styles(players * games, rng).reshape(players, games, -1)
    alike = (searchers == 0) | (rng.random(games) < 0.5)
    styles[:, alike] = styles[0, alike]
    return searching, styles


def _picks(
    batch: Batch, searching: Array, styles: Array, network: Network, rng: np.random.Generator
) -> Array:
    log_odds = opponent_model.log_odds(batch, styles)
    picks: Array = (log_odds + rng.gumbel(size=log_odds.shape)).argmax(axis=-1)
    seats, games = np.nonzero(searching)
    # A searcher has only a blurred idea of the others' styles.
    blurred = np.maximum(log_odds - log_odds.max(axis=-1, keepdims=True), -3)[:, games, None]
    guesses = (blurred + rng.gumbel(size=(batch.players, len(games), GUESSES, batch.pick_count))).argmax(
        axis=-1
    )
    tried = np.repeat(guesses[..., None], batch.pick_count, axis=-1)
    tried[seats, np.arange(len(games))] = np.arange(batch.pick_count)
    copies = np.repeat(games, GUESSES * batch.pick_count)
    trial = batch.select(copies)
    trial.pick(np.arange(trial.size), tried.reshape(batch.players, -1))
    opponent_model.eat_for_points(trial)
    chances = win_chances.chances(trial, searching[:, copies], network).reshape(tried.shape)
    picks[seats, games] = chances[seats, np.arange(len(games))].mean(axis=1).argmax(axis=-1)
    return picks


def main() -> None:
    training, generations = read_arguments(box=900, house=600)
    rng = np.random.default_rng(1)
    width = win_chances.features(Batch(3, BOX, 1), np.zeros((3, 1)), training).shape[-1]
    learner = experts_learner("turkey", training, width, rng)
    for generation in range(generations):
        datasets, shares = zip(
            *(training_data(players, learner.network, rng) for players in (3, 4, 5)), strict=True
        )
        learner.learn(list(datasets), learning_rate(generation / generations))
        learner.save()
        print(
            generation, "a lone searcher of 3, 4, 5 wins", *(f"{share:.2f}" for share in shares), flush=True
        )


if __name__ == "__main__":
    main()
