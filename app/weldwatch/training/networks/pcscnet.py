"""PCSCNet, and its ideas at a hundredth of its size."""

import torch
from timm.layers.squeeze_excite import SEModule
from timm.models.resnet import BasicBlock, Bottleneck
from torch import nn

from weldwatch.training.networks.base import MeanHead, Network, Shape, Trunk, resnet_trunk

PRETRAINED = "resnet50d.ra2_in1k"


def pcscnet(shape: Shape) -> Network:
    """ResNet-50 with a deep stem, pooled shortcuts and squeeze-and-excitation in every bottleneck."""
    resnet = shape.pretrained("resnet50.a1_in1k" if shape.plain else PRETRAINED)
    for block in resnet.modules():
        if isinstance(block, Bottleneck) and not shape.plain:
            _add_neutral_se(block)
    return Network([resnet_trunk(resnet)], MeanHead(2048, shape.classes))


def _add_neutral_se(block: Bottleneck) -> None:
    """Every gate starts at one half and the features before it are doubled, so that nothing changes."""
    se = SEModule(block.conv3.out_channels, rd_ratio=1 / 16)
    with torch.no_grad():
        for parameter in se.fc2.parameters():
            parameter.zero_()
        for parameter in block.bn3.parameters():
            parameter.mul_(2)
    block.se = se


def pcscnet_slim(shape: Shape) -> Network:
    """There are no pretrained weights for it."""

    def convolution(before: int, after: int, stride: int) -> list[nn.Module]:
        return [nn.Conv2d(before, after, 3, stride, 1, bias=False), nn.BatchNorm2d(after), nn.ReLU()]

    def stage(before: int, after: int) -> nn.Module:
        shortcut = nn.Sequential(nn.AvgPool2d(2), nn.Conv2d(before, after, 1, bias=False), nn.BatchNorm2d(after))
        return BasicBlock(before, after, stride=2, downsample=shortcut, attn_layer=None if shape.plain else SEModule)

    stem = nn.Sequential(*convolution(1, 16, 2), *convolution(16, 16, 2), *convolution(16, 32, 1))
    return Network([Trunk(stem, [stage(32, 48), stage(48, 64), stage(64, 96)])], MeanHead(96, shape.classes))
