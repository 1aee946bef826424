"""The kernel inception distance (KID), on a network that is far lighter than Inception."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torchmetrics.image.kid import KernelInceptionDistance

from weldwatch.domain.frames import Image
from weldwatch.training.hardware import device
from weldwatch.training.networks.base import MeanHead, Network, Shape, resnet_trunk
from weldwatch.training.networks.resnet18_pro import PRETRAINED, WIDTH

FEATURES, SIDE = PRETRAINED, 128


class Kid:
    """Images are bytes, by rows, columns and channels. Each channel's features stand side by side."""

    def __init__(self, real: Image, weights: Path | None) -> None:
        trunk = resnet_trunk(Shape((), SIDE, weights=weights).pretrained(FEATURES))
        self._network = Network([trunk], MeanHead(WIDTH, 1)).to(device()).eval()
        self._real = self._features(real)

    def __call__(self, made: Image) -> float:
        metric = KernelInceptionDistance(nn.Identity(), subset_size=min(len(self._real), len(made)))
        metric.update(self._real, real=True)
        metric.update(self._features(made), real=False)
        torch.manual_seed(0)  # For its subsets.
        return float(metric.compute()[0])

    @torch.no_grad()
    def _features(self, images: Image) -> Tensor:
        planes = torch.from_numpy(np.moveaxis(images, 3, 1).copy()).flatten(0, 1)[:, None]
        batches = (
            functional.interpolate(part.to(device()).float(), SIDE, mode="bilinear") for part in planes.split(32)
        )
        return torch.cat([self._network.maps(batch)[-1].mean((2, 3)) for batch in batches]).view(len(images), -1).cpu()
