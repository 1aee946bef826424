"""Defects, cut out of their images."""

import logging
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from weldwatch.bundle.manifest import Preprocessing
from weldwatch.datasets.samples import Sample, for_each
from weldwatch.domain.errors import DataError
from weldwatch.domain.frames import Floats, Image
from weldwatch.imaging.prepare import crop
from weldwatch.synthesis.masks import defect_mask, disc

log = logging.getLogger(__name__)

MARGIN = 14
"""Pixels of the part that are kept around a defect."""
SMALL = 0.025
"""The share of its image up to which a defect is small."""


class Unsuitable(DataError):
    """Nothing can be made of this class, though something may be of the others."""


class Defect(NamedTuple):
    patch: Floats
    """Square, and relative to its surroundings: a defect reflects a share of the light, whatever the exposure."""
    mask: Image
    name: str
    groups: frozenset[str]
    edges: tuple[bool, bool] = (False, False)
    """Whether it touched the left or right edge, and the top or bottom one."""
    share: float = 0
    """Of its image."""


def relative(patch: Image, mask: Image) -> Floats:
    ring = (cv2.dilate(mask, disc(MARGIN // 2)) > 0) & (mask == 0)
    shares: Floats = (patch / max(1e-3, float(np.median(patch[ring] if ring.any() else patch)))).astype(np.float32)
    return shares


def cut_out(samples: Sequence[Sample], how: Preprocessing, crops: bool) -> list[Defect]:
    """Those of one class, as far as they lie in the ROI."""
    label = samples[0].label
    marked = [sample for sample in samples if sample.mask or sample.box or crops]
    if not marked:
        raise Unsuitable(
            f"No image of {label} has a mask or a box, so its defects cannot be cut out.",
            "Give labels.csv a mask or a box column. If each image is a crop of its defect, `augment` takes --crops.",
        )
    defects, empty = [], []

    def keep(_: int, sample: Sample, image: Image) -> None:
        roi = how.roi_in(image.shape[1], image.shape[0])
        if (mask := crop(defect_mask(sample, image, crops), roi)).any():
            defects.append(_cut(sample, crop(image, roi), mask))
        else:
            empty.append(str(sample.mask or sample.name))

    for_each(marked, keep)
    told = f"{len(empty)} mask(s) of {label} are empty, or mark nothing in the ROI: {', '.join(empty[:5])}."
    if not defects:
        raise Unsuitable(told, "A mask is bright where the defect is, and a box must hold something that stands out.")
    if empty:
        log.warning("%s They are left out.", told)
    return defects


def are_small(defects: Sequence[Defect]) -> bool:
    return bool(np.median([defect.share for defect in defects]) <= SMALL)


def _cut(sample: Sample, image: Image, mask: Image) -> Defect:
    x, y, width, height = cv2.boundingRect(mask)
    side = max(width, height) + 2 * MARGIN
    shift = np.array([[1.0, 0, (side - width) // 2 - x], [0, 1, (side - height) // 2 - y]])
    patch = cv2.warpAffine(image, shift, (side, side), flags=cv2.INTER_NEAREST, borderMode=cv2.BORDER_REFLECT)
    shape = cv2.warpAffine(mask, shift, (side, side), flags=cv2.INTER_NEAREST)
    edges = min(x, image.shape[1] - x - width) < MARGIN // 2, min(y, image.shape[0] - y - height) < MARGIN // 2
    share = np.count_nonzero(mask) / mask.size
    return Defect(relative(patch, shape), shape, sample.name, frozenset({sample.group}), edges, share)
