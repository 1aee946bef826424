"""A data set, decoded and prepared once, and kept on disk so that memory does not grow with it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from weldwatch.bundle.manifest import Preprocessing
from weldwatch.datasets.progress import Progress
from weldwatch.datasets.samples import Sample, for_each, numbered
from weldwatch.domain.frames import Image
from weldwatch.imaging.files import bit_depth_of, read_mask
from weldwatch.imaging.prepare import brightness, crop, prepare

Indices = NDArray[np.int64]


@dataclass(frozen=True)
class Frames:
    """Index it with an array to get some of its images."""

    folder: Path
    size: int
    rows: Indices
    """Each image's place in the data set."""
    labels: Indices
    groups: Indices
    levels: NDArray[np.float64]
    marked: NDArray[np.bool_]
    """Whether it has a mask that marks anything."""
    synthetic: NDArray[np.bool_]

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, which: NDArray[Any] | slice) -> "Frames":
        return Frames(self.folder, self.size, *(column[which] for column in self._columns))

    def __add__(self, other: "Frames") -> "Frames":
        """Both must be of one data set. The size is this one's."""
        return Frames(self.folder, self.size, *map(np.concatenate, zip(self._columns, other._columns, strict=True)))

    @property
    def _columns(self) -> tuple[NDArray[Any], ...]:
        return self.rows, self.labels, self.groups, self.levels, self.marked, self.synthetic

    def __iter__(self) -> Iterator[Image]:
        return map(self.image, range(len(self)))

    def at(self, size: int) -> "Frames":
        return replace(self, size=size)

    def image(self, index: int) -> Image:
        return self._read("images", index)

    def mask(self, index: int) -> Image:
        return self._read("masks", index) if self.marked[index] else np.zeros((self.size, self.size), np.uint8)

    def spread(self, count: int, rng: np.random.Generator) -> "Frames":
        """Up to `count` different images, from each class in turn."""
        order = rng.permutation(len(self))
        rank = np.zeros(len(self))
        for label in np.unique(self.labels):
            members = self.labels[order] == label
            rank[members] = np.arange(members.sum())
        return self[order[np.argsort(rank, kind="stable")[:count]]]

    def _read(self, kind: str, index: int) -> Image:
        area = self.size**2
        pixels = np.fromfile(self.folder / f"{kind}-{self.size}", np.uint8, area, offset=int(self.rows[index]) * area)
        return pixels.reshape(self.size, self.size)


def load_frames(
    samples: Sequence[Sample],
    names: Sequence[str],
    how: Preprocessing,
    sizes: Iterable[int],
    bit_depth: int | None,
    folder: Path,
) -> Frames:
    """At each of the sizes, which `Frames.at` chooses among."""
    levels, marked = np.zeros(len(samples)), np.zeros(len(samples), bool)
    progress = Progress("Reading images", len(samples))
    with ExitStack() as stack:
        files = {
            size: [stack.enter_context((folder / f"{kind}-{size}").open("wb")) for kind in ("images", "masks")]
            for size in sizes
        }

        def keep(index: int, sample: Sample, image: Image) -> None:
            roi = how.roi_in(image.shape[1], image.shape[0])
            pool, mask = crop(image, roi), None if sample.mask is None else crop(read_mask(sample.mask, image), roi)
            if not sample.sources:
                levels[index] = brightness(pool, bit_depth_of(image, sample.bit_depth or bit_depth, sample.name))
            marked[index] = mask is not None and mask.any()
            for size, (images, masks) in files.items():
                images.write(prepare(pool, size).tobytes())
                if mask is not None:
                    masks.seek(index * size**2)
                    masks.write(cv2.resize(mask, (size, size), interpolation=cv2.INTER_AREA).tobytes())
            progress.reached(index + 1)

        for_each(samples, keep)
    labels = np.array([names.index(sample.label) for sample in samples], np.int64)
    groups = numbered([sample.group for sample in samples])
    synthetic = np.array([bool(sample.sources) for sample in samples])
    return Frames(folder, min(files), np.arange(len(samples)), labels, groups, levels, marked, synthetic)
