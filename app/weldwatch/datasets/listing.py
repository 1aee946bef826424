"""What every way of labelling comes down to: a list of files, each with its label."""

from math import inf
from pathlib import Path
from typing import NamedTuple


class Listed(NamedTuple):
    path: Path
    label: str
    group: str = ""
    """As the user stated it."""
    mask: Path | None = None
    span: tuple[float, float] = (0, inf)
    """Of a video, in seconds."""
    box: str = ""
    """Around the defect, as it was typed."""
    sources: frozenset[str] = frozenset()
    """Of a synthetic image, the groups of all that went into it."""
