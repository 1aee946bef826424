"""What this machine computes on."""

import ctypes
from contextlib import AbstractContextManager
from typing import Any, Literal

import torch
from torch import nn

_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4


def device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"


def precision_for(network: nn.Module) -> Literal["32-true", "bf16-mixed", "16-mixed"]:
    """On a CPU, bfloat16 is the slower without hardware for it, and for depthwise convolutions."""
    if torch.cuda.is_available():
        return "bf16-mixed" if torch.cuda.is_bf16_supported(including_emulation=False) else "16-mixed"
    depthwise = any(isinstance(module, nn.Conv2d) and module.groups > 1 for module in network.modules())
    return "bf16-mixed" if torch.cpu._is_avx512_bf16_supported() and not depthwise else "32-true"


def quickly(network: nn.Module) -> AbstractContextManager[Any]:
    """For passes without gradients, outside Lightning."""
    where = next(network.parameters()).device.type
    return torch.autocast(where, torch.bfloat16, enabled=where == "cpu" and precision_for(network) == "bf16-mixed")


def keep_freed_memory() -> None:
    """Else glibc hands every feature map back to the kernel, and a third of each step goes on page faults."""
    libc = ctypes.CDLL(None)
    libc.mallopt(_M_MMAP_MAX, 0)
    libc.mallopt(_M_TRIM_THRESHOLD, 2**30)
