"""Fits the novelty reference."""

import numpy as np
from sklearn.model_selection import GroupKFold
from sklearn.utils.extmath import randomized_svd

from weldwatch.bundle.novelty import Novelty
from weldwatch.domain.frames import Floats
from weldwatch.training.frames import Indices

AXES = 64
MARGIN = 1.3
"""How much further out than any weld seen so far an image must lie to be novel."""


def fit_novelty(embeddings: Floats) -> Novelty:
    mean, spread = embeddings.mean(0), embeddings.std(0)
    scale = 1 / (spread + 0.5 * spread.mean() + 1e-6)
    offsets = (embeddings - mean) * scale
    count = max(1, min(AXES, len(offsets) // 4, offsets.shape[1] // 2))
    _, singular, axes = randomized_svd(offsets, count, random_state=0)
    variance = np.square(singular) / len(offsets) + 1e-12
    common = max(1e-12, (offsets.var(0).sum() - variance.sum()) / (offsets.shape[1] - count))
    weighted = axes * np.sqrt(np.clip(1 - common / variance, 0, 1))[:, None]
    return Novelty(mean.astype(np.float32), scale.astype(np.float32), weighted.astype(np.float32))


def novelty_threshold(novelty: Novelty, embeddings: Floats, groups: Indices, validation: Floats) -> float:
    """From welds that the reference has not seen: the validation welds, and each training weld left out."""
    # Odd frames come in runs, as a puff of fume does, and one run costs a weld: so hardly any are let go.
    furthest = [np.quantile([novelty.distance(row) for row in validation], 0.9995)]
    if len(set(groups)) > 1:
        furthest.append(np.quantile(_left_out(embeddings, groups), 0.95))
    return MARGIN * float(max(*furthest, 1e-6))


def good_threshold(embeddings: Floats, groups: Indices) -> float:
    """Beyond nine frames in ten of every good weld, each left out in its turn. A weld's start and end are the rest."""
    distances = _left_out(embeddings, groups)
    return MARGIN * max(1e-6, *(float(np.quantile(distances[groups == weld], 0.9)) for weld in set(groups)))


def _left_out(embeddings: Floats, groups: Indices) -> Floats:
    """Each embedding's distance from a reference that has not seen its weld."""
    distances = np.empty(len(embeddings), np.float32)
    for kept, left_out in GroupKFold(min(5, len(set(groups)))).split(embeddings, groups=groups):
        without = fit_novelty(embeddings[kept])
        distances[left_out] = [without.distance(row) for row in embeddings[left_out]]
    return distances
