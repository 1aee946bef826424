"""The two regularisers."""

from collections.abc import Callable

import torch
from torch import Tensor


def r1(discriminator: Callable[[Tensor], Tensor], real: Tensor) -> Tensor:
    """Half the squared gradient of the logit at real images."""
    real = real.detach().requires_grad_()
    (gradient,) = torch.autograd.grad(discriminator(real).sum(), real, create_graph=True)
    return gradient.square().sum((1, 2, 3)).mean() / 2


def path_lengths(images: Tensor, latents: Tensor) -> Tensor:
    """How far a step in each image's latents moves it along a random direction."""
    direction = torch.randn_like(images) / images.shape[-1]
    (gradient,) = torch.autograd.grad((images * direction).sum(), latents, create_graph=True)
    return gradient.square().sum(2).mean(1).sqrt()
