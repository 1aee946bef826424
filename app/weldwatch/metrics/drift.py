"""The figures that creep before verdicts change: scores, novelty and image health."""

import math
from collections import deque
from collections.abc import Iterator, Sequence

from prometheus_client.core import Metric

from weldwatch.domain.observer import Insight, Seen
from weldwatch.domain.signals import Observation
from weldwatch.domain.verdicts import Alarm, Phases
from weldwatch.imaging.health import CAUSES
from weldwatch.metrics.families import Labels, Mean, summary

CEILING = 2.0
"""Twice what counts as novel or severe, so that a few wild frames cannot carry a mean."""
HELD_FRAMES = 256
"""Frames of a weak arc wait until it is strong again, or they turn out to be the crater."""


class Drift:
    """Means over the steady phase alone: every good weld starts unpenetrated and ends dim."""

    def __init__(self, recipes: Sequence[int]) -> None:
        self._means = {recipe: (Mean(), Mean(), Mean()) for recipe in recipes}
        """Of the score for each alarm, and of novelty."""
        self._severities = [Mean() for _ in CAUSES]
        self._held: deque[tuple[Observation, Insight]] = deque(maxlen=HELD_FRAMES)

    def add(self, seen: Seen, phases: Phases) -> None:
        self._held.append((seen.observation, seen.insight))
        while self._held and self._held[0][0].end <= phases.steady_until:
            frame, insight = self._held.popleft()
            if frame.end >= max(phases.penetration_from, phases.defect_from):
                self._count(frame, insight)

    def _count(self, frame: Observation, insight: Insight) -> None:
        for mean, severity in zip(self._severities, insight.severities, strict=True):
            mean.add(min(severity, CEILING) if severity > 0 else 0.0)
        # One NaN would stay in a sum until the process ends.
        if math.isfinite(frame.penetration + frame.defect + insight.novelty):
            penetration, defect, novelty = self._means[frame.recipe]
            penetration.add(frame.penetration)
            defect.add(frame.defect)
            novelty.add(min(insight.novelty, CEILING))

    def collect(self) -> Iterator[Metric]:
        scores: dict[Labels, Mean] = {
            (str(recipe), alarm.value): mean
            for recipe, means in self._means.items()
            for alarm, mean in zip(Alarm, means, strict=False)
        }
        yield summary("score", "Each alarm's score in the steady phase, from 0 to 1.", scores, "recipe", "alarm")
        yield summary(
            "novelty",
            "Distance from the training data in the steady phase, where 1 is novel.",
            {(str(recipe),): means[-1] for recipe, means in self._means.items()},
            "recipe",
        )
        yield summary(
            "image_severity",
            "Each image fault in the steady phase, where 0.5 is mild and 1 severe.",
            {(cause.word,): mean for cause, mean in zip(CAUSES, self._severities, strict=True)},
            "cause",
        )
