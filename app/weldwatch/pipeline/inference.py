"""The inference thread: owns the engines from their making to their closing."""

import logging
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from weldwatch.bundle.folder import Bundle
from weldwatch.config.schema import EngineSettings
from weldwatch.domain.observer import Insight, Observer
from weldwatch.domain.signals import Observation
from weldwatch.imaging.prepare import crop
from weldwatch.inference.select import Opened, open_engine
from weldwatch.pipeline.capture import Captured
from weldwatch.pipeline.engines import engines_for
from weldwatch.pipeline.frame_queue import FrameQueue
from weldwatch.pipeline.recipe import Recipes
from weldwatch.pipeline.scoring import Scorer
from weldwatch.pipeline.worker import Worker

log = logging.getLogger(__name__)


class Scored(NamedTuple):
    observation: Observation
    insight: Insight
    captured: Captured
    times: tuple[float, float, float]
    """The points of `Timing` that lie in this thread."""


class Inference(Worker):
    """Dark frames are scored too: the heartbeat then proves the engine before a weld, and keeps it warm."""

    name = "inference"
    hung_after_s = 3.0

    def __init__(
        self,
        recipes: Recipes,
        queue: FrameQueue[Captured],
        post: Callable[[Scored], None],
        observers: Sequence[Observer],
    ) -> None:
        super().__init__()
        self._first, self._queue, self._post, self._observers = recipes, queue, post, observers
        self._names: dict[Path, str] = {}
        self.engine_name = ""

    def work(self) -> None:
        recipes: Recipes | None = self._first
        while recipes is not None:
            self.loading = True
            with engines_for(recipes.values(), self._open) as engines:
                infos = {number: recipe.info(self._names[recipe.bundle.folder]) for number, recipe in recipes.items()}
                for observer in self._observers:
                    observer.on_recipes(infos)
                self.engine_name = next(iter(infos.values())).engine
                self.started.set()
                self.loading = False
                recipes = self._score(recipes, Scorer(recipes.values(), engines))

    def _open(self, bundle: Bundle, settings: EngineSettings) -> Opened:
        opened = open_engine(bundle, settings)
        self._names[bundle.folder] = name = f"{opened.model.engine} {opened.model.precision}"
        log.info("Running %s on %s", bundle.manifest.architecture, name)
        return opened

    def _score(self, recipes: Recipes, scorer: Scorer) -> Recipes | None:
        """Until the line stops, or a frame asks for other recipes."""
        # What is queued is finished first, so that a replay is judged to its last frame.
        while len(self._queue) or not self.stopping.is_set():
            self.turns += 1
            if (item := self._queue.get(0.1)) is None:
                continue
            if item.recipes is not recipes:
                return item.recipes
            taken, frame = time.monotonic(), item.frame
            observation = scorer.observe(frame._replace(image=crop(frame.image, item.roi)), item.camera, item.recipe)
            self._post(Scored(observation, scorer.insight, item, (taken, scorer.prepared_at, time.monotonic())))
        return None
