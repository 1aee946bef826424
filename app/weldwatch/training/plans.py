"""How each paper's network is trained: in minutes, or as its paper has it."""

import math
from typing import Any

from weldwatch.bundle.manifest import Plan
from weldwatch.domain.errors import ConfigError

QUICK = {
    "pcscnet": Plan(network="pcscnet", size=224, steps=80, rate=1e-4),
    "pcscnet-slim": Plan(network="pcscnet-slim", size=128, steps=3000, batch=64, rate=3e-3, batch_statistics=True),
    "ec": Plan(network="ec", size=128, steps=200, rate=3e-4),
    "resnet18-pro": Plan(
        network="resnet18-pro",
        size=224,
        augmentation="mirror",
        steps=700,
        batch=16,
        rate=3e-4,
        head_rate=1e-3,
        checks=4,
        batch_statistics=True,
    ),
    "mobilenetv3": Plan(network="mobilenetv3", size=256, steps=200, rate=2e-4),
    "vgg16": Plan(network="vgg16", size=128, steps=120, rate=3e-5),
}
_PCSCNET = {"size": 224, "batch": 32, "rate": 1e-4, "schedule": "plateau", "checks": 100}
PAPER: dict[str, dict[str, Any]] = {
    "pcscnet": _PCSCNET,
    "pcscnet-slim": _PCSCNET,
    "ec": {"size": 64, "rate": 3e-4, "schedule": "constant", "checks": 10, "augmentation": "none"},
    "resnet18-pro": {
        "size": 416,
        "rate": 1e-3,
        "decay": 5e-4,
        "schedule": "exponential",
        "checks": 50,
        "augmentation": "none",
    },
    "mobilenetv3": {"size": 256, "schedule": "constant", "checks": 50, "augmentation": "none"},
    "vgg16": {"size": 224, "batch": 64, "rate": 1e-4, "schedule": "constant", "checks": 40, "augmentation": "flip"},
}
"""`checks` are epochs. What a paper leaves out is ours: docs/networks.md says which."""


def quick_plan(arch: str) -> Plan:
    if arch not in QUICK:
        raise ConfigError(f"There is no network called {arch}.", f"Choose from: {', '.join(QUICK)}.")
    return QUICK[arch]


def paper_plan(arch: str, images: int) -> Plan:
    plan = quick_plan(arch).model_copy(
        update={"decay": 0, "batch": 32, "head_rate": None, "batch_statistics": True} | PAPER[arch]
    )
    return plan.model_copy(update={"steps": plan.checks * math.ceil(images / plan.batch)})
