"""A folder for each class."""

from pathlib import Path

import numpy as np

from weldwatch.datasets.listing import Listed
from weldwatch.domain.errors import DataError
from weldwatch.imaging.files import IMAGE_SUFFIXES, VIDEO_SUFFIXES, files_in, read_image

SPLITS = frozenset({"train", "training", "val", "valid", "validation", "test", "testing"})
"""Someone else's split is looked through: it seldom keeps a weld on one side."""


def read_folders(folder: Path) -> list[Listed]:
    """A folder with no class folders in it is one class itself."""
    files = files_in(folder, IMAGE_SUFFIXES | VIDEO_SUFFIXES, recursive=True)
    for made in sorted({file.parent.parent for file in files if file.parent.name == "synthetic"}):
        if (made / "provenance.json").exists():
            raise DataError(
                f"{made} was written by `augment`, and its images would be taken for real ones.",
                "Name its labels.csv as DATA, or move it out of the data.",
            )
    masks = _masks(files)
    classes = {
        file: next((part for part in file.relative_to(folder).parts[:-1] if part.casefold() not in SPLITS), "")
        for file in files
        if masks.get(file.with_suffix("")) != file
    }
    if any(classes.values()) and (loose := [file for file, label in classes.items() if not label]):
        raise DataError(f"{loose[0]} is in no class's folder.", "Move it into one, or out of the data.")
    own = folder.resolve().name
    return [Listed(file, label or own, mask=masks.get(file.with_suffix(""))) for file, label in classes.items()]


def _masks(files: list[Path]) -> dict[Path, Path]:
    """By the image's path without its suffix: a_mask.png beside a.png, or a black and white a.png beside a.jpg."""
    stems = {file.with_suffix("") for file in files}
    others = {file.with_suffix("") for file in files if file.suffix.lower() != ".png"}
    masks = {}
    for file in files:
        stem = file.with_suffix("")
        if stem.name.lower().endswith("_mask") and (image := stem.parent / stem.name[:-5]) in stems:
            masks[image] = masks[stem] = file
        elif file.suffix.lower() == ".png" and stem in others and _is_black_and_white(file):
            masks[stem] = file
    return masks


def _is_black_and_white(file: Path) -> bool:
    image = read_image(file)
    return bool(np.mean((image == 0) | (image >= 0.9 * image.max())) > 0.9)
