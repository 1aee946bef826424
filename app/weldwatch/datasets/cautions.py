"""What about a data set makes its scores less than they seem."""

from collections.abc import Sequence

import cv2
import numpy as np

from weldwatch.datasets.samples import Sample, numbered
from weldwatch.domain.frames import Floats, Image

FEW_WELDS = 5
TELLTALE = 0.9
"""The AUC from which the background is said to give a class away."""
BACKGROUNDS = 1500
_RING = np.pad(np.zeros((10, 10), bool), 1, constant_values=True)


def few_welds(samples: Sequence[Sample]) -> list[str]:
    welds: dict[str, set[str]] = {}
    for sample in samples:
        welds.setdefault(sample.label, set()).add(sample.group)
    return [
        f"{label} comes from only {len(groups)} weld{'s' * (len(groups) > 1)}, so its scores say "
        f"{'little' if len(groups) > 1 else 'nothing'} of the next one. Give it {FEW_WELDS} at least."
        for label, groups in sorted(welds.items())
        if len(groups) < FEW_WELDS
    ]


def background_of(prepared: Image) -> Floats:
    """The outer twelfth on each side, coarsely."""
    ring: Floats = cv2.resize(prepared, _RING.shape, interpolation=cv2.INTER_AREA)[_RING].astype(np.float32)
    return ring


def telltale_backgrounds(backgrounds: Floats, samples: Sequence[Sample]) -> list[str]:
    """Each image's background is compared with those of the other welds alone."""
    labels, groups = np.array([sample.label for sample in samples]), numbered([sample.group for sample in samples])
    shades = np.log(backgrounds + 4)
    squares = np.square(shades).sum(1)
    distances = squares[:, None] + squares - 2 * shades @ shades.T
    distances[groups[:, None] == groups] = np.inf
    told = []
    for label in np.unique(labels):
        own = labels == label
        if min(len(set(groups[own])), len(set(groups[~own]))) > 1:
            nearer = distances[:, ~own].min(1) - distances[:, own].min(1)
            if (nearer[own, None] > nearer[~own]).mean() >= TELLTALE:
                told.append(label)
    if not told:
        return []
    return [
        f"The edge of the image alone gives away: {', '.join(told)}. The network may have learned the day or the "
        "camera's position instead of the weld. Record good and faulty welds with the same set-up."
    ]
