"""The generator with its skips, and the residual discriminator. Both are narrow, for sets of tens of images."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from weldwatch.training.gan.layers import GAIN, Convolution, Dense, Modulated, Styled, activate, doubled, halved

LATENT = 256
MAPPING_LAYERS, MAPPING_RATE = 2, 0.01
"""The ADA paper found two layers enough."""
GROUP = 4
"""Images whose spread the discriminator sees, so that a generator cannot get by with one image."""


def widths(size: int) -> list[int]:
    """At 4, 8 and so on up to `size` pixels."""
    return [min(max(128, size), 32 * size >> level) for level in range(2, size.bit_length())]


class Generator(nn.Module):
    def __init__(self, size: int, channels: int) -> None:
        super().__init__()
        wide = widths(size)
        self.mapping = nn.ModuleList(Dense(LATENT, LATENT, rate=MAPPING_RATE) for _ in range(MAPPING_LAYERS))
        self.start = nn.Parameter(torch.randn(1, wide[0], 4, 4))
        self.entering = nn.ModuleList(Styled(LATENT, before, after) for before, after in pairwise(wide))
        self.refining = nn.ModuleList(Styled(LATENT, width, width) for width in wide)
        self.painting = nn.ModuleList(Modulated(LATENT, width, channels, 1, demodulate=False) for width in wide)

    def latents(self, noise: Tensor) -> Tensor:
        """Images by layers by `LATENT`: the mapping network's output, once for each layer that takes one."""
        features: Tensor = functional.normalize(noise) * LATENT**0.5
        for layer in self.mapping:
            features = activate(layer(features))
        return features[:, None].expand(-1, 2 * len(self.refining), -1)

    def forward(self, latents: Tensor) -> Tensor:
        """From about -1 to 1."""
        styles = latents.unbind(1)
        features = self.refining[0](self.start, styles[0])
        image: Tensor = self.painting[0](features, styles[1])
        for level, enter in enumerate(self.entering, start=1):
            features = self.refining[level](enter(doubled(features), styles[2 * level - 1]), styles[2 * level])
            image = doubled(image) + self.painting[level](features, styles[2 * level + 1])
        return image


class Discriminator(nn.Module):
    def __init__(self, size: int, channels: int) -> None:
        super().__init__()
        wide = widths(size)[::-1]
        self.first = Convolution(channels, wide[0], 1)
        self.blocks = nn.Sequential(*(_Residual(before, after) for before, after in pairwise(wide)))
        self.last = Convolution(wide[-1] + 1, wide[-1], 3)
        self.hidden, self.verdict = Dense(16 * wide[-1], wide[-1]), Dense(wide[-1], 1)

    def forward(self, images: Tensor) -> Tensor:
        """A logit for each. Each `GROUP` images in a row must be all real or all generated."""
        features = self.blocks(activate(self.first(images)))
        spread = (features.unflatten(0, (-1, GROUP)).var(1, correction=0) + 1e-8).sqrt().mean((1, 2, 3))
        spread = spread[:, None, None, None, None].expand(-1, GROUP, 1, 4, 4).flatten(0, 1)
        features = activate(self.last(torch.cat([features, spread], dim=1)))
        logits: Tensor = self.verdict(activate(self.hidden(features.flatten(1))))
        return logits[:, 0]


class _Residual(nn.Module):
    def __init__(self, before: int, after: int) -> None:
        super().__init__()
        self.one, self.two = Convolution(before, before, 3), Convolution(before, after, 3)
        self.skip = Convolution(before, after, 1, bias=False)

    def forward(self, features: Tensor) -> Tensor:
        summed: Tensor = activate(self.two(halved(activate(self.one(features))))) + self.skip(halved(features))
        return summed / GAIN
