"""Adaptive discriminator augmentation: the paper's blitting, geometry and colour, all differentiable."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

TARGET = 0.6
"""The mean sign of the discriminator's logits for real images, above which it is learning them by heart."""
MOST = 0.85
"""The paper found that augmentations leak into the generator beyond about this probability."""

Array = NDArray[Any]


def adapted(probability: float, mean_sign: float, change: float) -> float:
    return float(np.clip(probability + change * np.sign(mean_sign - TARGET), 0, MOST))


def augmented(images: Tensor, probability: float, rng: np.random.Generator) -> Tensor:
    """Each change is made to each image with that probability. Of two channels, the second is a mask."""
    count, channels, size, _ = images.shape
    moves, tints = (
        torch.from_numpy(matrices.astype(np.float32)).to(images.device, non_blocking=True)
        for matrices in (_moves(count, size, probability, rng), _tints(count, channels, probability, rng))
    )
    grid = functional.affine_grid(moves, list(images.shape), align_corners=False)
    moved = functional.grid_sample(images, grid, padding_mode="reflection", align_corners=False)
    return torch.baddbmm(tints[..., -1:], tints[..., :-1], moved.flatten(2)).view_as(images)


def _sometimes(values: Array, probability: float, rng: np.random.Generator) -> Array:
    """A row for each image, which is zero where the change is skipped."""
    kept: Array = values * (rng.random((len(values), 1)) < probability)
    return kept


def _turns(angles: Array) -> Array:
    return np.concatenate([np.cos(angles), -np.sin(angles), np.sin(angles), np.cos(angles)], 1).reshape(-1, 2, 2)


def _moves(count: int, size: int, probability: float, rng: np.random.Generator) -> Array:
    """From each output pixel to where it is read, in an image that reaches from -1 to 1."""
    one, two = (count, 1), (count, 2)
    # Rotation comes before and after the stretch, and the two together have the probability.
    each = 1 - np.sqrt(1 - probability)
    flip = (-1.0) ** (_sometimes(rng.integers(0, 2, one), probability, rng) * [1, 0])
    quarters = _sometimes(rng.integers(0, 4, one), probability, rng) * np.pi / 2
    pixels = _sometimes(np.rint(rng.uniform(-0.125, 0.125, two) * size), probability, rng)
    zoom = 2 ** _sometimes(rng.normal(0, 0.2, one), probability, rng)
    before, after = (_sometimes(rng.uniform(-np.pi, np.pi, one), each, rng) for _ in range(2))
    stretch = 2 ** (_sometimes(rng.normal(0, 0.2, one), probability, rng) * [1, -1])
    shift = _sometimes(rng.normal(0, 0.125, two), probability, rng)
    blit, warp = flip[..., None] * _turns(quarters), _turns(before) @ ((zoom * stretch)[..., None] * _turns(after))
    return np.concatenate([blit @ warp, 2 * blit @ (pixels[..., None] / size + warp @ shift[..., None])], axis=2)


def _tints(count: int, channels: int, probability: float, rng: np.random.Generator) -> Array:
    """For each image, a matrix over its channels, and an offset in the last column."""
    one, colours = (count, 1), 3 if channels == 3 else 1
    draws = rng.normal(0, 0.2, one), rng.normal(0, 0.5, one), rng.integers(0, 2, one), rng.uniform(-np.pi, np.pi, one)
    brightness, contrast, inverted, hue, saturation = (
        _sometimes(values, probability, rng)[..., None] for values in (*draws, rng.normal(0, 1, one))
    )
    luma = np.full((colours, colours), 1 / colours)
    across = np.cross(np.eye(3), np.full(3, 3**-0.5)) if colours == 3 else 0
    chroma = np.cos(hue) * (np.eye(colours) - luma) + np.sin(hue) * across
    linear = 2**contrast * ((-1.0) ** inverted * luma + 2**saturation * chroma)
    tints = np.tile(np.eye(channels, channels + 1), (count, 1, 1))
    tints[:, :colours, :colours], tints[:, :colours, -1:] = linear, linear.sum(2, keepdims=True) * brightness
    return tints
