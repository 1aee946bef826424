"""Writes frames as a video that gives them back bit for bit."""

from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path

import av
import numpy as np

from weldwatch.domain.frames import Image


def write_video(path: Path, images: Iterable[Image], fps: float) -> None:
    """FFV1 in Matroska, which stays readable if it is cut short."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(str(path.absolute()), "w", format="matroska") as container:
        stream = container.add_stream("ffv1", rate=Fraction(fps).limit_denominator(1001))
        assert isinstance(stream, av.VideoStream)
        for number, image in enumerate(images):
            pixel_format = "gray" if image.dtype == np.uint8 else "gray16le"
            if not number:
                stream.pix_fmt, (stream.height, stream.width) = pixel_format, image.shape
            container.mux(stream.encode(av.VideoFrame.from_ndarray(image, format=pixel_format)))
        container.mux(stream.encode())
