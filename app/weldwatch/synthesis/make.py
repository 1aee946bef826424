"""Has a method make the images of each rare class, and writes them to a folder."""

import logging
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from weldwatch.bundle.manifest import Preprocessing, Synthesis
from weldwatch.datasets.classes import fold
from weldwatch.datasets.listing import Listed
from weldwatch.datasets.progress import Progress
from weldwatch.datasets.samples import Sample
from weldwatch.domain.errors import DataError
from weldwatch.imaging.files import write_png
from weldwatch.synthesis.defects import Unsuitable, cut_out
from weldwatch.synthesis.fusion import fused
from weldwatch.synthesis.job import Job, Made, Method

log = logging.getLogger(__name__)

IMAGES = "synthetic"


class Written(NamedTuple):
    images: list[tuple[Listed, dict[str, Any]]]
    """Each with how it was made."""
    findings: dict[str, dict[str, Any]]
    """For each class."""


def poisson(job: Job) -> Iterator[Made]:
    defects = cut_out(job.samples, job.how, job.crops)
    job.findings["defects"] = len(defects)
    return fused(job, defects)


def make(
    method: Method,
    asked: Synthesis,
    training: Sequence[Sample],
    good: Collection[str],
    how: Preprocessing,
    seed: int,
    folder: Path,
) -> Written:
    """A class that does not allow it is passed over, unless it was asked for or no class does."""
    goods = [sample for sample in training if sample.label in good]
    (folder / IMAGES).mkdir()
    written, refusals = Written([], {}), []
    for number, label in enumerate(_classes(asked, training, good)):
        own = [sample for sample in training if sample.label == label]
        count = asked.images or len(goods) - len(own)
        job = Job(own, goods, count, how, asked.crops, np.random.default_rng([seed, number]), {})
        try:
            _check(job)
            written.images.extend(_write(method(job), job, folder / IMAGES, number))
            written.findings[label] = job.findings | {"made": count, "real": len(own)}
        except Unsuitable as refusal:
            if asked.classes:
                raise
            refusals.append(refusal)
    if not written.images:
        raise Unsuitable("\n  ".join(refusal.cause for refusal in refusals), refusals[0].remedy)
    for passed_over in refusals:
        log.warning("%s Nothing is made of that class.", passed_over.cause)
    return written


def _classes(asked: Synthesis, training: Sequence[Sample], good: Collection[str]) -> list[str]:
    sizes = Counter(sample.label for sample in training)
    faults = {fold(label): label for label in sorted(sizes) if label not in good}
    if not faults:
        raise DataError("Every class is good, so there is no defect to make more of.", "Add images of one.")
    for name in asked.classes:
        if fold(name) not in faults:
            raise DataError(f"There is no faulty class called {name}.", f"Choose from: {', '.join(faults.values())}.")
    if asked.classes:
        return sorted({faults[fold(name)] for name in asked.classes})
    if not asked.gan:
        return list(faults.values())
    # Each class costs a GAN of its own.
    rare = [label for label in faults.values() if 2 * sizes[label] < max(sizes.values())]
    return rare or [min(faults.values(), key=sizes.__getitem__)]


def _check(job: Job) -> None:
    if len(job.samples) < 2:
        raise Unsuitable(
            f"{job.label} has only one image to learn from, and all that is made of it would be that one again.",
            "Give it two images at least, and five or more where you can.",
        )
    if job.wanted < 1:
        raise Unsuitable(f"{job.label} has as many images as the good class already.", "Say how many with --count.")


def _write(images: Iterator[Made], job: Job, folder: Path, number: int) -> list[tuple[Listed, dict[str, Any]]]:
    """A label may hold anything, so files are named by numbers."""
    rows, progress = [], Progress(f"Making {job.label}", job.wanted)
    for index, made in enumerate(images):
        path, mask = folder / f"{number}-{index:05}.png", None
        write_png(path, made.image)
        if made.mask is not None:
            write_png(mask := path.with_stem(f"{path.stem}_mask"), made.mask)
        rows.append((Listed(path, job.label, "synthetic", mask, sources=made.sources), made.record))
        progress.reached(index + 1)
    return rows
