"""What a method is asked to make, and what it gives back."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from weldwatch.bundle.manifest import Preprocessing
from weldwatch.datasets.samples import Sample
from weldwatch.domain.frames import Image


class Job(NamedTuple):
    """For one class. It holds real images of training welds alone, so no method can reach any other."""

    samples: Sequence[Sample]
    good: Sequence[Sample]
    wanted: int
    how: Preprocessing
    crops: bool
    rng: np.random.Generator
    findings: dict[str, Any]
    """For the method to fill, for the provenance file."""

    @property
    def label(self) -> str:
        return self.samples[0].label


class Made(NamedTuple):
    image: Image
    mask: Image | None
    sources: frozenset[str]
    """The groups of all that went into it."""
    record: dict[str, Any]


Method = Callable[[Job], Iterator[Made]]
"""It learns when it is called, and makes the images as they are asked for."""
