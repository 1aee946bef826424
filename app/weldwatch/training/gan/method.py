"""The GAN as a way to make images: whole ones, or defects for Poisson fusion to place."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np

from weldwatch.bundle.manifest import Gan
from weldwatch.datasets.samples import Sample, for_each
from weldwatch.domain.errors import ConfigError
from weldwatch.domain.frames import Image
from weldwatch.imaging.files import read_image
from weldwatch.imaging.prepare import crop, prepare, stretch
from weldwatch.synthesis.defects import Defect, Unsuitable, are_small, cut_out, relative
from weldwatch.synthesis.fusion import fused
from weldwatch.synthesis.job import Job, Made
from weldwatch.training.gan.kid import FEATURES
from weldwatch.training.gan.learn import Learner
from weldwatch.training.quiet import libraries_quiet

log = logging.getLogger(__name__)

MANY_COPIES = 0.2
SURROUNDINGS = 128
"""The grey level of the part around a defect, in the patches that are learned."""


@dataclass
class GanMethod:
    settings: Gan
    work: Path
    weights: Path | None
    _begun: int = field(default=0, init=False)

    def __call__(self, job: Job) -> Iterator[Made]:
        size = self.settings.size
        defects = self._defects(job)
        real = np.stack([_patch(defect, size) for defect in defects]) if defects else self._images(job)
        stem, self._begun = self.work / f"gan-{self._begun}", self._begun + 1
        with libraries_quiet():
            learner = Learner(real, self.settings, int(job.rng.integers(2**31)), stem, self.weights)
            learner.learn(f"GAN for {job.label}")
        job.findings.update(
            learner.chosen,
            curve=learner.curve,
            features=FEATURES,
            size=size,
            patches=bool(defects),
            sheet=f"{stem.name}.png",
        )
        if learner.chosen["copies"] >= MANY_COPIES:
            log.warning(
                "%.0f%% of the samples of %s are mere copies of its images.", 100 * learner.chosen["copies"], job.label
            )
        samples = learner.samples(job.wanted, int(job.rng.integers(2**31)))
        groups = frozenset(sample.group for sample in job.samples)
        if not defects:
            return (Made(_framed(image, job), None, groups, {}) for image in samples)
        made = [_defect(image, defects[n % len(defects)], f"sample {n}", groups) for n, image in enumerate(samples)]
        if not (made := [defect for defect in made if defect.mask.any()]):
            raise Unsuitable(f"The GAN for {job.label} has not learned to draw a defect.", "Give it more steps.")
        return fused(job, made)

    def _defects(self, job: Job) -> Sequence[Defect]:
        """Empty if whole images are to be learned."""
        patches = self.settings.patches
        if patches and self.settings.colour:
            raise ConfigError("Defects are fused in grey.", "Leave out --colour or --patches.")
        marked = job.crops or sum(bool(sample.mask or sample.box) for sample in job.samples) > len(job.samples) / 2
        if not (marked and not self.settings.colour if patches is None else patches):
            return ()
        defects = cut_out(job.samples, job.how, job.crops)
        if len(defects) < 2:
            raise Unsuitable(f"Only one image of {job.label} has its defect marked.", "Mark two at least.")
        return defects if patches or job.crops or are_small(defects) else ()

    def _images(self, job: Job) -> Image:
        size, images = self.settings.size, []

        def keep(_: int, sample: Sample, image: Image) -> None:
            roi = job.how.roi_in(image.shape[1], image.shape[0])
            if not self.settings.colour:
                images.append(prepare(crop(image, roi), size)[..., None])
            elif sample.seconds:
                raise ConfigError("Videos are read in grey.", "Leave out --colour, or give stills.")
            else:
                coloured = crop(read_image(Path(sample.name), colour=True), roi)
                images.append(stretch(cv2.resize(coloured, (size, size), interpolation=cv2.INTER_AREA)))

        for_each(job.samples, keep)
        return np.stack(images)


def _resized(image: Image, side: int) -> Image:
    return cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA if side < len(image) else cv2.INTER_LINEAR)


def _patch(defect: Defect, size: int) -> Image:
    """The mask is learned as a channel, so that each sample comes with its own."""
    return _resized(np.dstack([SURROUNDINGS * defect.patch, defect.mask]), size).clip(0, 255).astype(np.uint8)


def _defect(sample: Image, like: Defect, name: str, groups: frozenset[str]) -> Defect:
    """At the size of a real one."""
    picture, marks = cv2.split(_resized(sample, len(like.mask)))
    mask = np.where(marks > 127, 255, 0).astype(np.uint8)
    return Defect(relative(picture, mask), mask, name, groups, like.edges)


def _framed(sample: Image, job: Job) -> Image:
    """Where the ROI is, on black, so that the ROI that cuts the real images cuts this one out again."""
    width, height = (round(len(sample) / share) for share in job.how.roi[2:])
    frame, roi = np.zeros((height, width, sample.shape[2]), np.uint8), job.how.roi_in(width, height)
    crop(frame, roi)[:] = np.atleast_3d(cv2.resize(sample, (roi.width, roi.height)))
    return frame
