"""Solves a head on frozen features. That takes no time, so every weld can be held back in its turn."""

import numpy as np
import torch
from sklearn.linear_model import Ridge
from torch import Tensor
from torch.nn import functional

from weldwatch.datasets.progress import Progress
from weldwatch.training.batches import in_batches
from weldwatch.training.frames import Frames, Indices
from weldwatch.training.hardware import device, quickly
from weldwatch.training.networks.base import LinearHead, Network
from weldwatch.training.networks.chosen import NearestHead

LOGIT_SCALE = 6.0
"""Between a class's target and the others'."""
MOST_ROUNDS = 40


def head_of(network: Network) -> LinearHead | NearestHead:
    assert isinstance(network.head, LinearHead | NearestHead)
    return network.head


@torch.no_grad()
def features_of(network: Network, frames: Frames) -> Tensor:
    network.to(device(), memory_format=torch.channels_last).eval()  # type: ignore[call-overload]
    progress, parts = Progress("Measuring features", len(frames)), []
    with quickly(network):
        for images in in_batches(frames):
            maps = network.maps(images.to(device()))
            parts.append(head_of(network).features(maps).float().cpu())
            progress.reached(len(parts) * len(parts[0]))
    network.cpu()
    return torch.cat(parts)


def solve(network: Network, features: Tensor, labels: Indices) -> None:
    head = head_of(network)
    if isinstance(head, NearestHead):
        head.remember(features, torch.from_numpy(labels))
        return
    values = features.double().numpy()
    # A feature that hardly varies must not be blown up: rounding would drown it.
    mean, spread = values.mean(0), values.std(0) + 0.1 * values.std(0).mean() + 1e-6
    targets = LOGIT_SCALE * np.eye(head.last.out_features)[labels]
    balance = len(labels) / (len(set(labels)) * np.bincount(labels)[labels])
    ridge = Ridge(alpha=0.1 * values.shape[1]).fit((values - mean) / spread, targets, balance)
    weight = ridge.coef_ / spread
    head.last.load_state_dict({"weight": torch.tensor(weight), "bias": torch.tensor(ridge.intercept_ - weight @ mean)})


@torch.no_grad()
def cross_validate(network: Network, features: Tensor, frames: Frames, kept: Indices) -> tuple[Indices, Tensor]:
    """Which images were scored, and their logits from a head that had not seen their weld. `kept` welds never are."""
    groups = np.setdiff1d(frames.groups, kept)
    rounds = min(len(groups), MOST_ROUNDS if len(frames) < 500 else 5)
    scored, logits = [], []
    for turn in range(rounds):
        held = np.isin(frames.groups, groups[turn::rounds])
        solve(network, features[torch.from_numpy(~held)], frames.labels[~held])
        scored.append(np.flatnonzero(held))
        logits.append(head_of(network).last(features[torch.from_numpy(held)]))
    order = np.argsort(np.concatenate(scored))
    return np.concatenate(scored)[order], torch.cat(logits)[order]


def loss_and_accuracy(logits: Tensor, labels: Indices) -> tuple[float, float]:
    truth = torch.from_numpy(labels)
    return float(functional.cross_entropy(logits, truth)), float((logits.argmax(1) == truth).float().mean())
