"""The EC dual-stream network: two EfficientNets, one of them with CBAM, joined by an outer product."""

import torch
from torch import Tensor, nn

from weldwatch.training.networks.base import LinearHead, Maps, MeanHead, Network, Shape, efficientnet_trunk, weighted

WIDTH = 1280
PROJECTED = 8


class Cbam(nn.Module):
    """Attention over channels, and then over places."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.shared = nn.Sequential(nn.Conv2d(width, width // 16, 1), nn.ReLU(), nn.Conv2d(width // 16, width, 1))
        self.spatial = nn.Conv2d(2, 1, 7, padding=3)

    def forward(self, features: Tensor) -> Tensor:
        pools = features.amax((2, 3), keepdim=True), features.mean((2, 3), keepdim=True)
        features = features * torch.sigmoid(self.shared(pools[0]) + self.shared(pools[1]))
        across = torch.cat([features.amax(1, keepdim=True), features.mean(1, keepdim=True)], dim=1)
        return features * torch.sigmoid(self.spatial(across))


class OuterProduct(LinearHead):
    """`last` projects stream one to a channel for each class. There is no layer after the pooling."""

    def __init__(self, classes: int, first: int) -> None:
        super().__init__(WIDTH, classes)
        self.first = first
        project = nn.Conv2d(WIDTH, PROJECTED, 1)
        # Stream two starts near one everywhere, and so leaves stream one's pretrained features as they are.
        nn.init.normal_(project.weight, std=1e-3)
        nn.init.constant_(project.bias, 1)  # type: ignore[arg-type]
        self.attend = nn.Sequential(nn.BatchNorm2d(WIDTH), Cbam(WIDTH), project, nn.ReLU())

    def features(self, maps: Maps) -> Tensor:
        pooled: Tensor = (maps[self.first] * self.attend(maps[-1]).mean(1, keepdim=True)).mean((2, 3))
        return pooled

    def cam(self, maps: Maps) -> Tensor:
        one = weighted(maps[self.first], self.last.weight) + self.last.bias[:, None, None]
        # The mean over one side of an outer product is the product with that side's mean.
        product: Tensor = one * self.attend(maps[-1]).mean(1, keepdim=True)
        return product

    def forward(self, maps: Maps) -> tuple[Tensor, Tensor]:
        cam = self.cam(maps)
        return cam.mean((2, 3)), cam


def ec(shape: Shape) -> Network:
    one = efficientnet_trunk(shape)
    if shape.plain:
        return Network([one], MeanHead(WIDTH, shape.classes))
    return Network([one, efficientnet_trunk(shape)], OuterProduct(shape.classes, len(one.stages) - 1))
