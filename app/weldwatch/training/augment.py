"""Random changes to a prepared image that leave its class as it is."""

import cv2
import numpy as np

from weldwatch.domain.frames import Image
from weldwatch.imaging.prepare import stretch


def flip(image: Image, rng: np.random.Generator) -> Image:
    return image[:, ::-1] if rng.random() < 0.5 else image


def mirror(image: Image, rng: np.random.Generator) -> Image:
    """Flips and a camera's own faults. Nothing moves out of the image, as a defect at its edge would."""
    down, across = rng.choice([-1, 1], 2)
    return _sensor(np.ascontiguousarray(image[::down, ::across]), rng, 1.0)


def mild(image: Image, rng: np.random.Generator) -> Image:
    """The PCSCNet paper's scale, flip, rotation, zoom and brightness, and then a camera's own faults."""
    return _sensor(_warp(flip(image, rng), rng, 1.0), rng, 1.0)


def strong(image: Image, good: Image, rng: np.random.Generator) -> Image:
    """For parts that differ in scale, grain and sharpness. `good`, of another part, lends its texture."""
    size = len(image)
    scales = np.exp(rng.uniform(-0.35, 0.35, 2) + rng.uniform(-0.25, 0.25)) * rng.choice([-1, 1], 2)
    linear = cv2.getRotationMatrix2D((0, 0), rng.uniform(-6, 6), 1)[:, :2] * scales
    shift = size / 2 - linear @ (size * rng.uniform(0.38, 0.62, 2))
    moved = cv2.warpAffine(image, np.c_[linear, shift], (size, size), borderMode=cv2.BORDER_REFLECT)
    light: Image = moved.astype(np.float32)
    if rng.random() < 0.4:
        light = cv2.GaussianBlur(light, (0, 0), rng.uniform(0.4, 1.5) * size / 64)
    if rng.random() < 0.5:
        light += good * np.float32(rng.uniform(0, 0.7))
    if rng.random() < 0.5:
        light += rng.standard_normal(image.shape, np.float32) * np.float32(rng.uniform(0, 15))
    return _sensor(stretch(light), rng, 1.5)


def jitter(image: Image, rng: np.random.Generator) -> Image:
    """The same view on another day: what must not count as novel."""
    return _sensor(_warp(image, rng, 0.25), rng, 0.5)


def _warp(image: Image, rng: np.random.Generator, strength: float) -> Image:
    size = image.shape[0]
    angle, zoom, stretch_x, shift_x, shift_y = rng.uniform(-strength, strength, 5) * (
        8,
        0.15,
        0.08,
        0.06,
        0.06,
    )
    matrix = cv2.getRotationMatrix2D((size / 2, size / 2), angle, 1 + zoom)
    matrix[0] *= 1 + stretch_x
    matrix[:, 2] += (shift_x - stretch_x / 2) * size, shift_y * size
    return cv2.warpAffine(np.ascontiguousarray(image), matrix, (size, size), borderMode=cv2.BORDER_REFLECT)


def _sensor(image: Image, rng: np.random.Generator, strength: float) -> Image:
    # Min-max scaling undoes a change of gain, except where it saturates the arc.
    gamma, gain = np.exp(rng.uniform(-0.3, 0.3) * strength), max(1, rng.uniform(0, 1.5))
    light = cv2.LUT(image, (255 * np.minimum(1, gain * np.linspace(0, 1, 256)) ** gamma).astype(np.float32))
    if rng.random() < 0.3:
        light = cv2.GaussianBlur(light, (3, 3), rng.uniform(0.3, 0.9))
    if rng.random() < 0.6:
        light = light + rng.standard_normal(image.shape, np.float32) * np.float32(rng.uniform(0, 3.5))
    return stretch(light)
