"""Labelled images, grouped by weld."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from weldwatch.config.judging import Judging
from weldwatch.datasets.listing import Listed
from weldwatch.domain.errors import DataError
from weldwatch.domain.frames import Image, Roi
from weldwatch.imaging.files import read_image


class Sample(NamedTuple):
    name: str
    label: str
    group: str
    """Empty until it has been inferred."""
    load: Callable[[], Image]
    """Frames of a video are quick to load only in their order."""
    mask: Path | None = None
    """An image that is bright where the defect is."""
    seconds: float | None = None
    """How long a frame of footage lasts. Those of one group are in their order. None for a still."""
    bit_depth: int | None = None
    """Where the file states it."""
    box: str = ""
    """Around the defect, as it was typed. Only fusion reads it, so a column of that name troubles no one else."""
    sources: frozenset[str] = frozenset()
    """Of a synthetic image, the groups of all that went into it. Empty for a real one."""


class Alignment(NamedTuple):
    """How a video from under the plate was matched to the one from above. Traces have a value for each top frame."""

    name: str
    offset_s: float
    """What happens at t in the top video happens at t + offset_s in the back one."""
    method: str
    fps: float
    arc: Sequence[float]
    keyhole: Sequence[float]
    """As a share of an open keyhole's light. NaN where the back video does not reach."""
    labels: Sequence[str | None]


@dataclass(frozen=True)
class Dataset:
    name: str
    samples: list[Sample]
    """The real ones."""
    simulated: bool = False
    roi: Roi | None = None
    defaults: Judging | None = None
    """Known for the simulator and for whole videos; else the arc levels are taken from the images."""
    notes: tuple[str, ...] = ()
    """What was inferred, for the user to check."""
    cautions: tuple[str, ...] = ()
    """What was inferred, and may well flatter the scores."""
    alignments: tuple[Alignment, ...] = ()
    synthetic: tuple[Sample, ...] = ()
    """Kept apart, so that nothing scores or measures them by mistake."""
    listed: tuple[Listed, ...] = ()
    """The rows of a labels file that would give this data set, where there is one."""


def sample_of(still: Listed) -> Sample:
    load = partial(read_image, still.path)
    return Sample(str(still.path), still.label, still.group, load, still.mask, box=still.box, sources=still.sources)


def for_each(samples: Sequence[Sample], use: Callable[[int, Sample, Image], None]) -> None:
    """Loads each in turn. Goes on after a bad file, so that one error names them all."""
    errors: dict[str, DataError] = {}
    for index, sample in enumerate(samples):
        try:
            use(index, sample, sample.load())
        except DataError as error:
            errors[error.cause] = error
    if len(errors) == 1:
        raise next(iter(errors.values()))
    if errors:
        causes = "\n  ".join(list(errors)[:20])
        raise DataError(f"{len(errors)} files cannot be used:\n  {causes}", next(iter(errors.values())).remedy)


def numbered(values: Sequence[str]) -> np.ndarray:
    """The same number for the same value, from 0, in sorted order."""
    return np.unique(values, return_inverse=True)[1]
