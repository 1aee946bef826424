"""Poisson fusion of one defect into an image."""

from typing import NamedTuple

import cv2
import numpy as np

from weldwatch.domain.frames import Floats, Image, Roi
from weldwatch.imaging.prepare import crop
from weldwatch.synthesis.defects import Defect
from weldwatch.synthesis.masks import disc

SCALES, DEGREES = (0.8, 1.2), 30
DILATION = 4
"""So that the blend does not wash out the defect's edge."""
ERODED = np.ones((7, 7), np.uint8)
"""What OpenCV takes off a mask before it clones."""
RIM = DILATION + 7
AT_EDGE, EDGE = 0.6, 6
"""How often a defect that lay at an edge is put at one again, and about how many pixels from it."""
TRIES = 30


class Pose(NamedTuple):
    scale: float
    degrees: float
    flip_x: bool
    flip_y: bool


def random_pose(rng: np.random.Generator) -> Pose:
    scale, degrees = (round(rng.uniform(*span), 3) for span in (SCALES, (-DEGREES, DEGREES)))
    return Pose(scale, degrees, rng.random() < 0.5, rng.random() < 0.5)


def posed(defect: Defect, pose: Pose) -> tuple[Floats, Image]:
    """The patch and its mask, with `RIM` pixels on each side of the defect."""
    flips = np.where([pose.flip_x, pose.flip_y], -1, 1)
    linear = cv2.getRotationMatrix2D((0, 0), pose.degrees, pose.scale)[:, :2] * flips
    corners = np.argwhere(defect.mask)[:, ::-1] @ linear.T
    low, high = np.floor(corners.min(0)), np.ceil(corners.max(0))
    matrix, size = np.c_[linear, RIM - low], (high - low + 1 + 2 * RIM).astype(int).tolist()
    patch = cv2.warpAffine(defect.patch, matrix, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT)
    mask = np.zeros(patch.shape, np.uint8)
    mask[RIM:-RIM, RIM:-RIM] = 255 * (cv2.warpAffine(defect.mask, matrix, size)[RIM:-RIM, RIM:-RIM] > 100)
    return patch.astype(np.float32), mask


def place_for(mask: Image, free: Image, edges: tuple[bool, bool], rng: np.random.Generator) -> Roi | None:
    """A box for the posed defect, without its rim, in which all of it lies on `free`."""
    shape = mask[RIM:-RIM, RIM:-RIM] > 0
    x, y, width, height = cv2.boundingRect(free.view(np.uint8))
    room = np.array([width, height]) - shape.shape[::-1]
    pinned = rng.random(2) < AT_EDGE * np.array(edges)
    for attempt in range(TRIES if room.min() >= 0 and shape.any() else 0):
        # A part is seldom square, so each failure lets the defect move further in.
        gaps = np.minimum(room, rng.exponential(EDGE * (0.5 + attempt / 4), 2).astype(int))
        at_edge = np.where(rng.random(2) < 0.5, gaps, room - gaps)
        left, top = np.where(pinned & (attempt < TRIES / 2), at_edge, rng.integers(0, room + 1)).tolist()
        if crop(free, box := Roi(x + left, y + top, shape.shape[1], shape.shape[0]))[shape].all():
            return box
    return None


def fuse(image: Image, patch: Floats, mask: Image, box: Roi, part: Image) -> None:
    """Changes `image`, of 8 or 16 bits, close to the defect and on the part alone."""
    rows, columns = np.arange(-RIM, box.height + RIM) + box.y, np.arange(-RIM, box.width + RIM) + box.x
    window = np.ix_(rows.clip(0, len(image) - 1), columns.clip(0, image.shape[1] - 1))
    under, wide = image[window].astype(np.float32), cv2.dilate(cv2.dilate(mask, disc(DILATION)), ERODED)
    level = np.median(under[mask > 0])
    # What the part lies on would bleed into a defect near its edge.
    beside = ~part[window] & ((under < level / 2) | (under > 2 * level))
    source, target = patch * level, np.where(beside, level, under)
    # OpenCV clones bytes in three channels. Only its change is taken over, so deeper images keep their depth.
    gain = 240 / max(1, target.max(), source.max())
    before, defect = (cv2.merge([np.rint(gain * one).clip(0).astype(np.uint8)] * 3) for one in (target, source))
    x, y, width, height = cv2.boundingRect(wide)
    after = cv2.seamlessClone(defect, before, wide.copy(), (x + width // 2, y + height // 2), cv2.NORMAL_CLONE)
    # It solves over the mask's whole rectangle, whose outline a network could learn in place of the defect.
    near = cv2.blur(wide, (5, 5)) / 255 * part[window]
    fused = under + near * (after[..., 0].astype(np.float32) - before[..., 0]) / gain
    # A 16-bit file does not say how many bits it uses, so none is added.
    brightest = max(255, 2 ** int(image.max()).bit_length() - 1)
    within = np.ix_((rows >= 0) & (rows < len(image)), (columns >= 0) & (columns < image.shape[1]))
    image[max(0, rows[0]) : rows[-1] + 1, max(0, columns[0]) : columns[-1] + 1] = np.rint(fused[within]).clip(
        0, brightest
    )
