"""A clip's frames, written and read back."""

from collections.abc import Generator, Iterable
from contextlib import closing
from pathlib import Path

import cv2

from weldwatch.domain.frames import Image, Still
from weldwatch.imaging.footage import Video
from weldwatch.imaging.video_writer import VideoWriter
from weldwatch.records.clips import BROWSER, LOSSLESS, Clip

BROWSER_SIDE, BROWSER_FPS = 960, 30


def write_clip(stem: Path, frames: Iterable[tuple[int, Image]], fps: float, bit_depth: int) -> None:
    """Each frame comes with its number, in which a gap is a frame that is missing."""
    stride, shown = max(1, round(fps / BROWSER_FPS)), -1
    with (
        closing(VideoWriter(stem.with_suffix(LOSSLESS), fps)) as lossless,
        closing(VideoWriter(stem.with_suffix(BROWSER), fps / stride, for_browser=True)) as copy,
    ):
        for number, image in frames:
            lossless.write(number, image)
            if number // stride > shown:
                copy.write(shown := number // stride, viewable(image, bit_depth))


def viewable(image: Image, bit_depth: int) -> Image:
    """Bytes, at a size that suits a screen, with the even sides that H.264 needs."""
    scale = min(1, BROWSER_SIDE / max(image.shape))
    height, width = (max(2, int(side * scale) // 2 * 2) for side in image.shape)
    image = image[:height, :width] if scale == 1 else cv2.resize(image, (width, height))
    return cv2.convertScaleAbs(image, alpha=255 / ((1 << bit_depth) - 1))


class ClipVideo(Video):
    """With the rate and the bits in use that the camera had, which the file cannot state."""

    def __init__(self, clip: Clip) -> None:
        super().__init__(clip.file(LOSSLESS))
        self.info = self.info._replace(fps=clip.facts.fps, bit_depth=clip.facts.bit_depth)

    def stills(self) -> Generator[Still, None, None]:
        for still in super().stills():
            number = round(still.offset_s * self.info.fps)
            yield Still(number, number / self.info.fps, still.load)
