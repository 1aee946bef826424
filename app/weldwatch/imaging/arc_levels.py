"""The brightness at which an arc is on, and at which it is fading, as footage shows them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from weldwatch.domain.frames import Roi
from weldwatch.domain.ports import Footage
from weldwatch.imaging.prepare import brightness, crop


class ArcLevels(NamedTuple):
    on: float
    fade: float


def arc_levels_in(frame_levels: Sequence[float] | np.ndarray) -> ArcLevels | None:
    """None unless the footage holds both darkness and an arc."""
    levels = np.sort(frame_levels)
    if len(levels) < 10:
        return None
    # Not the very ends, which one odd frame could set.
    black, bright = levels[2], levels[-5]
    steady = np.median(levels[levels >= black + 0.25 * (bright - black)])
    if steady - black < 0.01 or black > 0.45 * steady:
        return None
    return ArcLevels(*(float(black + share * (steady - black)) for share in (0.2, 0.7)))


def of_the_dimmer(arcs: Iterable[ArcLevels | None]) -> ArcLevels | None:
    """For several welds, so that none of them is taken for a fading arc."""
    known = [arc for arc in arcs if arc is not None]
    return ArcLevels(*np.quantile(known, 0.1, axis=0).round(5).tolist()) if known else None


def levels_of(footage: Footage, roi: Roi) -> Iterator[tuple[float, float]]:
    """Each frame's time, and the brightness of its ROI."""
    return ((still.offset_s, brightness(crop(still.load(), roi), footage.info.bit_depth)) for still in footage.stills())
