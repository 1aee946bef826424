"""The networks, by name."""

from weldwatch.training.networks.base import Builder
from weldwatch.training.networks.chosen import efficientnet_frozen, resnet18_short
from weldwatch.training.networks.dense import mobilenetv3, vgg16
from weldwatch.training.networks.ec import ec
from weldwatch.training.networks.pcscnet import pcscnet, pcscnet_slim
from weldwatch.training.networks.resnet18_pro import resnet18_pro

BUILDERS: dict[str, Builder] = {
    "pcscnet": pcscnet,
    "pcscnet-slim": pcscnet_slim,
    "ec": ec,
    "resnet18-pro": resnet18_pro,
    "mobilenetv3": mobilenetv3,
    "vgg16": vgg16,
    "efficientnet-frozen": efficientnet_frozen,
    "resnet18-short": resnet18_short,
}
