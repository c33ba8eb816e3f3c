"""Learn to beat three `normal` turkeys, with NumPy alone: `python examples/learn_turkey.py [ROUNDS]`.

It writes learnt.npz into the current folder. From there, what it has learnt is a bot for turkey:

    happytable arena turkey --bots examples/learn_turkey.py:Learnt,normal,normal,normal
    happytable serve --bot Learnt=examples/learn_turkey.py:Learnt

A small network learns each action's chance of winning, by Q(lambda). What makes it work is what the
network is shown: not the raw counts, but what each action would do to the learner's points and weight, beside
its rivals'. docs/rl.md gives the layout of an observation.
"""

from argparse import ArgumentParser
from itertools import pairwise
from typing import Any

import numpy as np

from happytable import rl

Array = Any
FILE = "learnt.npz"
GAMES, STEPS, MINIBATCH, HIDDEN = 1024, 24, 512, 64
TRACE = 0.7


def changes(seen: Array, piles: Array) -> Array:
    """What each action would add to each seat's pile, shaped (games, actions, seats, feeds)."""
    coops, diet = seen[:, 19:44].reshape(-1, 5, 5), seen[:, None, 3:8]
    in_the_meal = (seen[:, 44:49, None] * coops).sum(axis=1) > 0
    first = in_the_meal & (in_the_meal.cumsum(axis=1) == 1)
    of_first, size = np.arange(15)[:, None], seen[:, 49, None, None]
    added = np.zeros((len(seen), 26, *piles.shape[1:]), np.int8)
    added[:, :5] = -piles[:, None] * np.eye(5, dtype=np.int8)[:, None]
    added[:, 5:10] = coops[:, :, None]
    added[:, 10] = -piles * diet
    added[:, 11:, 0] = of_first * first[:, None] + (size - of_first) * (in_the_meal & ~first)[:, None]
    return added


def points(piles: Array) -> Array:
    return np.sort(piles) @ np.array([5, 4, 3, 2, 1], np.float32)


def leads(own: Array, seats: Array) -> list[Array]:
    """Over the highest rival, the second and the lowest, so that any number of players will do."""
    rivals = np.sort(seats[:, 1:])
    return [own - rivals[:, place] for place in (-1, -2, 0)]


def describe(observations: Array, masks: Array) -> Array:
    """A row of numbers for each legal action."""
    games, actions = np.nonzero(masks)
    seen = observations.view(np.int8)
    seats = seen[:, 50:].reshape(len(seen), -1, 15)
    piles, fat = seats[games, :, :5], seats[games, :, 5]
    after = piles + changes(seen, seats[..., :5])[games, actions]
    weight, score, left = piles.sum(axis=-1), points(piles), seen[games, 13]
    gained, scored = after.sum(axis=-1) - weight, points(after) - score
    feeds_in_coops = (seen[:, 19:44].reshape(-1, 5, 5) > 0).sum(axis=-1)
    in_danger = fat >= fat.max(axis=1, keepdims=True) - 1
    columns = [actions < 5, actions == 10, actions > 10, gained[:, 0] == 0, gained[:, 0] / 2]
    columns += [scored[:, 0] / 5, left / 35, left < 10, left < 15, seats[games, 0, 6]]
    columns += [(feeds_in_coops == 2).sum(axis=1)[games], *(np.sort(after[:, 0]).T / 3)]
    columns += [lead / 3 for lead in leads(fat[:, 0], fat) + leads(weight[:, 0] + gained[:, 0], weight)]
    columns += [lead / 10 for lead in leads(score[:, 0] + scored[:, 0], score * ~in_danger)]
    columns += [lead / 10 for lead in leads(score[:, 0] + scored[:, 0], score)]
    # What the same action would do for the rivals tells whether they will go for it too.
    columns += [lead / 5 for lead in leads(0, scored) + leads(0, scored * ~in_danger)]
    columns += [lead / 2 for lead in leads(0, gained) + leads(0, gained * in_danger)]
    return np.stack(columns, axis=1, dtype=np.float32)


def layers(network: list[Array], rows: Array) -> list[Array]:
    """Each layer's input, and last the chance of winning."""
    values = [rows]
    for weights, bias in zip(network[:-2:2], network[1:-2:2], strict=True):
        values.append(np.maximum(values[-1] @ weights + bias, 0))
    return [*values, (1 + np.tanh(values[-1] @ network[-2] + network[-1])) / 2]


def slopes(network: list[Array], rows: Array, targets: Array) -> list[Array]:
    """Of the cross-entropy, by backpropagation."""
    *inputs, chances = layers(network, rows)
    error, found = chances - targets[:, None], list[Array]()
    for values, weights in zip(inputs[::-1], network[-2::-2], strict=True):
        found = [values.T @ error, error.sum(axis=0), *found]
        error = error @ weights.T * (values > 0)
    return found


def choose(network: list[Array], observations: Array, masks: Array, noise: Array = 0) -> tuple[Array, ...]:
    """In each game: the action that looks best with some noise, its row, and the best action's chance."""
    rows, chances = describe(observations, masks), np.full(masks.shape, -np.inf, np.float32)
    chances[masks] = layers(network, rows)[-1][:, 0]
    actions = (chances + noise).argmax(axis=1)
    row = masks.cumsum().reshape(masks.shape)[np.arange(len(masks)), actions] - 1
    return actions, rows[row], chances.max(axis=1)


def train(rounds: int) -> list[Array]:
    rng, env = np.random.default_rng(0), rl.vector_env("turkey", players=4, opponents="normal", games=GAMES)
    step = env.reset(seed=0)
    sizes = describe(step.observations, step.masks).shape[1], HIDDEN, HIDDEN, 1
    shapes = [shape for pair in pairwise(sizes) for shape in (pair, pair[1:])]
    network = [rng.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in shapes]
    means, squares = ([np.zeros_like(each) for each in network] for _ in range(2))
    for done in range(rounds):
        to_go, played = 1 - done / rounds, []
        for _ in range(STEPS + 1):
            noise = rng.gumbel(0, 0.005 + 0.03 * to_go, step.masks.shape)
            actions, rows, best = choose(network, step.observations, step.masks, noise)
            step = env.step(actions)
            played.append((rows, best, step.rewards, step.done))
        rows, best, rewards, ended = map(np.array, zip(*played, strict=True))
        targets = best.copy()
        for at in reversed(range(STEPS)):
            targets[at] = np.where(
                ended[at], rewards[at], TRACE * targets[at + 1] + (1 - TRACE) * best[at + 1]
            )
        rows, targets = rows[:-1].reshape(STEPS * GAMES, -1), targets[:-1].ravel()
        for some in rng.permutation(len(rows)).reshape(-1, MINIBATCH):
            found = slopes(network, rows[some], targets[some])
            for each, slope, mean, square in zip(network, found, means, squares, strict=True):  # Adam
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope * slope + 1e-12 - square)
                each -= 0.002 * to_go * mean / np.sqrt(square)
        if done % 20 == 19 or done == rounds - 1:
            print(f"round {done + 1}: won {rewards.sum() / ended.sum():.1%}", flush=True)
    return network


class Learnt(rl.PolicyBot):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        with np.load(FILE) as stored:
            self.network = list(stored.values())

    def policy(self, observation: Array, action_mask: Array) -> int:
        if len(action_mask) != 27:
            raise ValueError("this bot plays only turkey")
        return int(choose(self.network, observation[None], action_mask[None] > 0)[0][0])


if __name__ == "__main__":
    parser = ArgumentParser(description="Learn to beat three normal turkeys.")
    parser.add_argument("rounds", type=int, nargs="?", default=200, help="fewer than 20 learn little")
    np.savez(FILE, *train(parser.parse_args().rounds))
    print(f"Wrote {FILE}")
