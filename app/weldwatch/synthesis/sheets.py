"""Images side by side, for a person to look at."""

from collections.abc import Sequence

import cv2
import numpy as np

from weldwatch.domain.frames import Image
from weldwatch.imaging.prepare import stretch

SIDE, COLUMNS, CAPTION = 160, 10, 20


def tile(image: Image, mask: Image | None = None) -> Image:
    """In colour. A frame stands clear of each defect, so that it hides no seam."""
    shown = cv2.resize(stretch(image), (SIDE, SIDE), interpolation=cv2.INTER_AREA)
    shown = cv2.cvtColor(shown, cv2.COLOR_GRAY2BGR) if shown.ndim == 2 else shown
    if mask is not None:
        small = (cv2.resize(mask, (SIDE, SIDE), interpolation=cv2.INTER_AREA) > 0).astype(np.uint8)
        for outline in cv2.findContours(
            cv2.dilate(small, np.ones((15, 15))), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
        )[0]:
            cv2.rectangle(shown, cv2.boundingRect(outline), (0, 200, 255))
    return shown


def sheet(rows: Sequence[tuple[str, Sequence[Image]]]) -> Image:
    """Each row is a caption and its tiles."""
    page = np.zeros((len(rows), CAPTION + SIDE, COLUMNS * SIDE, 3), np.uint8)
    for strip, (caption, tiles) in zip(page, rows, strict=True):
        cv2.putText(strip, caption, (4, CAPTION - 6), cv2.FONT_HERSHEY_SIMPLEX, 0.5, (255, 255, 255))
        for column, one in enumerate(tiles[:COLUMNS]):
            strip[CAPTION:, column * SIDE : (column + 1) * SIDE] = one
    return page.reshape(-1, COLUMNS * SIDE, 3)
