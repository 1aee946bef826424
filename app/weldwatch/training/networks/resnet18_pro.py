"""ResNet18_PRO: learnable pooling on the shortcuts (LDPS), and a pyramid in place of the last pool (ISPP)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from weldwatch.training.networks.base import (
    LinearHead,
    Maps,
    MeanHead,
    Network,
    Shape,
    pooling_matrix,
    resnet_trunk,
    weighted,
)

PRETRAINED = "resnet18.tv_in1k"
WIDTH, NARROW, CELLS = 512, 64, 14


class Ldps(nn.Module):
    """Takes over a stride-2 shortcut's convolution and batch norm, and runs them on every pixel."""

    def __init__(self, convolution: nn.Conv2d, norm: nn.Module) -> None:
        super().__init__()
        convolution.stride = (1, 1)
        self.project = nn.Sequential(convolution, norm)
        # It starts as an average, which is nearest to what the pretrained layers after it expect.
        self.share = nn.Parameter(torch.ones(convolution.out_channels, 1, 1))

    def forward(self, features: Tensor) -> Tensor:
        features = self.project(features)
        average, peak = functional.avg_pool2d(features, 3, 2, 1), functional.max_pool2d(features, 3, 2, 1)
        return self.share * average + (1 - self.share) * peak


class Ispp(LinearHead):
    pyramid: Tensor

    def __init__(self, classes: int, side: int) -> None:
        super().__init__(NARROW * CELLS, classes)
        self.register_buffer("pyramid", torch.cat([pooling_matrix(side, cells) for cells in (1, 2, 3)], dim=1))
        self.narrow = nn.Linear(WIDTH, NARROW, bias=False)

    def features(self, maps: Maps) -> Tensor:
        return (self.narrow.weight @ (maps[-1].flatten(2) @ self.pyramid)).flatten(1)

    def cam(self, maps: Maps) -> Tensor:
        return weighted(maps[-1], self.last.weight.unflatten(1, (NARROW, CELLS)).sum(2) @ self.narrow.weight)


def resnet18_pro(shape: Shape) -> Network:
    resnet = shape.pretrained(PRETRAINED)
    if shape.plain:
        return Network([resnet_trunk(resnet)], MeanHead(WIDTH, shape.classes))
    for stage in (resnet.layer2, resnet.layer3, resnet.layer4):
        stage[0].downsample = Ldps(*stage[0].downsample)
    return Network([resnet_trunk(resnet)], Ispp(shape.classes, shape.size // 32))
