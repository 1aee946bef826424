"""The learning rate, from the step and the validations so far: it has no state for a resumed run to lose."""

import math
from collections.abc import Sequence

from weldwatch.bundle.manifest import Check, Plan

PLATEAU, PATIENCE = 5, 20
"""Epochs without a better validation loss until the rate is cut, and until training stops."""


def rate_share(plan: Plan, step: int, curve: Sequence[Check]) -> float:
    if plan.schedule == "cosine":
        return min(1, (step + 1) / (0.08 * plan.steps)) * (1 + math.cos(math.pi * step / plan.steps)) / 2
    if plan.schedule == "exponential":
        return 0.95 ** (step * plan.checks // plan.steps)
    if plan.schedule == "plateau":
        cuts = sum(waited > 0 and waited % PLATEAU == 0 for waited in _waits(curve))
        return max(0.1, 0.2**cuts)
    return 1.0


def has_stalled(plan: Plan, curve: Sequence[Check]) -> bool:
    return plan.schedule == "plateau" and max(_waits(curve), default=0) >= PATIENCE


def _waits(curve: Sequence[Check]) -> list[int]:
    losses = [check.validation_loss for check in curve]
    return [now - losses.index(min(losses[: now + 1])) for now in range(len(losses))]
