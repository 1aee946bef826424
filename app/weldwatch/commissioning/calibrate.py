"""`weldwatch calibrate`: a station's ROI, arc levels and image-health reference, from footage of its welds."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from weldwatch.bundle.calibration import Calibration
from weldwatch.domain.errors import DataError
from weldwatch.domain.frames import Image, Roi
from weldwatch.domain.ports import Footage
from weldwatch.imaging.arc_levels import arc_levels_in, levels_of, of_the_dimmer
from weldwatch.imaging.find_pool import find_pool
from weldwatch.imaging.health import Measures, fit_reference, measure
from weldwatch.imaging.prepare import brightness, crop, prepare, stretch
from weldwatch.pipeline.recipe import Recipe

LEAST_FRAMES, MOST_FRAMES = 100, 800
"""Of a steady arc, for an image-health reference."""
SIZES = (32, 64, 96, 128, 160, 192, 224, 256, 320, 384, 416, 512)
"""The reference is taken for each, so that it also serves the bundle that is trained next."""


class Calibrated(NamedTuple):
    calibration: Calibration
    steady_frames: int
    picture: Image
    """The mean steady frame, with the ROI drawn in."""


def calibrate(recipe: Recipe, footage: Sequence[Footage], find_roi: bool) -> Calibrated:
    info = footage[0].info
    if any((one.info.width, one.info.height) != (info.width, info.height) for one in footage):
        raise DataError("The footage has frames of different sizes.", "Give footage from this station alone.")
    mean = _mean_lit_frame(footage)
    roi = find_pool(mean) if find_roi else recipe.roi_in(info.width, info.height, info.name)

    traces = [np.array([level for _, level in levels_of(one, roi)]) for one in footage]
    levels = of_the_dimmer(map(arc_levels_in, traces))
    fade = levels.fade if levels else 0.7 * float(np.median(np.concatenate(traces)))
    steady = [trace >= fade for trace in traces]
    count = int(np.concatenate(steady).sum())

    measures: dict[int, list[Measures]] = {
        size: [] for size in sorted({*SIZES, recipe.bundle.manifest.preprocessing.size})
    }
    for pool, level in _pools(footage, steady, roi, 1 + count // MOST_FRAMES) if count >= LEAST_FRAMES else ():
        for size, taken in measures.items():
            taken.append(measure(prepare(pool, size), level))
    health = {size: fit_reference(taken) for size, taken in measures.items() if taken}

    calibration = Calibration(format=2, roi=roi, frame=(info.width, info.height), arc=levels, health=health)
    picture = cv2.cvtColor(stretch(np.sqrt(mean)), cv2.COLOR_GRAY2BGR)
    return Calibrated(calibration, count, cv2.rectangle(picture, roi, (0, 255, 255), 1 + info.width // 600))


def _mean_lit_frame(footage: Sequence[Footage]) -> Image:
    """Of lit frames, or of all if the footage holds no darkness. It is geometric, so that flashes count little."""
    # Frames are summed in bands of brightness, a fifth apart: which of them are lit is known only at the end.
    sums: dict[float, Image] = {}
    bands = []
    for one in footage:
        for still in one.stills():
            image = still.load()
            bands.append(band := 1.2 ** round(np.log(brightness(image, one.info.bit_depth) + 1e-3) / np.log(1.2)))
            sums[band] = cv2.log(image + np.float32(1 << one.info.bit_depth - 8)) + sums.get(band, 0)
    least = arc.on if (arc := arc_levels_in(bands)) else 0
    lit = np.sum([total for band, total in sums.items() if band >= least], axis=0)
    mean: Image = np.exp(lit / sum(band >= least for band in bands))
    smooth = cv2.blur(mean, (9, 9))
    if smooth.max() - np.median(smooth) < 0.05 * (1 << footage[0].info.bit_depth):
        raise DataError("The footage shows no arc.", "Give a few whole welds, and check the exposure.")
    return mean


def _pools(footage: Sequence[Footage], steady: Sequence[Image], roi: Roi, stride: int) -> Iterator[tuple[Image, float]]:
    for one, chosen in zip(footage, steady, strict=True):
        wanted = set(np.flatnonzero(chosen)[::stride].tolist())
        for index, still in enumerate(one.stills()):
            if index in wanted:
                pool = crop(still.load(), roi)
                yield pool, max(1e-4, brightness(pool, one.info.bit_depth))
