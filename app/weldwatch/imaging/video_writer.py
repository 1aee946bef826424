"""Writes frames as a video."""

from collections.abc import Iterable
from contextlib import closing
from fractions import Fraction
from pathlib import Path

import av
import numpy as np

from weldwatch.domain.frames import Image

_H264 = {"preset": "ultrafast", "tune": "zerolatency", "crf": "22", "g": "15"}


class VideoWriter:
    """FFV1 in Matroska, which gives each frame back bit for bit; or H.264 in MP4, for a browser."""

    def __init__(self, path: Path, fps: float, for_browser: bool = False) -> None:
        form, options = ("mp4", {"movflags": "faststart"}) if for_browser else ("matroska", {})
        self._container = av.open(str(path.absolute()), "w", format=form, options=options)
        rate = Fraction(fps).limit_denominator(1001)
        stream = self._container.add_stream("libx264" if for_browser else "ffv1", rate, _H264 if for_browser else {})
        assert isinstance(stream, av.VideoStream)
        stream.codec_context.thread_count = 1
        self._stream, self._for_browser, self._period = stream, for_browser, 1 / rate

    def write(self, number: int, image: Image) -> None:
        """Numbers rise, and a gap in them is a gap in time."""
        stream, pixel_format = self._stream, "gray" if image.dtype == np.uint8 else "gray16le"
        if not stream.codec_context.is_open:
            stream.pix_fmt, (stream.height, stream.width) = (
                "yuv420p" if self._for_browser else pixel_format,
                image.shape,
            )
        frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(image), format=pixel_format)
        frame.pts, frame.time_base = number, self._period
        self._container.mux(stream.encode(frame))

    def close(self) -> None:
        with self._container:
            self._container.mux(self._stream.encode())


def write_video(path: Path, images: Iterable[Image], fps: float) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(VideoWriter(path, fps)) as writer:
        for number, image in enumerate(images):
            writer.write(number, image)
