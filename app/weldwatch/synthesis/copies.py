"""Whether a generated image is a mere copy of one that the generator was shown."""

import cv2
import numpy as np
from numpy.typing import NDArray

from weldwatch.domain.frames import Floats, Image

COPY = 1 / 3
"""Of the usual distance between two training images."""
SIDE = 32


def nearest(made: Image, real: Image) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
    """For each generated image, the training image that is most like it, and whether it is a copy of that."""
    ours, theirs = (np.stack([_detail(image) for image in images]) for images in (made, real))
    usual = np.median(1 - (theirs @ theirs.T)[np.triu_indices(len(theirs), 1)])
    # Augmentation can leak into a generator, and a mirrored copy is no more news than a plain one.
    square = ours.reshape(-1, SIDE, SIDE)
    views = [np.rot90(side, turns, (1, 2)) for side in (square, square[:, ::-1]) for turns in range(4)]
    likeness = np.max([view.reshape(ours.shape) @ theirs.T for view in views], axis=0)
    return likeness.argmax(1), 1 - likeness.max(1) <= COPY**2 * usual + 1e-5


def _detail(image: Image) -> Floats:
    """Without the lighting, which different images share."""
    small = cv2.resize(np.atleast_3d(image).mean(2, dtype=np.float32), (SIDE, SIDE), interpolation=cv2.INTER_AREA)
    detail: Floats = (small - cv2.GaussianBlur(small, (0, 0), SIDE / 8)).ravel()
    return detail / np.float32(np.linalg.norm(detail) + 1e-6)
