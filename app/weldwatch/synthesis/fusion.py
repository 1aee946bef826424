"""Many images of one class, each a good one with one or two defects fused in."""

import logging
from collections.abc import Iterator, Sequence
from typing import Any

import cv2
import numpy as np

from weldwatch.datasets.samples import Sample
from weldwatch.domain.frames import Image
from weldwatch.imaging.prepare import crop
from weldwatch.synthesis.defects import Defect, Unsuitable
from weldwatch.synthesis.job import Job, Made
from weldwatch.synthesis.masks import disc, part_of
from weldwatch.synthesis.poisson import RIM, fuse, place_for, posed, random_pose

log = logging.getLogger(__name__)

TWO_DEFECTS = 0.3
POSES = 6
"""Defects and poses that are tried on a part before it is passed over."""
PATIENCE = 20
"""Parts that may be passed over for each image that is made."""


def fused(job: Job, defects: Sequence[Defect]) -> Iterator[Made]:
    done, placed, refused = 0, set[str](), set[str]()
    for tried, (good, image, part) in enumerate(_parts(job), start=1):
        if made := _one(good, image.copy(), part, defects, job.rng, refused):
            placed |= {defect["from"] for defect in made.record["defects"]}
            yield made
            if (done := done + 1) == job.wanted:
                break
        elif tried > PATIENCE * (done + 1) + min(len(job.good), job.wanted):
            raise Unsuitable(
                f"The defects of {job.label} are larger than the part in the good images: {_some(refused)}.",
                "Check the masks and --roi. Or do without fusion: `augment gan --whole`, or `train --augment none`.",
            )
    if refused - placed:
        log.warning("These defects are larger than the parts they were tried on: %s.", _some(refused - placed))


def _parts(job: Job) -> Iterator[tuple[Sample, Image, Image]]:
    """Good images and the part in each, without end. Each round is in order, as a video's frames load best."""
    while True:
        chosen = np.resize(job.rng.permutation(len(job.good)), job.wanted)
        for index, times in zip(*np.unique(chosen, return_counts=True), strict=True):
            image = job.good[index].load()
            part = part_of(image, job.how.roi_in(image.shape[1], image.shape[0]))
            yield from [(job.good[index], image, part)] * times


def _one(
    good: Sample, image: Image, part: Image, defects: Sequence[Defect], rng: np.random.Generator, refused: set[str]
) -> Made | None:
    marks, free, sources = np.zeros(image.shape, np.uint8), part, frozenset({good.group})
    records: list[dict[str, Any]] = []
    wanted = 1 + (rng.random() < TWO_DEFECTS)
    for _ in range(POSES):
        defect, pose = defects[int(rng.integers(len(defects)))], random_pose(rng)
        patch, mask = posed(defect, pose)
        if (box := place_for(mask, free, defect.edges, rng)) is None:
            refused.add(defect.name)
            continue
        fuse(image, patch, mask, box, part)
        crop(marks, box)[:] |= mask[RIM:-RIM, RIM:-RIM]
        sources |= defect.groups
        records.append({"from": defect.name, "box": list(box), **pose._asdict()})
        if len(records) == wanted:
            break
        free = part & (cv2.dilate(marks, disc(RIM)) == 0)
    return Made(image, marks, sources, {"background": good.name, "defects": records}) if records else None


def _some(names: set[str]) -> str:
    return ", ".join(sorted(names)[:5])
