"""What all the networks share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import timm
import torch
from huggingface_hub import try_to_load_from_cache
from torch import Tensor, nn

from weldwatch.domain.errors import DataError

Maps = list[Tensor]


class Shape(NamedTuple):
    """All that a network is built from."""

    good: Sequence[bool]
    """For each class."""
    size: int
    pooling: str = "own"
    plain: bool = False
    """Without the paper's changes to its backbone."""
    weights: Path | None = None
    """A folder of pretrained weights, in place of the hub."""

    @property
    def classes(self) -> int:
        return len(self.good)

    def pretrained(self, name: str) -> Any:
        # Weights that have been fetched once are used without asking the hub again.
        cached = try_to_load_from_cache(f"timm/{name}", "model.safetensors")
        file = self.weights / f"{name}.safetensors" if self.weights else cached if isinstance(cached, str) else None
        try:
            overlay = {"file": file} if file else None
            return timm.create_model(name, pretrained=True, pretrained_cfg_overlay=overlay, in_chans=1)
        except Exception as error:  # The hub's client raises its HTTP library's errors as well as its own.
            raise DataError(
                f"Cannot get the pretrained weights {file or name}: {error}",
                f"On any machine, download https://huggingface.co/timm/{name}/resolve/main/model.safetensors. "
                f"Save it in a folder here as {name}.safetensors, and give --weights that folder.",
            ) from error


class Trunk(nn.Module):
    def __init__(self, stem: nn.Module, stages: Sequence[nn.Module]) -> None:
        super().__init__()
        self.stem, self.stages = stem, nn.ModuleList(stages)

    def forward(self, image: Tensor) -> Maps:
        """Each stage's feature map."""
        maps = [self.stem(image)]
        for stage in self.stages:
            maps.append(stage(maps[-1]))
        return maps[1:]


class Head(nn.Module):
    """From feature maps to logits and a class activation map."""

    def forward(self, maps: Maps) -> tuple[Tensor, Tensor]:
        raise NotImplementedError


class LinearHead(Head):
    """One that ends in a linear layer, which can be solved on frozen features."""

    def __init__(self, width: int, classes: int) -> None:
        super().__init__()
        self.last = nn.Linear(width, classes)

    def features(self, maps: Maps) -> Tensor:
        raise NotImplementedError

    def cam(self, maps: Maps) -> Tensor:
        raise NotImplementedError

    def forward(self, maps: Maps) -> tuple[Tensor, Tensor]:
        return self.last(self.features(maps)), self.cam(maps)


class MeanHead(LinearHead):
    """Global average pooling. Its class activation map is Grad-CAM."""

    def features(self, maps: Maps) -> Tensor:
        return maps[-1].mean((2, 3))

    def cam(self, maps: Maps) -> Tensor:
        return weighted(maps[-1], self.last.weight)


class Network(nn.Module):
    """Takes the bytes that `imaging.prepare` makes, as batch, 1, rows, columns."""

    def __init__(self, trunks: Sequence[Trunk], head: Head) -> None:
        super().__init__()
        self.trunks, self.head = nn.ModuleList(trunks), head

    def maps(self, image: Tensor) -> Maps:
        scaled = (image.float() - 114) * (1 / 58)  # ImageNet's grey mean and spread
        return [features for trunk in self.trunks for features in trunk(scaled)]

    def forward(self, image: Tensor) -> tuple[Tensor, Tensor]:
        """The logits and the class activation map."""
        outputs: tuple[Tensor, Tensor] = self.head(self.maps(image))
        return outputs


Builder = Callable[[Shape], Network]


def weighted(features: Tensor, weights: Tensor) -> Tensor:
    """A map for each row of `weights`, which are classes by channels, or one such table for each image."""
    maps: Tensor = (weights @ features.flatten(2)).unflatten(2, features.shape[2:])
    return maps


def pooling_matrix(side: int, cells: int) -> Tensor:
    """Adaptive average pooling of a flattened square map, as a matrix: not every engine has that operation."""
    pixels = torch.eye(side * side).reshape(-1, side, side)
    return nn.functional.adaptive_avg_pool2d(pixels, cells).flatten(1)


def resnet_trunk(resnet: Any, stages: int = 4) -> Trunk:
    stem = nn.Sequential(resnet.conv1, resnet.bn1, resnet.act1, resnet.maxpool)
    return Trunk(stem, [resnet.get_submodule(f"layer{n + 1}") for n in range(stages)])


def efficientnet_trunk(shape: Shape) -> Trunk:
    """EfficientNet-B0. Its last four maps have 40, 112, 320 and 1,280 channels."""
    net = shape.pretrained("efficientnet_b0.ra_in1k")
    stages = [net.blocks[:3], net.blocks[3:5], net.blocks[5:], nn.Sequential(net.conv_head, net.bn2)]
    return Trunk(nn.Sequential(net.conv_stem, net.bn1), stages)
