"""Where in the frame the arc and the pool are."""

from collections.abc import Sequence

import cv2
import numpy as np

from weldwatch.domain.frames import Image, Roi

WIDTH = 240
GLOW = 0.22
"""Of the way from the background's brightness to the arc's."""
RIM, FAINT_RIM = 0.009, 0.003
"""Relative rises of brightness over one pixel of `WIDTH`."""
RIM_AREA, NEAR, REACH = 60, 0.25, 1.0
TAIL_SHARE = 0.25
"""A pool has one tail, so a side with less than this share of the rims is left out."""
FADING, MARGIN = 0.4, 0.1


def find_pool(mean: Image) -> Roi:
    """From the mean of frames of a steady arc, in which the moving plate is smooth and the pool stands still.

    Molten metal is a mirror, and its tail can be darker than the plate. So the pool is the arc's glow together
    with the rims beside it at which, going away from the arc, the image gets brighter again.
    """
    height, width = mean.shape
    size = WIDTH, max(1, round(WIDTH * height / width))
    small = cv2.resize(mean.astype(np.float32), size, interpolation=cv2.INTER_AREA)
    smooth = cv2.GaussianBlur(small, (0, 0), 2.0)
    _, peak, _, arc = cv2.minMaxLoc(smooth)
    background = float(np.median(smooth))
    glow = _joined_to(smooth >= background + GLOW * (peak - background), arc)

    down, across = np.gradient(np.log(smooth + 0.1 * peak + 1e-6))
    dy, dx = np.indices(smooth.shape) - np.reshape(arc[::-1], (2, 1, 1))
    rise = (down * dy + across * dx) / (np.hypot(dy, dx) + 1e-6)
    near = cv2.distanceTransform((~glow).astype(np.uint8), cv2.DIST_L2, 3) <= NEAR * np.sqrt(glow.sum())
    # A camera beside the torch sees the seam run from side to side, so the tail may reach furthest that way.
    wide = max(1, int(2 * REACH * np.sqrt(glow.sum())))
    near |= cv2.dilate(glow.astype(np.uint8), np.ones((1, wide), np.uint8)) > 0
    count, rims, boxes, _ = cv2.connectedComponentsWithStats((rise > FAINT_RIM).astype(np.uint8))
    rising = np.zeros_like(rise)
    for number in range(1, count):
        rim = rims == number
        if near[rim].any() and rise[rim].max() > RIM and boxes[number, cv2.CC_STAT_AREA] >= RIM_AREA:
            rising += rise * (rim & near)
    pool = glow.copy()
    # A glow that is longer on one side of the arc is a hot tail, which goes on as it fades.
    ends = dx[glow].min(), dx[glow].max()
    tip = max(ends, key=abs) + round(FADING * sum(ends))
    pool[arc[1], np.clip(arc[0] + tip, 0, WIDTH - 1)] = True
    for side in (dx < 0, dx >= 0):
        if rising[side].sum() >= TAIL_SHARE * rising.sum():
            pool |= side & (rising > 0)

    x, y, w, h = np.array(cv2.boundingRect(pool.astype(np.uint8))) * (width / WIDTH)
    left, top = max(0, int(x - MARGIN * w)), max(0, int(y - MARGIN * h))
    right, bottom = min(width, int(x + w + MARGIN * w)), min(height, int(y + h + MARGIN * h))
    left, top = min(left, max(0, width - 16)), min(top, max(0, height - 16))
    return Roi(left, top, max(16, right - left), max(16, bottom - top))


def _joined_to(mask: Image, point: Sequence[int]) -> Image:
    parts = cv2.connectedComponents(mask.astype(np.uint8))[1]
    joined: Image = parts == parts[point[1], point[0]]
    return joined
