"""The line's figures on /metrics."""

from collections.abc import Sequence
from itertools import pairwise

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    start_http_server,
)
from prometheus_client.metrics import disable_created_metrics

from weldwatch.config.schema import HttpSettings
from weldwatch.domain.errors import WeldwatchError, cannot_listen
from weldwatch.domain.observer import STAGES, Observer, Seen
from weldwatch.domain.signals import Outputs
from weldwatch.domain.verdicts import IMAGE_HEALTH, Alarm, Reason, Verdict

BUCKETS = tuple(ms / 1000 for ms in (0.1, 0.25, 0.5, 1, 2, 3, 5, 8, 12, 17, 25, 33.4, 50, 100, 250))
"""With an edge at the period of 30 fps."""


class Metrics(Observer):
    """Every series exists from the start, so that a rate over the first event is right."""

    def __init__(self, links: Sequence[str] = (), recipes: Sequence[int] = (1,)) -> None:
        disable_created_metrics()
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(name, meaning, labels, namespace="weldwatch", registry=registry)

        def gauge(name: str, meaning: str, *labels: str) -> Gauge:
            return Gauge(name, meaning, labels, namespace="weldwatch", registry=registry)

        def histogram(name: str, meaning: str, *labels: str) -> Histogram:
            return Histogram(name, meaning, labels, namespace="weldwatch", registry=registry, buckets=BUCKETS)

        stages = histogram("stage_latency_seconds", "Time that a lit frame spends in each stage.", "stage")
        dropped = counter("frames_dropped", "Frames that were never judged.", "cause")
        alarms = counter("alarms", "Alarms raised.", "alarm")
        welds = counter("welds", "Finished welds.", "verdict")
        self._stages = [stages.labels(stage) for stage in STAGES]
        self._latency = histogram("latency_seconds", "Time from a lit frame's capture to its outputs.")
        self._frames = counter("frames", "Frames received from the camera.")
        self._lost_by_camera, self._lost_by_queue = dropped.labels("camera"), dropped.labels("queue")
        self._depth = gauge("queue_depth", "Frames that the newest frame found waiting for the network.")
        self._alarms = {alarm: alarms.labels(alarm.value) for alarm in Alarm}
        self._welds = {verdict: welds.labels(verdict.word) for verdict in Verdict}
        self._ready = gauge("ready", "1 while READY is high.")
        self._camera = gauge("camera_up", "1 while the camera is connected.")
        link_up = gauge("link_up", "1 while this link to the PLC works.", "link")
        self._links = {name: link_up.labels(name) for name in links}
        warning = gauge("image_warning", "1 while the image's health is poor for this cause.", "cause")
        self._warnings = {cause: warning.labels(cause.word) for cause in IMAGE_HEALTH}
        self._warned: tuple[Reason, ...] = ()

    def serve(self, settings: HttpSettings) -> None:
        try:
            self._server, _ = start_http_server(settings.port, str(settings.host), self.registry)
        except OSError as error:
            raise cannot_listen("metrics page", "http", str(settings.host), settings.port, error) from error

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def on_capture(self, lost_by_camera: int, lost_by_queue: int, queue_depth: int) -> None:
        self._frames.inc()
        self._lost_by_camera.inc(lost_by_camera)
        self._lost_by_queue.inc(lost_by_queue)
        self._depth.set(queue_depth)

    def on_camera(self, problem: WeldwatchError | None) -> None:
        self._camera.set(problem is None)

    def on_link(self, name: str, problem: WeldwatchError | None) -> None:
        self._links[name].set(problem is None)

    def on_frame(self, seen: Seen) -> None:
        timing, lit, warnings = seen.timing, seen.insight.lit, seen.insight.warnings
        if warnings != self._warned:
            self._warned = warnings
            for cause, gauge in self._warnings.items():
                gauge.set(cause in warnings)
        if lit:
            self._latency.observe(timing.published - timing.captured)
            for stage, (began, ended) in zip(self._stages, pairwise(timing), strict=True):
                stage.observe(ended - began)

    def on_outputs(self, outputs: Outputs) -> None:
        self._ready.set(outputs.signals.ready)
        for alarm in outputs.raised:
            self._alarms[alarm].inc()
        if outputs.finished is not None:
            self._welds[outputs.finished.verdict].inc()
