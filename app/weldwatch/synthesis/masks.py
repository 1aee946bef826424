"""Where the defect is, and where the part is, by thresholding."""

import re

import cv2
import numpy as np

from weldwatch.datasets.samples import Sample
from weldwatch.domain.errors import DataError
from weldwatch.domain.frames import Image, Roi
from weldwatch.imaging.files import read_mask
from weldwatch.imaging.prepare import crop, stretch

TWO_LEVELS = 0.88
"""The share of the variance that a threshold must explain to have found a background. Shading gives 0.6 to 0.8."""
SHADOW = 0.45
"""Of the part's brightness. Whatever is darker is beside the part, or too dark to show a defect."""
RING = 4
"""Pixels around a box that stand for the part. Further out there may be the table."""


def disc(radius: int) -> Image:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1, 2 * radius + 1))


def defect_mask(sample: Sample, image: Image, crops: bool) -> Image:
    """The user's own, or else one from the box. With `crops`, an image with neither is all box."""
    if sample.mask:
        return read_mask(sample.mask, image)
    if sample.box or crops:
        return extract(image, _box(sample, image) if sample.box else Roi(0, 0, image.shape[1], image.shape[0]))
    return np.zeros(image.shape, np.uint8)


def extract(image: Image, box: Roi) -> Image:
    """The paper's threshold, opening and closing, on what stands out from the box's surroundings."""
    reach = min(127, max(4, min(box.width, box.height)))
    left, top = max(0, box.x - RING), max(0, box.y - RING)
    around = stretch(image[top : box.y + box.height + RING, left : box.x + box.width + RING])
    detail = cv2.GaussianBlur(around, (0, 0), 0.8).astype(np.float32) - cv2.medianBlur(around, 2 * reach + 1)
    detail = crop(detail, box._replace(x=box.x - left, y=box.y - top))
    # Whether it is darker or brighter than the part shows in the longer tail.
    standing_out = stretch(np.maximum(0, detail * np.sign(np.sum(detail**3))))
    found = cv2.threshold(standing_out, 0, 255, cv2.THRESH_OTSU)[1]
    opened = cv2.morphologyEx(found, cv2.MORPH_OPEN, disc(1))
    if 2 * np.count_nonzero(opened) > np.count_nonzero(found):  # Else it would wipe out a hairline crack.
        found = opened
    mask = np.zeros(image.shape, np.uint8)
    crop(mask, box)[:] = cv2.morphologyEx(found, cv2.MORPH_CLOSE, disc(2))
    return mask


def part_of(image: Image, roi: Roi) -> Image:
    """True on the part, within the ROI. The part may fill the image, and be darker or brighter than what it lies on."""
    smooth = cv2.blur(image, (5, 5))
    some = smooth[::4, ::4].astype(np.float32)
    upper = cv2.threshold(stretch(some), 0, 1, cv2.THRESH_OTSU)[1] > 0
    found = smooth > 0
    if upper.any():
        low, high = some[~upper].mean(), some[upper].mean()
        found = smooth > SHADOW * high
        if upper.var() * (high - low) ** 2 > TWO_LEVELS * some.var():
            found = smooth > (low + high) / 2
            if np.concatenate([upper[0], upper[-1], upper[:, 0], upper[:, -1]]).mean() > 0.9:
                found = ~found
    part = np.zeros(image.shape, bool)
    crop(part, roi)[:] = crop(found, roi)
    return part


def _box(sample: Sample, image: Image) -> Roi:
    remedy = "Give x, y, width and height in whole pixels, as in 120 40 16 12."
    numbers = re.split(r"[\s,;]+", sample.box.strip("[]() "))
    if len(numbers) != 4 or not all(number.isdecimal() for number in numbers):
        raise DataError(f"The box of {sample.name} cannot be {sample.box}.", remedy)
    box = Roi(*map(int, numbers))
    if min(box.width, box.height) < 2 or crop(image, box).shape != (box.height, box.width):
        size = f"{image.shape[1]}x{image.shape[0]}"
        raise DataError(f"The box {sample.box} is empty, or reaches outside the {size} of {sample.name}.", remedy)
    return box
