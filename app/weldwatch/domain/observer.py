"""How the line tells records, metrics and displays what it does."""

from collections.abc import Mapping
from typing import NamedTuple

from weldwatch.domain.errors import WeldwatchError
from weldwatch.domain.frames import CameraInfo, Floats, Image, Roi
from weldwatch.domain.signals import Observation, Outputs
from weldwatch.domain.verdicts import Reason


class Timing(NamedTuple):
    """When one frame passed each point, in monotonic seconds."""

    captured: float
    queued: float
    taken: float
    prepared: float
    inferred: float
    decided: float
    published: float


STAGES = ("capture", "queue", "preprocess", "inference", "decision", "output")
"""The names of the gaps between the points of `Timing`."""


class Insight(NamedTuple):
    """What was learned of a frame, beyond what the decision function needs."""

    lit: bool
    novelty: float
    """Above 1, the frame is novel. NaN if the network failed."""
    severities: tuple[float, ...]
    """For each of `imaging.health.CAUSES`, where 0.5 is mild and 1 severe. All 0 for a dark frame."""
    warnings: tuple[Reason, ...]
    """The image-health warnings that stand."""
    cam: Floats
    label: int
    """The likeliest class, of the bundle that found the frame worst. `cam` is that bundle's."""


class Seen(NamedTuple):
    """A frame whose outputs are out. No one writes to its arrays again, so an observer may keep them."""

    observation: Observation
    insight: Insight
    timing: Timing
    image: Image
    roi: Roi
    camera: CameraInfo


class RecipeInfo(NamedTuple):
    name: str
    bundle: str
    """The name of its folder."""
    architecture: str
    bundle_hash: str
    engine: str
    travel_speed_mm_s: float | None
    settings_hash: str
    settings: str
    """As JSON: all that a weld is judged by."""


class Disk(NamedTuple):
    """The one that holds the records."""

    free_bytes: int
    total_bytes: int
    problem: str | None
    """Why the last record could not be written."""


class Observer:
    """Called on the hot path: no method may block. An observer overrides those that it has a use for."""

    def on_capture(self, lost_by_camera: int, lost_by_queue: int, queue_depth: int) -> None:
        """A frame has arrived. From the capture thread."""

    def on_camera(self, problem: WeldwatchError | None) -> None:
        """The camera was lost, or is back. From the capture thread."""

    def on_link(self, name: str, problem: WeldwatchError | None) -> None:
        """A link to the PLC has failed, or works. From that link's thread."""

    def on_recipes(self, recipes: Mapping[int, RecipeInfo]) -> None:
        """These judge from now on. From the inference thread, before their first frame."""

    def on_disk(self, disk: Disk) -> None:
        """Every few seconds, and when writing fails or works again. From the records' thread."""

    def on_frame(self, seen: Seen) -> None:
        """From the alarm thread, after `on_outputs` for the same step."""

    def on_outputs(self, outputs: Outputs) -> None:
        """After every step of the decision function. From the alarm thread."""
