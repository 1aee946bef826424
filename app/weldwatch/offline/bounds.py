"""How high a rate may be, given how few welds it was counted on."""

import math

import numpy as np

DOUBT = 0.05


def upper_bound(wrong: int, total: int) -> float:
    """One-sided, at 95%, by Clopper and Pearson."""
    if wrong >= total:
        return 1.0
    low, high = 0.0, 1.0
    for _ in range(40):
        middle = (low + high) / 2
        low, high = (middle, high) if _chance_of_so_few(wrong, total, middle) > DOUBT else (low, middle)
    return high


def more_needed(wrong: int, total: int, rate: float) -> int:
    """The further welds, all judged rightly, that would bring the bound down to `rate`."""
    needed = max(total, wrong + 1)
    while _chance_of_so_few(wrong, needed, rate) > DOUBT:
        needed += 1
    return needed - total


def _chance_of_so_few(wrong: int, total: int, rate: float) -> float:
    counts = np.arange(1, wrong + 1)
    ratios = np.log((total - counts + 1) / counts * (rate / (1 - rate)))
    return float(np.exp(total * math.log1p(-rate) + np.cumsum([0, *ratios])).sum())
