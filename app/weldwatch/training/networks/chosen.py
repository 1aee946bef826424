"""The networks that `train` chooses among by itself."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from weldwatch.training.networks.base import (
    Head,
    LinearHead,
    Maps,
    MeanHead,
    Network,
    Shape,
    efficientnet_trunk,
    resnet_trunk,
    weighted,
)
from weldwatch.training.networks.resnet18_pro import PRETRAINED

CELL = 16
"""The side, in pixels, of a cell of `PeakHead`'s map."""
STEEPNESS = 4
"""The odds of a departure grow with this power of the distance."""


class StagesHead(LinearHead):
    """Pools every stage, because the early ones keep textures that the last has no use for in ImageNet."""

    def __init__(self, widths: Sequence[int], classes: int, peaks: bool) -> None:
        super().__init__(sum(widths) * (1 + peaks), classes)
        self.peaks = peaks

    def features(self, maps: Maps) -> Tensor:
        means = [features.mean((2, 3)) for features in maps]
        return torch.cat(means + [features.amax((2, 3)) for features in maps if self.peaks], dim=1)

    def cam(self, maps: Maps) -> Tensor:
        side = maps[-1].shape[-1]
        stacked = torch.cat([functional.avg_pool2d(features, features.shape[-1] // side) for features in maps], dim=1)
        return weighted(stacked, self.last.weight.unflatten(1, (1 + self.peaks, -1)).sum(1))


class PeakHead(Head):
    """Judges each cell. A fault's logit is that of its two worst cells, so that a small one is not averaged away."""

    good: Tensor

    def __init__(self, width: int, good: Sequence[bool]) -> None:
        super().__init__()
        self.register_buffer("good", torch.tensor(good))
        self.goods = [index for index, is_good in enumerate(good) if is_good]
        last = nn.Conv2d(96, len(good), 3, padding=1)
        with torch.no_grad():  # Nearly every cell is good.
            last.bias.add_(4 * self.good)  # type: ignore[union-attr]
        self.cells = nn.Sequential(nn.Dropout2d(0.1), nn.Conv2d(width, 96, 1), nn.ReLU(), last)

    def forward(self, maps: Maps) -> tuple[Tensor, Tensor]:
        cam = self.cells(torch.cat([functional.max_pool2d(maps[-2], 2), maps[-1]], dim=1)).float()
        margins = (cam - cam[:, self.goods].amax(1, keepdim=True)).flatten(2)
        return torch.where(self.good, margins.mean(2), margins.topk(2, dim=2)[0].mean(2)), cam


class NearestHead(Head):
    """Scores each good class by its nearest remembered frame. The last class is a departure from them all."""

    memory: Tensor
    foreign: Tensor

    def __init__(self, width: int, classes: int) -> None:
        super().__init__()
        self.classes = classes
        self.remember(torch.ones(1, width), torch.zeros(1, dtype=torch.long))

    def remember(self, features: Tensor, labels: Tensor) -> None:
        self.register_buffer("memory", features)
        self.register_buffer("foreign", 2.0 * (labels != torch.arange(self.classes - 1)[:, None]))

    def features(self, maps: Maps) -> Tensor:
        return functional.normalize(maps[-2].amax((2, 3)))

    def last(self, features: Tensor) -> Tensor:
        distances = ((1 - features @ self.memory.T)[:, None] + self.foreign).amin(2)
        return functional.pad(-STEEPNESS * (distances.relu() + 1e-3).log(), (0, 1))

    def forward(self, maps: Maps) -> tuple[Tensor, Tensor]:
        features = self.features(maps)
        nearest = self.memory[(features @ self.memory.T).argmax(1)]
        away = weighted(maps[-2], (features - nearest)[:, None])
        return self.last(features), torch.cat([-away] * (self.classes - 1) + [away], dim=1)


def efficientnet_frozen(shape: Shape) -> Network:
    trunk = efficientnet_trunk(shape)
    if shape.pooling == "nearest":
        return Network([trunk], NearestHead(320, shape.classes))
    return Network([trunk], StagesHead((40, 112, 320, 1280), shape.classes, peaks=shape.pooling == "peak"))


def resnet18_short(shape: Shape) -> Network:
    """Without the last stage, which holds most of the weights and knows more of ImageNet than of surfaces."""
    head = MeanHead(256, shape.classes) if shape.pooling == "mean" else PeakHead(128 + 256, shape.good)
    return Network([resnet_trunk(shape.pretrained(PRETRAINED), stages=3)], head)
