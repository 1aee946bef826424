"""Augmented batches. Each depends on the seed and its step alone, so a resumed run sees the same ones."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from weldwatch.bundle.manifest import Plan
from weldwatch.domain.frames import Image
from weldwatch.training import augment
from weldwatch.training.crops import crop_of, transplant
from weldwatch.training.frames import Frames, Indices

GOOD_CROPS = 0.45
TRANSPLANTS = 0.5
SMALL_CROP, LARGE_CROP, SMALL_SHARE = 96, 192, 0.5
"""Small crops teach the most in a given time. Large ones, at the end, are more like the whole images to come."""


def as_batch(images: Sequence[Image] | Image) -> Tensor:
    return torch.from_numpy(np.stack(list(images))).unsqueeze(1)


def in_batches(frames: Frames) -> Iterator[Tensor]:
    """As they are, and few enough at a time to stay in the CPU's cache."""
    count = max(1, 2**18 // frames.size**2)
    return (as_batch(list(frames[start : start + count])) for start in range(0, len(frames), count))


class Batches:
    """Classes come equally often, and a long weld counts for little more than a short one."""

    def __init__(self, frames: Frames, plan: Plan, good: Sequence[bool], seed: int) -> None:
        if plan.augmentation == "crops":  # Without its mask, no crop is known to hold the defect.
            frames = frames[np.array(good)[frames.labels] | frames.marked]
        real, made = frames[~frames.synthetic], frames[frames.synthetic]
        self._frames, self._plan, self._seed = real + made, plan, seed
        self._goods = np.flatnonzero(np.array(good)[real.labels])
        weight = np.ones(len(frames))
        if plan.balanced:
            weight = _shared(_balanced(real, plan, good), real.labels, made.labels, plan.synthetic_share)
        self._limits = np.cumsum(weight / weight.sum())[:-1]

    def at(self, step: int, rank: int = 0, ranks: int = 1) -> tuple[Tensor, Tensor, Tensor]:
        """Images, labels and masks: this process's share of the step's batch."""
        rng = np.random.default_rng([self._seed, step, rank])
        count, side = self._plan.batch, SMALL_CROP
        if self._plan.augmentation == "crops" and step >= SMALL_SHARE * self._plan.steps:
            count, side = max(1, count // 3), min(LARGE_CROP, self._plan.size)
        chosen = np.searchsorted(self._limits, rng.random(-(-count // ranks)))
        images, masks = zip(*(self._view(index, side, rng) for index in chosen), strict=True)
        return as_batch(images), torch.from_numpy(self._frames.labels[chosen]), as_batch(masks)

    def _view(self, index: int, side: int, rng: np.random.Generator) -> tuple[Image, Image]:
        frames, kind = self._frames, self._plan.augmentation
        image = frames.image(index)
        if kind == "crops":
            mask = frames.mask(index)
            if self._plan.transplants and mask.any() and not frames.synthetic[index] and rng.random() < TRANSPLANTS:
                image, mask = transplant(image, mask, frames.image(rng.choice(self._goods)), rng)
            return crop_of(image, mask, side, rng)
        if kind == "strong":
            image = augment.strong(image, frames.image(rng.choice(self._goods)), rng)
        elif kind != "none":
            image = {"flip": augment.flip, "mirror": augment.mirror, "mild": augment.mild}[kind](image, rng)
        return image, np.zeros((1, 1), np.uint8)


def _balanced(frames: Frames, plan: Plan, good: Sequence[bool]) -> NDArray[np.float64]:
    is_good = np.array(good)[frames.labels]
    counts = np.zeros((len(good), frames.groups.max() + 1))
    np.add.at(counts, (frames.labels, frames.groups), 1)
    weight: NDArray[np.float64] = counts[frames.labels, frames.groups] ** -0.5
    weight /= np.bincount(frames.labels, weight)[frames.labels]
    if plan.augmentation == "crops" and not is_good.all():
        # A class of few defects is soon learned by heart.
        weight *= np.count_nonzero(counts, axis=1)[frames.labels] ** 0.5
        weight[is_good] *= GOOD_CROPS / (1 - GOOD_CROPS) * weight[~is_good].sum() / weight[is_good].sum()
    return weight


def _shared(weight: NDArray[np.float64], real: Indices, made: Indices, most: float) -> NDArray[np.float64]:
    """Synthetic images take a part of their class's draws, and never more than their number would get them."""
    reals, mades = (np.bincount(labels, minlength=1 + made.max(initial=real.max())) for labels in (real, made))
    share = np.minimum(most, mades / np.maximum(1, reals + mades))
    each = share * np.bincount(real, weight, len(share)) / np.maximum(1, mades)
    return np.concatenate([weight * (1 - share[real]), each[made]])
