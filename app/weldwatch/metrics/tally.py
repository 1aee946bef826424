"""The line's figures for the terminal and for the summary at exit, in flat memory."""

import math
from collections import Counter, deque
from itertools import accumulate, pairwise

from weldwatch.domain.errors import WeldwatchError
from weldwatch.domain.observer import STAGES, Observer, Seen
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


def state_of(outputs: Outputs) -> str:
    if outputs.able:
        return "READY" if outputs.signals.ready else "SHADOW"
    if not outputs.fresh:
        return "Not ready"
    return (
        "Not ready: the requested recipe is not active yet"
        if outputs.recipe
        else "Not ready: no known recipe is requested"
    )


class Tally(Observer):
    def __init__(self) -> None:
        self.frames = self.dropped = 0
        self.latency = Latencies()
        self.stages = {stage: Latencies() for stage in STAGES}
        self.outputs = Outputs()
        self.verdicts: Counter[Verdict] = Counter()
        self.news: deque[WeldResult | str] = deque(maxlen=10_000)
        """Finished welds and messages, for one reader to take."""
        self.warnings: tuple[Reason, ...] = ()
        self._problems: dict[str, str | None] = {}

    def on_capture(self, lost_by_camera: int, lost_by_queue: int, queue_depth: int) -> None:
        self.frames += 1
        self.dropped += lost_by_camera + lost_by_queue

    def on_camera(self, problem: WeldwatchError | None) -> None:
        self.on_link("the camera", problem)

    def on_link(self, name: str, problem: WeldwatchError | None) -> None:
        text = str(problem) if problem else None
        if text != self._problems.get(name):
            self.news.append(text or f"Connected to {name}.")
        self._problems[name] = text

    def on_frame(self, seen: Seen) -> None:
        timing, lit, warnings = seen.timing, seen.insight.lit, seen.insight.warnings
        self.news.extend(f"Warning: {new.wording}. {new.remedy}." for new in warnings if new not in self.warnings)
        self.warnings = warnings
        if lit:
            self.latency.add(timing.published - timing.captured)
            for stage, (began, ended) in zip(self.stages.values(), pairwise(timing), strict=True):
                stage.add(ended - began)

    def on_outputs(self, outputs: Outputs) -> None:
        if (state := state_of(outputs)) != state_of(self.outputs):
            self.news.append(state)
        if outputs.overrun and outputs.welding and not self.outputs.welding:
            self.news.append("Overrun: this weld began before the last result was acknowledged.")
        self.news.extend(f"ALARM_{alarm.name}" for alarm in outputs.raised)
        if outputs.finished is not None:
            self.verdicts[outputs.finished.verdict] += 1
            self.news.append(outputs.finished)
        self.outputs = outputs
