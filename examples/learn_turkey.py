"""Learn turkey by REINFORCE against random players: `python examples/learn_turkey.py [UPDATES]`.

It writes learnt.npy into the current folder. From there, the policy is a bot:
`happytable arena turkey --bots examples/learn_turkey.py:Learnt,random,random,random`.
"""

import sys
from typing import Any

import numpy as np

from happytable import rl

Array = Any
GAMES = 1024


def features(observations: Array) -> Array:
    """Counts run up to 71, and would drown the flags."""
    numbers = np.log1p(observations.astype(np.float32))
    return numbers / np.linalg.norm(numbers, axis=-1, keepdims=True)


def chances(weights: Array, observations: Array, masks: Array) -> Array:
    """A linear policy: a softmax over the legal actions."""
    liking = np.where(masks, features(observations) @ weights, -np.inf)
    odds = np.exp(liking - liking.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)


def draw(odds: Array, rng: np.random.Generator) -> Array:
    totals = odds.cumsum(axis=-1, dtype=np.float32)
    return (totals > rng.random((*odds.shape[:-1], 1)) * totals[..., -1:]).argmax(axis=-1)


def train(updates: int) -> Array:
    rng, env = np.random.default_rng(0), rl.vector_env("turkey", players=4, games=GAMES)
    weights = np.zeros((env.observation_size, env.action_count), np.float32)
    momentum, scale = np.zeros_like(weights), np.zeros_like(weights)
    step = env.reset(seed=0)
    for update in range(updates):
        step, playing, wins, steps = env.reset(), np.ones(GAMES, bool), np.zeros(GAMES, np.float32), []
        while playing.any():
            seen = step.observations[:, 0]
            odds = chances(weights, seen, step.masks[:, 0])
            actions = draw(step.masks, rng)
            actions[:, 0] = draw(odds, rng)
            odds[np.arange(GAMES), actions[:, 0]] -= 1
            steps.append((seen, -odds * playing[:, None]))
            step = env.step(actions)
            wins += step.rewards[:, 0] * playing
            playing &= ~step.done
        slope = sum(features(seen).T @ (push * (wins - wins.mean())[:, None]) for seen, push in steps)
        momentum += 0.3 * (slope - momentum)
        scale += (np.square(slope) - scale) / min(update + 1, 20)
        weights += 0.15 / (1 + update / 300) * momentum / (np.sqrt(scale) + 1e-6)
        if update % 10 == 9:
            print(f"update {update + 1}: won {wins.mean():.1%}", flush=True)
    return weights


class Learnt(rl.PolicyBot):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self.weights = np.load("learnt.npy")

    def policy(self, observation: Array, action_mask: Array) -> int:
        return int(draw(chances(self.weights, observation, action_mask), self.rng))


if __name__ == "__main__":
    np.save("learnt.npy", train(int(sys.argv[1]) if sys.argv[1:] else 600))
