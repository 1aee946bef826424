"""Still images on disk."""

import re
from pathlib import Path

import cv2
import numpy as np

from weldwatch.domain.errors import DataError
from weldwatch.domain.frames import Image
from weldwatch.domain.limits import MOST_IMAGE_MB, check_size, too_many_pixels

IMAGE_SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".pgm", ".webp"})
VIDEO_SUFFIXES = frozenset({".avi", ".mp4", ".mkv", ".mov", ".m4v", ".webm", ".mpg", ".mpeg", ".wmv"})

# OpenCV would print its own complaints beside our messages.
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)


def is_video(path: Path) -> bool:
    return path.suffix.lower() in VIDEO_SUFFIXES


def read_image(path: Path, colour: bool = False) -> Image:
    """Grey, or blue, green and red, in the file's own 8 or 16 bits."""
    channels = cv2.IMREAD_COLOR if colour else cv2.IMREAD_GRAYSCALE
    try:
        check_size(path, MOST_IMAGE_MB)
        image = cv2.imdecode(np.fromfile(path, np.uint8), channels | cv2.IMREAD_ANYDEPTH)
    except OSError as error:
        raise DataError(f"Cannot read {path}: {error.strerror}.", "Check the path.") from error
    except cv2.error as error:
        if "MAX_IMAGE" in str(error):
            raise too_many_pixels(path) from error
        image = None
    if image is None or image.dtype not in (np.uint8, np.uint16):
        raise DataError(
            f"{path} is not a whole 8- or 16-bit image.",
            "Copy it again, or save it as PNG, JPEG, BMP or TIFF.",
        )
    return image


def read_mask(path: Path, image: Image | None = None) -> Image:
    """0 and 255, whether the file holds 0 and 1 or shades of grey."""
    mask = read_image(path)
    if image is not None and mask.shape != image.shape:
        raise DataError(f"The mask {path} is not the size of its image.", "Save it at the image's size.")
    marks: Image = (mask > mask.max() // 4).astype(np.uint8) * np.uint8(255)
    return marks


def write_png(path: Path, image: Image) -> None:
    path.write_bytes(cv2.imencode(".png", image)[1].tobytes())


def bit_depth_of(image: Image, stated: int | None, source: str) -> int:
    """A 16-bit file may hold 10, 12 or 16 bits, and does not say which."""
    if image.dtype == np.uint8:
        return 8
    if stated is None or int(image.max()) >> stated:
        raise DataError(
            f"{source} is a 16-bit image" + (f" with values beyond {stated} bits." if stated else "."),
            "Say how many bits it uses: `bit_depth` under `camera`, or --bit-depth.",
        )
    return stated


def files_in(folder: Path, suffixes: frozenset[str], recursive: bool) -> list[Path]:
    """In natural order (frame2 before frame10), without hidden files and folders."""
    found = [
        path
        for path in folder.glob("**/*" if recursive else "*")
        if path.suffix.lower() in suffixes
        and path.is_file()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]
    return sorted(found, key=lambda path: re.sub(r"\d+", lambda digits: digits[0].zfill(20), str(path)))
