"""Which images are of the same weld, where the labels do not say."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from weldwatch.datasets.classes import fold
from weldwatch.datasets.folders import SPLITS
from weldwatch.datasets.samples import Sample, for_each, numbered
from weldwatch.domain.frames import Floats, Image
from weldwatch.imaging.prepare import prepare

SIDE = 16
LIKENESSES = (0.8, 0.9, 0.95, 0.98, 0.995)
"""Correlations of thumbnails. The loosest is taken that leaves enough groups to split."""
COPY = 0.9995
LARGEST_SHARE = 0.6
ALIKE = "alike:"
"""Marks a group of near-duplicates, so that the doubt about it outlives being written to a labels file."""
_BLOCK = 128


def infer_groups(stills: Sequence[Sample]) -> tuple[list[str], str, bool]:
    """A group for each, a sentence that says how they were found, and whether they can be relied on."""
    thumbnails = np.empty((len(stills), SIDE * SIDE), np.float32)
    for_each(stills, lambda index, _, image: thumbnails.__setitem__(index, _thumbnail(image)))
    folders = _weld_folders(stills)
    names = folders or [sample.name for sample in stills]
    labels = numbered([sample.label for sample in stills])
    likenesses = (COPY,) if folders else (*LIKENESSES, COPY)
    for groups in _linked(thumbnails, numbered(names), likenesses):
        if all(np.bincount(groups[labels == n]).max() <= max(1, LARGEST_SHARE * size) for n, size in _sizes(labels)):
            break
    first: dict[int, str] = {}
    found = [first.setdefault(group, name) for group, name in zip(groups.tolist(), names, strict=True)]
    if folders:
        return found, f"No groups were given, so each folder was taken for one weld: {len(first)} welds.", True
    doubt = (
        f"No groups were given, and the folders do not tell the welds apart, so {len(stills)} images were put into "
        f"{len(first)} groups of near-duplicates. Images of one weld that differ more can still lie on both sides "
        "of the split, which flatters the scores: give each weld its own folder, or a group in labels.csv."
    )
    return found, doubt, False


def _sizes(labels: NDArray[np.int64]) -> list[tuple[int, int]]:
    return list(enumerate(np.bincount(labels).tolist()))


def _weld_folders(stills: Sequence[Sample]) -> list[str] | None:
    """A weld's folder may stand under its class's, or over it. None if the folders only repeat the classes."""
    paths = [Path(sample.name).parent.parts for sample in stills]
    names = [
        "/".join(part for part in parts if fold(part) != fold(sample.label) and part.casefold() not in SPLITS)
        for sample, parts in zip(stills, paths, strict=True)
    ]
    by_label = defaultdict(set)
    for sample, name in zip(stills, names, strict=True):
        by_label[sample.label].add(name)
    return names if any(len(folders) > 1 for folders in by_label.values()) else None


def _thumbnail(image: Image) -> Floats:
    """Without the lighting, which all of one camera's images share and two exposures of one part do not."""
    small = np.log(cv2.resize(prepare(image, 4 * SIDE), (SIDE, SIDE), interpolation=cv2.INTER_AREA) + np.float32(16))
    detail: Floats = (small - cv2.GaussianBlur(small, (0, 0), 1)).ravel()
    return detail / np.float32(np.linalg.norm(detail) + 1e-6)


def _linked(thumbnails: Floats, start: NDArray[np.int64], likenesses: Sequence[float]) -> NDArray[np.int64]:
    """For each likeness, the groups in `start` joined wherever two images are that alike."""
    groups = np.tile(start, (len(likenesses), 1))
    for first in range(0, len(thumbnails), _BLOCK):
        block = thumbnails[first : first + _BLOCK] @ thumbnails[: first + _BLOCK].T
        for index, row in enumerate(block, start=first):
            near = np.flatnonzero(row >= likenesses[0])
            for joined, likeness in zip(groups, likenesses, strict=True):
                others = joined[near[row[near] >= likeness]]
                if len(others := others[others != joined[index]]):
                    joined[np.isin(joined, others)] = joined[index]
    return groups
