"""How large an input may be. Each limit lies far above what a cell makes, and is checked before the input is read."""

from pathlib import Path

from weldwatch.domain.errors import DataError

MOST_PIXELS = 100_000_000
MOST_IMAGE_MB, MOST_LABELS_MB = 500, 200


def check_size(file: Path, most_mb: int) -> None:
    if file.stat().st_size > most_mb * 1e6:
        raise DataError(f"{file} is over {most_mb} MB.", "Check that it is the right file, or split it.")


def too_many_pixels(file: Path) -> DataError:
    return DataError(f"{file} has over {MOST_PIXELS // 10**6} megapixels.", "Crop it, or scale it down.")
