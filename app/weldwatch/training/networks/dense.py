"""MobileNetV3 and VGG16, which both end in dense layers."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from weldwatch.training.networks.base import LinearHead, Maps, Network, Shape, Trunk, pooling_matrix, weighted


class DenseHead(LinearHead):
    """Engines have no gradients, so Grad-CAM's are written out: back through each layer and its activation."""

    def __init__(self, layers: Sequence[nn.Linear], activation: nn.Module, classes: int, pooled: bool) -> None:
        super().__init__(layers[-1].out_features, classes)
        self.layers, self.activation, self.pooled = nn.ModuleList(layers), activation, pooled

    def features(self, maps: Maps) -> Tensor:
        features: Tensor = self.activation(self._sums(maps)[-1])
        return features

    def cam(self, maps: Maps) -> Tensor:
        weights: list[Tensor] = [layer.weight for layer in self.layers]  # type: ignore[misc]
        weights[0] = weights[0].unflatten(1, (maps[-1].shape[1], -1)).sum(2)
        gradient: Tensor = self.last.weight
        for weight, sums in zip(weights[::-1], self._sums(maps)[::-1], strict=True):
            gradient = (gradient * self._slope(sums)[:, None]) @ weight
        return weighted(maps[-1], gradient)

    def forward(self, maps: Maps) -> tuple[Tensor, Tensor]:
        return self.last(self.features(maps)), maps[-1] if self.training else self.cam(maps)

    def _sums(self, maps: Maps) -> list[Tensor]:
        """What goes into each activation."""
        sums = [self.layers[0](maps[-1].mean((2, 3)) if self.pooled else maps[-1].flatten(1))]
        for layer in self.layers[1:]:
            sums.append(layer(self.activation(sums[-1])))
        return sums

    def _slope(self, sums: Tensor) -> Tensor:
        if isinstance(self.activation, nn.Hardswish):
            return torch.where(sums.abs() < 3, sums / 3 + 0.5, sums.sign().relu())
        return sums.sign().relu()


def mobilenetv3(shape: Shape) -> Network:
    """The large variant. Its paper changes the data, and not the network."""
    net = shape.pretrained("mobilenetv3_large_100.ra_in1k")
    trunk = Trunk(nn.Sequential(net.conv_stem, net.bn1), [net.blocks[:5], net.blocks[5], net.blocks[6]])
    hidden = _linear(net.conv_head.weight.flatten(1), net.conv_head.bias)
    return Network([trunk], DenseHead([hidden], nn.Hardswish(), shape.classes, pooled=True))


def vgg16(shape: Shape) -> Network:
    """The second dense layer is cut from 4,096 units to 128."""
    net = shape.pretrained("vgg16.tv_in1k")
    trunk = Trunk(net.features[:10], [net.features[10:17], net.features[17:24], net.features[24:]])
    first, second = net.pre_logits.fc1, net.pre_logits.fc2
    # The pooling to 7x7 that other input sizes need is folded into the layer after it.
    folded = first.weight.flatten(2) @ pooling_matrix(shape.size // 32, 7).T
    units = 4096 if shape.plain else 128
    layers = [_linear(folded.flatten(1), first.bias), _linear(second.weight.flatten(1)[:units], second.bias[:units])]
    return Network([trunk], DenseHead(layers, nn.ReLU(), shape.classes, pooled=False))


def _linear(weight: Tensor, bias: Tensor) -> nn.Linear:
    layer = nn.Linear(weight.shape[1], weight.shape[0])
    layer.load_state_dict({"weight": weight, "bias": bias})
    return layer
