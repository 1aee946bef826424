"""Training on crops around masked defects, which spends the time where the defects are."""

from collections.abc import Sequence

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from weldwatch.domain.frames import Image
from weldwatch.synthesis.defects import SMALL
from weldwatch.training.networks.chosen import CELL

MARGIN = 8


def transplant(image: Image, mask: Image, good: Image, rng: np.random.Generator) -> tuple[Image, Image]:
    """The defect on a good part, so that the part cannot stand for it. One at an edge stays at that edge."""
    size = len(image)
    x, y, width, height = cv2.boundingRect(mask)
    low, high = np.array([y, x]) - MARGIN, np.array([y + height, x + width]) + MARGIN
    box = np.s_[max(0, low[0]) : high[0], max(0, low[1]) : high[1]]
    patch: Image = image[box].astype(np.float32)
    shape = mask[box]
    if low.min() >= 0 and high.max() <= size:
        if rng.random() < 0.3:
            patch, shape = patch.T, shape.T
        fx, fy = np.exp(rng.uniform(-0.35, 0.25) + rng.uniform(-0.25, 0.25, 2))
        patch, shape = (cv2.resize(np.ascontiguousarray(part), None, fx=fx, fy=fy) for part in (patch, shape))
    room = size - np.array(patch.shape)
    if room.min() <= 0 or shape.all() or np.count_nonzero(mask) > SMALL * mask.size:
        return image, mask
    top, left = np.where(low < 0, 0, np.where(high > size, room, rng.integers(0, room)))
    place = np.s_[top : top + len(patch), left : left + patch.shape[1]]
    image, mask, under = good.copy(), np.zeros_like(mask), good[place].astype(np.float32)
    # A defect reflects a share of the light, so it is scaled to its new surroundings.
    patch *= (np.median(under) + 5) / (np.median(patch[shape == 0]) + 5)
    opacity = cv2.GaussianBlur(cv2.dilate(shape, np.ones((3, 3))), (0, 0), 1) * (rng.uniform(0.7, 1.2) / 255)
    image[place], mask[place] = np.clip(under + opacity * (patch - under), 0, 255), shape
    return image, mask


def crop_of(image: Image, mask: Image, side: int, rng: np.random.Generator) -> tuple[Image, Image]:
    """Never beyond the image, so that a defect at the part's edge is still at an edge."""
    size = len(image)
    extent = np.minimum(size, side * np.exp(rng.uniform(-0.3, 0.3, 2))).astype(int)
    centre = rng.uniform(0, size, 2)
    if (points := cv2.findNonZero(mask)) is not None:
        centre = points[rng.integers(len(points))].ravel()[::-1] + rng.uniform(-0.35, 0.35, 2) * extent
    top, left = np.clip(centre - extent / 2, 0, size - extent).astype(int)
    down, across = rng.choice([-1, 1], 2)
    image, mask = (
        cv2.resize(part[top : top + extent[0], left : left + extent[1]], (side, side))[::down, ::across]
        for part in (image, mask)
    )
    gamma, gain = np.exp(rng.uniform(-1, 1, 2) * (0.35, 0.25))
    light = 255 * (gain * np.linspace(0, 1, 256) ** gamma + rng.uniform(-0.05, 0.05))
    noise = rng.standard_normal(image.shape, np.float32) * rng.uniform(0, 3)
    return np.clip(light[image] + noise, 0, 255).astype(np.uint8), mask


def cell_loss(cam: Tensor, labels: Tensor, masks: Tensor, good: Sequence[bool]) -> Tensor:
    """A mask's cells must show its class, and cells clear of it must be good. Those between may be either."""
    cover = functional.avg_pool2d(masks.float() / 255, CELL)
    inside = ((cover > 0.3 * cover.amax((2, 3), keepdim=True)) & (cover > 0.01))[:, 0]
    clear = functional.max_pool2d(cover, 3, 1, 1)[:, 0] <= 0.003
    chances = cam.log_softmax(1)
    own = chances.gather(1, labels[:, None, None, None].expand_as(cover))[:, 0]
    losses = -torch.where(inside, own, chances[:, list(good)].logsumexp(1))
    missed = (losses * inside).sum((1, 2)) / inside.sum((1, 2)).clamp(min=1)
    # One wrong cell rejects a good part, so the worst count for as much as all the others.
    false = (losses * clear).flatten(1)
    return 0.5 * missed.mean() + false.mean() + 0.5 * false.topk(2, dim=1)[0].mean()
