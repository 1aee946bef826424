"""Calibrates logits on welds that the weights had not seen, so that a score of 0.9 is right nine times in ten."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from weldwatch.training.frames import Indices

DEPARTURE_QUANTILE, DEPARTURE_MARGIN = 0.99, 0.2
"""Even odds of a departure lie this many logits beyond that share of the good frames."""
PRIOR_WELDS = 0.02
"""How hard the shift is drawn towards none, against the evidence of one weld."""


class Confidence(NamedTuple):
    scale: float
    shifts: Tensor
    """For each class."""

    def scores(self, logits: Tensor) -> Tensor:
        return ((logits + self.shifts) * self.scale).softmax(1)


def calibrate(logits: Tensor, labels: Indices, groups: Indices, good: Sequence[bool]) -> Confidence:
    """A temperature, and one shift between good and faulty: few welds can carry no more than that."""
    is_good, welds = torch.tensor(good).float(), len(set(groups))
    # Platt's targets, by weld: no errors among n welds does not show that there will never be any.
    doubt = 0.5 / (welds + 2)
    truth = torch.from_numpy(labels)
    # Where no good or no faulty weld was held back, nothing can be said of the balance between them.
    shifts = np.linspace(-6, 6, 49) if len(set(is_good[truth].tolist())) == 2 else np.zeros(1)

    # However few of the images are good ones, no line makes more faulty welds than good.
    share = float(is_good[truth].mean())
    weights = torch.where(is_good[truth] > 0, max(1, (1 - share) / (share + 1e-9)), 1.0)

    def loss(pair: tuple[float, float]) -> float:
        scale, shift = pair
        losses = functional.cross_entropy(
            (logits + shift * is_good) * scale, truth, label_smoothing=doubt, reduction="none"
        )
        return float(losses @ weights / weights.sum()) + PRIOR_WELDS * shift**2 / welds

    scale, shift = min(((scale, shift) for scale in np.geomspace(0.25, 4, 25) for shift in shifts), key=loss)
    return Confidence(float(scale), float(shift) * is_good)


def calibrate_departure(logits: Tensor) -> Confidence:
    shifts = torch.zeros(logits.shape[1])
    shifts[-1] = logits[:, :-1].logsumexp(1).quantile(1 - DEPARTURE_QUANTILE) - DEPARTURE_MARGIN
    return Confidence(1.0, shifts)
