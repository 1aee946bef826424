"""StyleGAN2's layers. Weights are stored at unit variance and scaled on use, so that all learn at one rate."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

SLOPE, GAIN = 0.2, math.sqrt(2)


def activate(features: Tensor) -> Tensor:
    return GAIN * functional.leaky_relu(features, SLOPE)


def doubled(features: Tensor) -> Tensor:
    """Bilinear resampling is the paper's filter of 1, 3, 3, 1."""
    return functional.interpolate(features, scale_factor=2, mode="bilinear")


def halved(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=0.5, mode="bilinear", antialias=True)


class Dense(nn.Module):
    def __init__(self, before: int, after: int, bias: float = 0, rate: float = 1) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(before, after) / rate)
        self.bias = nn.Parameter(torch.full((after,), bias / rate))
        self.rate, self.scale = rate, rate / math.sqrt(before)

    def forward(self, features: Tensor) -> Tensor:
        return torch.addmm(self.bias, features, self.weight, beta=self.rate, alpha=self.scale)


class Convolution(nn.Module):
    def __init__(self, before: int, after: int, side: int, bias: bool = True) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(after, before, side, side))
        self.bias = nn.Parameter(torch.zeros(after)) if bias else None
        self.scale = 1 / math.sqrt(before * side**2)

    def forward(self, features: Tensor) -> Tensor:
        return functional.conv2d(features, self.scale * self.weight, self.bias, padding=self.weight.shape[-1] // 2)


class Modulated(nn.Module):
    """Scales the features before and after one shared convolution, which equals giving each image its own weights."""

    def __init__(self, latent: int, before: int, after: int, side: int, demodulate: bool) -> None:
        super().__init__()
        self.style, self.convolution = Dense(latent, before, bias=1), Convolution(before, after, side, bias=False)
        if not demodulate:  # Several of these add up to an image, which should not start out saturated.
            self.convolution.scale *= 0.25
        self.bias, self.demodulate = nn.Parameter(torch.zeros(after, 1, 1)), demodulate

    def forward(self, features: Tensor, latents: Tensor) -> Tensor:
        styles, shared = self.style(latents), self.convolution
        result: Tensor = shared(features * styles[..., None, None])
        if not self.demodulate:
            return result + self.bias
        variance = styles.square() @ shared.weight.square().sum((2, 3)).T * shared.scale**2
        return torch.addcmul(self.bias, result, (variance + 1e-8).rsqrt()[..., None, None])


class Styled(nn.Module):
    """A modulated convolution, noise for each pixel, and the activation."""

    def __init__(self, latent: int, before: int, after: int) -> None:
        super().__init__()
        self.modulated, self.noise = Modulated(latent, before, after, 3, demodulate=True), nn.Parameter(torch.zeros(()))

    def forward(self, features: Tensor, latents: Tensor) -> Tensor:
        features = self.modulated(features, latents)
        return activate(torch.addcmul(features, torch.randn_like(features[:, :1]), self.noise))
