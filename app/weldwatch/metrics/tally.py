"""The line's figures for the terminal and for the summary at exit, in flat memory."""

import math
from collections import Counter, deque
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from weldwatch.domain.errors import WeldwatchError
from weldwatch.domain.observer import STAGES, Disk, Observer, Seen
from weldwatch.domain.signals import Outputs
from weldwatch.domain.verdicts import Reason, Verdict, WeldResult


class Latencies:
    """Quantiles, rounded up by at most half a percent."""

    _STEP = math.log(1.005)

    def __init__(self) -> None:
        self._counts: dict[int, int] = {}
        self._max = 0.0

    def add(self, seconds: float) -> None:
        step = math.ceil(math.log(max(seconds, 1e-7)) / self._STEP)
        self._counts[step] = self._counts.get(step, 0) + 1
        self._max = max(self._max, seconds)

    def in_ms(self) -> dict[str, float | None]:
        counts = self._counts.copy()  # Another thread may be adding.
        if not counts:
            return dict.fromkeys(("p50", "p99", "max"))
        steps = sorted(counts)
        totals = list(accumulate(counts[step] for step in steps))

        def quantile(share: float) -> float:
            step = next(step for step, total in zip(steps, totals, strict=True) if total >= share * totals[-1])
            return round(1000 * min(self._max, math.exp(step * self._STEP)), 3)

        return {"p50": quantile(0.5), "p99": quantile(0.99), "max": quantile(1)}


class News(NamedTuple):
    event: Literal["state", "fault", "recovered", "warning", "alarm"]
    text: str


def state_of(outputs: Outputs) -> str:
    if outputs.hindrance is not None:
        return f"Not ready: {outputs.hindrance.value}"
    return "READY" if outputs.signals.ready else "SHADOW"


class Tally(Observer):
    def __init__(self) -> None:
        self.frames = self.dropped = 0
        self.latency = Latencies()
        self.stages = {stage: Latencies() for stage in STAGES}
        self.outputs = Outputs()
        self.verdicts: Counter[Verdict] = Counter()
        self.news: deque[WeldResult | News] = deque(maxlen=10_000)
        """Finished welds and messages, for one reader to take."""
        self.warnings: tuple[Reason, ...] = ()
        self._problems: dict[str, str | None] = {}

    def on_capture(self, lost_by_camera: int, lost_by_queue: int, queue_depth: int) -> None:
        self.frames += 1
        self.dropped += lost_by_camera + lost_by_queue

    def on_camera(self, problem: WeldwatchError | None) -> None:
        self.on_link("the camera", problem)

    def on_link(self, name: str, problem: WeldwatchError | None) -> None:
        self._report(name, str(problem) if problem else None, f"Connected to {name}.")

    def on_disk(self, disk: Disk) -> None:
        self._report("the disk", disk.problem, "Records are being written again.")

    def _report(self, name: str, problem: str | None, mended: str) -> None:
        if problem != self._problems.get(name):
            self.news.append(News("fault", problem) if problem else News("recovered", mended))
        self._problems[name] = problem

    def on_frame(self, seen: Seen) -> None:
        timing, lit, warnings = seen.timing, seen.insight.lit, seen.insight.warnings
        for new in warnings:
            if new not in self.warnings:
                self.news.append(News("warning", f"Warning: {new.wording}. {new.remedy}."))
        self.warnings = warnings
        if lit:
            self.latency.add(timing.published - timing.captured)
            for stage, (began, ended) in zip(self.stages.values(), pairwise(timing), strict=True):
                stage.add(ended - began)

    def on_outputs(self, outputs: Outputs) -> None:
        if outputs.hindrance is not self.outputs.hindrance:
            self.news.append(News("state", state_of(outputs)))
        if outputs.overrun and outputs.began:
            self.news.append(News("warning", "Overrun: this weld began before the last result was acknowledged."))
        for alarm in outputs.raised:
            self.news.append(News("alarm", f"ALARM_{alarm.name}"))
        if outputs.finished is not None:
            self.verdicts[outputs.finished.verdict] += 1
            self.news.append(outputs.finished)
        self.outputs = outputs
