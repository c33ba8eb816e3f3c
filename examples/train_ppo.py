"""Train sb3-contrib's MaskablePPO against three `normal` bots: `python examples/train_ppo.py [STEPS]`.

It needs `pip install ".[rl]" sb3-contrib`, and writes ppo_turkey.zip into the current folder. From there it
plays in any game of four seats:

    happytable arena turkey --bots examples/train_ppo.py:Trained,normal,normal,normal
    happytable serve --bot Trained=examples/train_ppo.py:Trained
"""

import sys
from functools import partial
from typing import Any

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.torch_layers import FlattenExtractor

from happytable import rl

FILE = "ppo_turkey.zip"


class Logarithms(FlattenExtractor):  # type: ignore[misc]
    """The network's first layer. Counts run up to 71, and would drown the flags."""

    def forward(self, observations: Any) -> Any:
        return torch.log1p(observations)


def train(steps: int) -> None:
    games = make_vec_env(partial(rl.single_env, "turkey", opponents="normal"), n_envs=16, seed=0)
    model = MaskablePPO(
        "MlpPolicy",
        games,
        learning_rate=lambda left: 2e-3 * left,
        n_steps=256,
        batch_size=512,
        n_epochs=4,
        # The only reward comes at the end, and a win is worth no less for coming late.
        gamma=1.0,
        gae_lambda=0.85,
        ent_coef=0.01,
        policy_kwargs={"features_extractor_class": Logarithms, "activation_fn": torch.nn.ReLU},
        seed=0,
        verbose=1,
    )
    model.learn(steps, log_interval=10).save(FILE)


class Trained(rl.PolicyBot):
    def policy(self, observation: Any, action_mask: Any) -> int:
        if observation.shape != model.observation_space.shape:
            raise ValueError("this model plays only turkey with four seats")
        action, _ = model.predict(observation, action_masks=action_mask, deterministic=True)
        return int(action)


if __name__ == "__main__":
    train(int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
else:
    # Now, and not at the first move, which at a table has a time limit.
    model = MaskablePPO.load(FILE, device="cpu")
