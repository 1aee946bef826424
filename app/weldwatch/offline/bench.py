"""`weldwatch bench`: latency by stage, and frame capacity, through the line's own threads."""

import itertools
import logging
import threading
from collections.abc import Callable, Generator
from dataclasses import replace
from functools import partial
from typing import Any

import cv2
import numpy as np

from weldwatch.cameras.paced import PacedCamera
from weldwatch.decision.policy import Rules
from weldwatch.domain.frames import CameraInfo, Exposure, Image, Still
from weldwatch.domain.verdicts import WeldResult
from weldwatch.inference.select import open_engine
from weldwatch.metrics.prometheus import Metrics
from weldwatch.metrics.tally import Tally
from weldwatch.pipeline.recipe import Recipe
from weldwatch.station.line import Line

log = logging.getLogger(__name__)

HOLD_S = 10.0
QUEUE_S = 0.1


class Repeating:
    """The bundle's reference images as lit frames, made beforehand so that making them costs nothing."""

    def __init__(self, recipe: Recipe, width: int, height: int, fps: float) -> None:
        self.info = CameraInfo("the benchmark's frames", width, height, fps, 8)
        roi, rng = recipe.roi_in(width, height, self.info.name), np.random.default_rng(0)
        floor = min(250, int(255 * recipe.judging.arc.on_level) + 1)
        self._images: list[Image] = []
        for reference in recipe.bundle.reference_images:
            image = rng.integers(floor, floor + 3, (height, width), np.uint8)
            pool = image[roi.y : roi.y + roi.height, roi.x : roi.x + roi.width]
            pool[:] = cv2.add(pool, cv2.resize(reference, (roi.width, roi.height)))
            self._images.append(image)

    def stills(self) -> Generator[Still, None, None]:
        for number in itertools.count():
            yield Still(number, number / self.info.fps, partial(self._images.__getitem__, number % len(self._images)))


class _Unrecorded:
    def commit(self, weld: WeldResult, done: Callable[[], None]) -> None:
        done()


class _FirstDrop(Tally):
    """Ends a trial as soon as it has failed."""

    def __init__(self, stop: threading.Event) -> None:
        super().__init__()
        self._stop = stop

    def on_capture(self, lost_by_camera: int, lost_by_queue: int, queue_depth: int) -> None:
        super().on_capture(lost_by_camera, lost_by_queue, queue_depth)
        if self.dropped:
            self._stop.set()


def bench(recipe: Recipe, width: int, height: int, fps: float, seconds: float) -> dict[str, Any]:
    recipes = {recipe.number: replace(recipe, exposure=Exposure())}
    rules = Rules({recipe.number: recipe.judging.policy()})

    def run(rate: float, duration: float, tally: Tally, stop: threading.Event) -> Line:
        camera = PacedCamera(Repeating(recipe, width, height, rate))
        line = Line(recipes, rules, camera, [], _Unrecorded(), [Metrics(), tally], QUEUE_S)
        # `duration` counts from the first fresh frame, which a line that is far too slow never has.
        limit = threading.Timer(duration + 30, stop.set)
        limit.daemon = True
        limit.start()
        line.run(stop, duration)
        limit.cancel()
        return line

    def holds(rate: float) -> bool:
        stop = threading.Event()
        run(rate, HOLD_S, _FirstDrop(stop), stop)
        log.info("%.0f fps %s", rate, "drops frames" if stop.is_set() else f"holds for {HOLD_S:g} s")
        return not stop.is_set()

    for bundle in recipe.bundles:
        open_engine(bundle, recipe.engine).engine.close()  # Building a plan must not count against a trial.
    tally = Tally()
    log.info("Timing %dx%d frames at %g fps for %g s", width, height, fps, seconds)
    line = run(fps, seconds, tally, threading.Event())
    stages = {stage: latencies.in_ms() for stage, latencies in tally.stages.items()}
    busy_ms = (stages["preprocess"]["p50"] or 1) + (stages["inference"]["p50"] or 1)
    return {
        "engine": line.engine_name,
        "fps": fps,
        "dropped": tally.dropped,
        "inference_ms": stages["inference"],
        "latency_ms": tally.latency.in_ms(),
        "stages_ms": stages,
        "max_fps": highest_rate(holds, 1000 / busy_ms),
    }


def highest_rate(holds: Callable[[float], bool], guess: float) -> int:
    """To within a tenth. Only a rate that was seen to hold is returned, or 0."""
    held, failed, rate = 0, None, max(1, round(guess))
    while True:
        if holds(rate):
            held = rate
        else:
            failed = rate
        if failed is not None and failed - held <= max(1, 0.1 * held):
            return held
        if failed is None:
            rate = max(rate + 1, round(rate * 1.4))
        else:
            rate = (held + failed) // 2 if held else int(failed * 0.75)
