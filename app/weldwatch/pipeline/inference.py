"""The inference thread: owns the engines from their making to their closing."""

import time
from collections.abc import Callable, Mapping
from typing import NamedTuple

from weldwatch.domain.signals import Observation
from weldwatch.domain.verdicts import Reason
from weldwatch.pipeline.capture import Captured
from weldwatch.pipeline.engines import Opener, engines_for
from weldwatch.pipeline.frame_queue import FrameQueue
from weldwatch.pipeline.recipe import Recipe
from weldwatch.pipeline.scoring import Scorer
from weldwatch.pipeline.worker import Worker


class Scored(NamedTuple):
    observation: Observation
    warnings: tuple[Reason, ...]
    times: tuple[float, float, float, float, float]
    """The first points of `Timing`."""


class Inference(Worker):
    """Dark frames are scored too: the heartbeat then proves the engine before a weld, and keeps it warm."""

    name = "inference"
    hung_after_s = 3.0

    def __init__(
        self,
        recipes: Mapping[int, Recipe],
        open_engine: Opener,
        queue: FrameQueue[Captured],
        post: Callable[[Scored], None],
    ) -> None:
        super().__init__()
        self._recipes, self._open_engine, self._queue, self._post = recipes, open_engine, queue, post

    def work(self) -> None:
        with engines_for(self._recipes.values(), self._open_engine) as engines:
            scorer = Scorer(self._recipes.values(), engines)
            self.started.set()
            # What is queued is finished first, so that a replay is judged to its last frame.
            while len(self._queue) or not self.stopping.is_set():
                self.turns += 1
                if (item := self._queue.get(0.1)) is not None:
                    taken = time.monotonic()
                    observation = scorer.observe(item.frame, item.camera, item.recipe)
                    times = item.frame.captured, item.queued, taken, scorer.prepared_at, time.monotonic()
                    self._post(Scored(observation, scorer.health.warnings, times))
