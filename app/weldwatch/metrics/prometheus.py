"""The line's figures on /metrics."""

import math
import platform
from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import version
from itertools import pairwise

from prometheus_client import CollectorRegistry, ProcessCollector
from prometheus_client.core import Metric

from weldwatch.domain.errors import WeldwatchError
from weldwatch.domain.observer import STAGES, Disk, Observer, RecipeInfo, Seen
from weldwatch.domain.signals import Hindrance, Outputs
from weldwatch.domain.verdicts import IMAGE_HEALTH, Reason
from weldwatch.metrics.drift import Drift
from weldwatch.metrics.families import Histogram, Labels, counter, gauge, histogram
from weldwatch.metrics.welds import Welds

BUCKETS = tuple(ms / 1000 for ms in (0.1, 0.25, 0.5, 1, 2, 3, 5, 8, 12, 17, 25, 33.4, 50, 100, 250))
"""With an edge at the period of 30 fps."""
STATES = READY, SHADOW, NO_RECIPE, NOT_READY = "ready", "shadow", "no_recipe", "not_ready"


class Metrics(Observer):
    """Every series exists from the start, so that a rate over the first event is right. Any thread may scrape."""

    def __init__(self, links: Sequence[str] = (), recipes: Sequence[int] = (1,)) -> None:
        self._build = version("weldwatch"), platform.python_version()
        self._welds, self._drift = Welds(recipes), Drift(recipes)
        self._latency = Histogram(BUCKETS)
        self._stages: dict[Labels, Histogram] = {(stage,): Histogram(BUCKETS) for stage in STAGES}
        self._frames = self._lost_by_camera = self._lost_by_queue = self._depth = 0
        self._camera_up = False
        self._link_up: dict[Labels, bool] = {(name,): False for name in links}
        self._link_failures: dict[Labels, int] = dict.fromkeys(self._link_up, 0)
        self._outputs = Outputs()
        self._warnings: tuple[Reason, ...] = ()
        self._recipes: Mapping[int, RecipeInfo] = {}
        self._disk: Disk | None = None
        self.registry = CollectorRegistry()
        self.registry.register(self)
        ProcessCollector(registry=self.registry)

    def on_capture(self, lost_by_camera: int, lost_by_queue: int, queue_depth: int) -> None:
        self._frames += 1
        self._lost_by_camera += lost_by_camera
        self._lost_by_queue += lost_by_queue
        self._depth = queue_depth

    def on_camera(self, problem: WeldwatchError | None) -> None:
        self._camera_up = problem is None

    def on_link(self, name: str, problem: WeldwatchError | None) -> None:
        self._link_failures[name,] += problem is not None and self._link_up[name,]
        self._link_up[name,] = problem is None

    def on_recipes(self, recipes: Mapping[int, RecipeInfo]) -> None:
        self._recipes = dict(recipes)

    def on_disk(self, disk: Disk) -> None:
        self._disk = disk

    def on_frame(self, seen: Seen) -> None:
        timing, self._warnings = seen.timing, seen.insight.warnings
        if seen.insight.lit:
            self._latency.add(timing.published - timing.captured)
            for stage, (began, ended) in zip(self._stages.values(), pairwise(timing), strict=True):
                stage.add(ended - began)
            self._drift.add(seen, self._outputs.phases)

    def on_outputs(self, outputs: Outputs) -> None:
        self._outputs = outputs
        self._welds.add(outputs)

    def collect(self) -> Iterator[Metric]:
        for part in self._flow(), self._condition(), self._identity(), self._welds.collect(), self._drift.collect():
            yield from part

    def _flow(self) -> Iterator[Metric]:
        lost: dict[Labels, int] = {("camera",): self._lost_by_camera, ("queue",): self._lost_by_queue}
        yield histogram("latency_seconds", "Time from a lit frame's capture to its outputs.", {(): self._latency})
        yield histogram("stage_latency_seconds", "Time that a lit frame spends in each stage.", self._stages, "stage")
        yield counter("frames", "Frames received from the camera.", {(): self._frames})
        yield counter("frames_dropped", "Frames that were never judged.", lost, "cause")
        yield gauge("queue_depth", "Frames that the newest frame found waiting for the network.", {(): self._depth})

    def _condition(self) -> Iterator[Metric]:
        outputs, disk = self._outputs, self._disk
        if outputs.able:
            state = READY if outputs.signals.ready else SHADOW
        else:
            state = NO_RECIPE if outputs.hindrance is Hindrance.NO_RECIPE else NOT_READY
        warnings: dict[Labels, bool] = {(cause.word,): cause in self._warnings for cause in IMAGE_HEALTH}
        free, size, problem = disk or (math.nan, math.nan, None)
        yield gauge("state", "1 for the state that the cell is in.", {(one,): one == state for one in STATES}, "state")
        yield gauge("ready", "1 while READY is high.", {(): outputs.signals.ready})
        yield gauge("welding", "1 during a weld.", {(): outputs.welding})
        yield gauge("active_recipe", "The active recipe's number, or 0.", {(): outputs.recipe})
        yield gauge("camera_up", "1 while the camera is connected.", {(): self._camera_up})
        yield gauge("image_warning", "1 while the image's health is poor for this cause.", warnings, "cause")
        yield gauge("link_up", "1 while this link to the PLC works.", self._link_up, "link")
        yield counter("link_failures", "Times that this link has stopped working.", self._link_failures, "link")
        yield gauge("disk_free_bytes", "Free space on the disk that holds the records.", {(): free})
        yield gauge("disk_size_bytes", "The size of the disk that holds the records.", {(): size})
        yield gauge("records_failing", "1 while weld records cannot be written.", {(): problem is not None})

    def _identity(self) -> Iterator[Metric]:
        yield gauge("build_info", "The versions that are running.", {self._build: 1}, "version", "python")
        bundles: dict[Labels, int] = {
            (str(n), r.name, r.bundle, r.architecture, r.bundle_hash[:12], r.engine, r.settings_hash[:12]): 1
            for n, r in self._recipes.items()
        }
        labels = "recipe", "name", "bundle", "architecture", "bundle_hash", "engine", "settings_hash"
        yield gauge("bundle_info", "What each recipe is judged by.", bundles, *labels)
