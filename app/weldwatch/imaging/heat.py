"""A class activation map, laid over its image."""

import cv2
import numpy as np

from weldwatch.domain.frames import Floats, Image


def heat_of(cam: Floats, label: int) -> Floats:
    """From 0 to 1: where the image speaks for this class more than for the others."""
    evidence = np.maximum(cam[label] - cam.mean(0), 0)
    heat: Floats = (evidence - evidence.min()) / (np.ptp(evidence) + 1e-6)
    return heat


def overlay(prepared: Image, heat: Floats, width: int, height: int) -> Image:
    """Blue, green and red bytes. Cold places keep their grey."""
    grey = cv2.cvtColor(cv2.resize(prepared, (width, height), interpolation=cv2.INTER_LINEAR), cv2.COLOR_GRAY2BGR)
    smooth = np.clip(cv2.resize(heat, (width, height), interpolation=cv2.INTER_CUBIC), 0, 1)
    colours = cv2.applyColorMap((96 + 159 * smooth).astype(np.uint8), cv2.COLORMAP_TURBO)
    return cv2.blendLinear(colours, grey, 0.55 * smooth, 1 - 0.55 * smooth)


def heat_bytes(cam: Floats, label: int) -> Image:
    return cv2.convertScaleAbs(np.nan_to_num(heat_of(cam, label)), alpha=255)
