"""What passes between the line and the desk: its child process, which serves the page and writes the clips."""

from pathlib import Path
from typing import NamedTuple

from weldwatch.config.schema import Config
from weldwatch.domain.frames import CameraInfo, Floats, Image, Roi
from weldwatch.domain.observer import Disk, RecipeInfo
from weldwatch.domain.signals import Outputs
from weldwatch.domain.verdicts import Reason
from weldwatch.records.trace import Point
from weldwatch.records.writing import Entry


class Welcome(NamedTuple):
    config: Config
    path: Path
    json_logs: bool


class Shot(NamedTuple):
    """A frame that was judged."""

    start: float
    point: Point
    pool: Image
    cam: Floats | None
    """None for a dark frame."""
    label: int
    roi: Roi
    camera: CameraInfo

    @property
    def end(self) -> float:
        return self.point[0]


class Status(NamedTuple):
    at: float
    """When the outputs were decided. Monotonic, which is the same clock in both processes."""
    outputs: Outputs
    problems: dict[str, tuple[str, str] | None]
    """The cause and the remedy, for `CAMERA` and for each link."""
    warnings: tuple[Reason, ...]
    disk: Disk | None
    recipes: dict[int, RecipeInfo]
    change: str | None
    """`WAITING`, or why the last change of settings was refused."""


class Batch(NamedTuple):
    news: list[Shot | Outputs | Entry]
    """In their order: frames, outputs that differ from those before, and records that are safe."""
    status: Status
    view: Image | None
    """The newest whole frame, thinned."""
    metrics: bytes | None
    """If the desk has asked."""


CAMERA, WAITING = "camera", "waiting"
