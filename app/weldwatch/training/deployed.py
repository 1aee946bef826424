"""The form in which a network is exported."""

import copy

import torch
from timm.models.resnet import Bottleneck
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.fusion import fuse_conv_bn_eval

from weldwatch.training.confidence import Confidence
from weldwatch.training.networks.base import Network

LAYOUT = 8
"""The embedding holds the image itself at this many cells a side."""


class Deployed(nn.Module):
    """Scores, an embedding and a class activation map, in one pass."""

    def __init__(self, network: Network, confidence: Confidence) -> None:
        super().__init__()
        self.network, self.confidence = network, confidence

    def forward(self, image: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        maps = self.network.maps(image)
        logits, cam = self.network.head(maps)
        # The last stage alone forgets whatever does not part the classes, and pooling forgets where things
        # are. Novelty needs both.
        layout = functional.avg_pool2d(image.float(), image.shape[-1] // LAYOUT).flatten(1) * (1 / 128)
        embedding = torch.cat([*(features.mean((2, 3)) for features in maps[-3:]), layout], dim=1)
        return self.confidence.scores(logits), embedding, cam


def streamlined(deployed: Deployed) -> Deployed:
    """A copy that computes the same with less work."""
    fast: Deployed = copy.deepcopy(deployed).to(memory_format=torch.contiguous_format).eval()
    for stage in list(fast.modules()):
        for name, block in stage.named_children():
            if isinstance(block, Bottleneck) and block.se is not None:
                stage.add_module(name, _EarlySqueeze(block))
    return fast


class _EarlySqueeze(nn.Module):
    """A bottleneck whose SE block averages before the last convolution, where there is a quarter of the data.

    That convolution is 1x1 and so commutes with the average, and it folds into SE's first layer.
    """

    def __init__(self, block: Bottleneck) -> None:
        super().__init__()
        self.narrow = nn.Sequential(block.conv1, block.bn1, block.act1, block.conv2, block.bn2, block.act2)
        self.widen = fuse_conv_bn_eval(block.conv3, block.bn3)  # type: ignore[arg-type]
        self.shortcut = block.downsample or nn.Identity()
        first = block.se.fc1
        squeeze = nn.Conv2d(self.widen.in_channels, first.out_channels, 1)
        weight = first.weight.flatten(1)
        folded = weight @ self.widen.weight.flatten(1)
        squeeze.load_state_dict({"weight": folded[:, :, None, None], "bias": weight @ self.widen.bias + first.bias})
        self.gate = nn.Sequential(squeeze, nn.ReLU(), block.se.fc2, nn.Sigmoid())

    def forward(self, features: Tensor) -> Tensor:
        narrow = self.narrow(features)
        return torch.relu(self.widen(narrow) * self.gate(narrow.mean((2, 3), keepdim=True)) + self.shortcut(features))
