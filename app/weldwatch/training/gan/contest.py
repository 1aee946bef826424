"""The two networks, and one step of their training."""

import copy
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.optim.swa_utils import get_ema_multi_avg_fn

from weldwatch.bundle.manifest import Gan
from weldwatch.training.gan import ada
from weldwatch.training.gan.mixup import drawn, mixed_share, noise_for
from weldwatch.training.gan.networks import Discriminator, Generator
from weldwatch.training.gan.penalties import path_lengths, r1

BATCH, RATE = 16, 2.5e-3
R1_EVERY, PATH_EVERY, ADAPT_EVERY = 16, 8, 4
R1_WEIGHT = 2.5e-3
"""For each pixel. With the ADA paper's far weaker rule of thumb, a short run learns the grain and not the defect."""
PATH_WEIGHT, PATH_DECAY = 0.5, 0.05
STYLE_MIXING = 0.9
ADAPT_SHARE, AVERAGE_SHARE = 0.25, 0.03
"""Of the run: the steps in which the augmentations' probability can go from 0 to 1, and the average's half-life."""


class Contest(nn.Module):
    """A step depends on the state, the seed and its number alone, so a resumed run goes as it would have."""

    path_mean: Tensor
    signs: Tensor

    def __init__(self, real: Tensor, settings: Gan, seed: int) -> None:
        """`real` is images by channels by rows by columns, from -1 to 1, on the device to train on."""
        super().__init__()
        torch.manual_seed(seed)
        self._real, self._settings, self._seed = real, settings, seed
        self.generator = Generator(settings.size, real.shape[1])
        self.discriminator = Discriminator(settings.size, real.shape[1])
        self.average = copy.deepcopy(self.generator).requires_grad_(False)
        self.register_buffer("path_mean", torch.zeros(()))
        self.register_buffer("signs", torch.zeros(()))
        self.to(real.device)
        self._making, self._judging = _adam(self.generator, PATH_EVERY), _adam(self.discriminator, R1_EVERY)
        self.done, self.probability = 0, 0.0

    def get_extra_state(self) -> Any:
        return self.done, self.probability, self._making.state_dict(), self._judging.state_dict()

    def set_extra_state(self, state: Any) -> None:
        self.done, self.probability, making, judging = state
        self._making.load_state_dict(making)
        self._judging.load_state_dict(judging)

    def step(self) -> None:
        settings, rng = self._settings, np.random.default_rng([self._seed, self.done])
        torch.manual_seed(rng.integers(2**31))
        real = drawn(self._real, BATCH, 0 if settings.mixup == "none" else mixed_share(len(self._real)))
        fake = self.generator(self._latents(BATCH, rng))

        shown = ada.augmented(torch.cat([real, fake.detach()]), self.probability, rng)
        for_real, for_fake = self.discriminator(shown).chunk(2)
        _descend(self._judging, functional.softplus(-for_real).mean() + functional.softplus(for_fake).mean())
        if self.done % R1_EVERY == 0:
            _descend(self._judging, R1_EVERY * R1_WEIGHT * settings.size**2 * r1(self.discriminator, shown[:BATCH]))

        _descend(
            self._making, functional.softplus(-self.discriminator(ada.augmented(fake, self.probability, rng))).mean()
        )
        if self.done % PATH_EVERY == 0:
            latents = self._latents(BATCH // 2, rng)
            lengths = path_lengths(self.generator(latents), latents)
            # A mean that starts at zero would press every path flat for much of a short run.
            self.path_mean.lerp_(lengths.detach().mean(), max(PATH_DECAY, PATH_EVERY / (self.done + PATH_EVERY)))
            _descend(self._making, PATH_EVERY * PATH_WEIGHT * (lengths - self.path_mean).square().mean())

        self.done += 1
        decay = 0.5 ** (1 / (AVERAGE_SHARE * self.done))
        get_ema_multi_avg_fn(decay)(list(self.average.parameters()), list(self.generator.parameters()), None)
        self.signs += for_real.detach().sign().mean() / ADAPT_EVERY
        if self.done % ADAPT_EVERY == 0:
            self.probability = ada.adapted(
                self.probability, float(self.signs), ADAPT_EVERY / (ADAPT_SHARE * settings.steps)
            )
            self.signs.zero_()

    @torch.no_grad()
    def samples(self, count: int, seed: int) -> Tensor:
        """From the averaged weights."""
        torch.manual_seed(seed)
        images: Tensor = self.average(self.average.latents(self._noise(count)))
        return images

    def _noise(self, count: int) -> Tensor:
        return noise_for(self._real, count, hinted=self._settings.mixup == "ocm1")

    def _latents(self, count: int, rng: np.random.Generator) -> Tensor:
        first, second = self.generator.latents(self._noise(2 * count)).chunk(2)
        cut = int(rng.integers(1, first.shape[1])) if rng.random() < STYLE_MIXING else first.shape[1]
        return torch.cat([first[:, :cut], second[:, cut:]], dim=1)


def _adam(network: nn.Module, every: int) -> torch.optim.Adam:
    """Slowed to make up for the penalty's own steps."""
    share = every / (every + 1)
    return torch.optim.Adam(network.parameters(), RATE * share, betas=(0.0, 0.99**share), fused=True)


def _descend(optimiser: torch.optim.Adam, loss: Tensor) -> None:
    optimiser.zero_grad()
    loss.backward(inputs=optimiser.param_groups[0]["params"])
    optimiser.step()
