"""Videos and folders of frames, as `Footage`."""

from collections.abc import Generator
from functools import partial
from pathlib import Path

import av
import numpy as np

from weldwatch.domain.errors import DataError
from weldwatch.domain.frames import CameraInfo, Image, Still
from weldwatch.domain.limits import MOST_PIXELS, too_many_pixels
from weldwatch.domain.ports import Footage
from weldwatch.imaging.files import IMAGE_SUFFIXES, bit_depth_of, files_in, read_image
from weldwatch.imaging.timing import frames_between


def open_footage(path: Path, fps: float, bit_depth: int | None) -> Footage:
    """A video states its own rate and bit depth."""
    return Folder(path, fps, bit_depth) if path.is_dir() or path.suffix.lower() in IMAGE_SUFFIXES else Video(path)


class Folder:
    def __init__(self, folder: Path, fps: float, bit_depth: int | None) -> None:
        """One image is a folder of one."""
        self._paths = files_in(folder, IMAGE_SUFFIXES, recursive=False) if folder.is_dir() else [folder]
        if not self._paths:
            raise DataError(f"{folder} holds no images.", "Name the folder that holds the frames themselves.")
        first = read_image(self._paths[0])
        self._form = first.shape, first.dtype
        depth = bit_depth_of(first, bit_depth, str(self._paths[0]))
        self.info = CameraInfo(str(folder), first.shape[1], first.shape[0], fps, depth)

    def stills(self) -> Generator[Still, None, None]:
        for index, path in enumerate(self._paths):
            yield Still(index, index / self.info.fps, partial(self._load, path))

    def _load(self, path: Path) -> Image:
        image = read_image(path)
        if (image.shape, image.dtype) != self._form:
            raise DataError(
                f"{path} differs in size or bit depth from {self._paths[0]}.",
                "Keep only one camera's frames in the folder.",
            )
        return image


class Video:
    """A file that is cut short is refused when it is opened, before any of it is judged."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            with self._open() as container:
                if not container.streams.video or not container.streams.video[0].format:
                    raise self._damaged("it has no picture")
                stream = container.streams.video[0]
                if stream.width * stream.height > MOST_PIXELS:
                    raise too_many_pixels(path)
                fps = float(stream.guessed_rate or stream.average_rate or 30)
                depth = 16 if stream.format.components[0].bits > 8 else 8
                self.info = CameraInfo(str(path), stream.width, stream.height, fps, depth)
                self._check_whole(container, fps)
        except av.FFmpegError as error:
            raise self._damaged(error.strerror) from error
        except OSError as error:
            raise DataError(f"Cannot read {path}: {error.strerror}.", "Check the path.") from error

    def stills(self) -> Generator[Still, None, None]:
        period = 1 / self.info.fps
        frame_id, offset, first = -1, -period, None
        try:
            with self._open() as container:
                for frame in container.decode(video=0):
                    # AVI has no presentation times: what FFmpeg makes up for reordered frames is out of order.
                    stamp = frame.dts if container.format.name == "avi" else frame.pts
                    next_offset = offset + period
                    if stamp is not None and frame.time_base is not None:
                        first = stamp if first is None else first
                        stamped = float((stamp - first) * frame.time_base)
                        next_offset = stamped if stamped > offset else next_offset
                    frame_id += frames_between(offset, next_offset, period)
                    offset = next_offset
                    if not frame.is_corrupt:
                        yield Still(frame_id, offset, partial(self._grey, frame))
        except av.FFmpegError as error:
            raise self._damaged(f"{error.strerror}, at {offset:.1f} s") from error

    def _open(self) -> av.container.InputContainer:
        self._path.stat()
        # A playlist under a video's name must not make FFmpeg fetch anything.
        return av.open(str(self._path.absolute()), options={"protocol_whitelist": "file"})

    def _grey(self, frame: av.VideoFrame) -> Image:
        pixel_format = "gray" if self.info.bit_depth == 8 else "gray16le"
        grey = frame.to_ndarray(format=pixel_format, width=self.info.width, height=self.info.height)
        return np.ascontiguousarray(grey)

    def _check_whole(self, container: av.container.InputContainer, fps: float) -> None:
        stream = container.streams.video[0]
        promised = stream.frames / fps if stream.frames else (container.duration or 0) / av.time_base
        packets, first, last = 0, float("inf"), 0.0
        for packet in container.demux():
            at = packet.pts if packet.pts is not None else packet.dts
            if at is None or packet.time_base is None:
                continue
            if packet.is_corrupt:
                raise self._damaged(f"it is cut short or damaged at {last:.1f} s")
            packets += packet.stream_index == stream.index
            first = min(first, float(at * packet.time_base))
            last = max(last, float((at + (packet.duration or 0)) * packet.time_base))
        if not packets:
            raise self._damaged("it has no frames")
        if packets != stream.frames and last < promised - 1.5 / fps:
            raise self._damaged(f"it is cut short: {last - first:.1f} s of {promised:.1f} s are there")

    def _damaged(self, why: str | None) -> DataError:
        return DataError(
            f"{self._path} is not a whole video ({why}).",
            "Copy or record it again. To use what is left of it: ffmpeg -i CUT -c copy WHOLE.mkv",
        )
