"""One-class mixup (OCM)."""

import math

import torch
from torch import Tensor
from torch.nn import functional

from weldwatch.training.gan.networks import LATENT

R = 0.8


def mixed_share(images: int) -> float:
    """The paper's S, which grows from a half to one as the set shrinks."""
    return max(0.5, 1 - images / 1000)


def drawn(images: Tensor, count: int, share: float) -> Tensor:
    """Images at random. That share of them are R of themselves, and the rest of another."""
    first = torch.randint(len(images), (count,), device=images.device)
    other = (first + torch.randint_like(first, 1, len(images))) % len(images)
    mixing = torch.rand(count, 1, 1, 1, device=images.device) < share
    return torch.lerp(images[first], images[other], (1 - R) * mixing)


def noise_for(images: Tensor, count: int, hinted: bool) -> Tensor:
    """The generator's input. For OCM1, 1 - R of a real image's thumbnail is added."""
    noise = torch.randn(count, LATENT, device=images.device)
    if not hinted:
        return noise
    thumbnails = functional.adaptive_avg_pool2d(drawn(images, count, 0), math.isqrt(LATENT))
    return noise + (1 - R) * thumbnails.mean(1).flatten(1)
