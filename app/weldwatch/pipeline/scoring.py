"""From a cropped frame to the decision function's input, for the line and for `inspect` alike."""

import math
import time
from collections.abc import Iterable
from typing import NamedTuple

import cv2

from weldwatch.bundle.folder import Bundle
from weldwatch.domain.frames import CameraInfo, Floats, Frame, Image
from weldwatch.domain.observer import Insight
from weldwatch.domain.ports import Engine
from weldwatch.domain.signals import Observation
from weldwatch.domain.verdicts import Reason
from weldwatch.imaging.health import CAUSES, MILD, Monitor, measure, worst_cause
from weldwatch.imaging.prepare import brightness, prepare
from weldwatch.pipeline.engines import Engines
from weldwatch.pipeline.image_health import ImageHealth
from weldwatch.pipeline.opinions import jointly, opinion_of
from weldwatch.pipeline.recipe import Recipe

LATE_PERIODS = 2.5
"""A frame that follows the last one's id may be this late before the time between them is blind."""


class Scores(NamedTuple):
    by_class: list[float]
    novelty: float
    """Above 1, the image is novel."""
    cam: Floats

    @property
    def flaw(self) -> Reason | None:
        if not math.isfinite(sum(self.by_class) + self.novelty):
            return Reason.BAD_SCORES
        return Reason.NOVEL if self.novelty > 1 else None


def score(bundle: Bundle, engine: Engine, prepared: Image) -> Scores:
    prediction = engine.infer(prepared)
    manifest, reference, threshold = bundle.manifest, bundle.novelty, bundle.manifest.novelty_threshold
    if bundle.good_novelty and manifest.good_threshold and not manifest.labels[prediction.scores.argmax()].alarm:
        # A fault that was never taught may be called good, and lie well within the spread of all classes.
        reference, threshold = bundle.good_novelty, manifest.good_threshold
    novelty = reference.distance(prediction.embedding) / threshold
    # A flat image shows nothing, yet can lie among the dark corners of real ones.
    return Scores(prediction.scores.tolist(), novelty + (not prepared.any()), prediction.cam)


class Scorer:
    """Follows one run of frames, in the thread that owns the engines."""

    def __init__(self, recipes: Iterable[Recipe], engines: Engines) -> None:
        self._recipes = {recipe.number: (recipe, Monitor(recipe.health)) for recipe in recipes}
        self._engines = engines
        self._last: Frame | None = None
        self._last_level = 0.0
        self._health = ImageHealth()
        self.insight: Insight
        """Of the last frame."""
        self.prepared_at = 0.0

    def observe(self, frame: Frame, camera: CameraInfo, recipe_number: int) -> Observation:
        """`frame` is already cropped to the recipe's ROI."""
        recipe, monitor = self._recipes[recipe_number]
        last, self._last = self._last, frame
        prepared = prepare(frame.image, recipe.bundle.manifest.preprocessing.size)
        level = brightness(frame.image, camera.bit_depth)
        severities, poor = (0.0,) * len(CAUSES), None
        if lit := level >= recipe.judging.arc.on_level:
            severities = monitor.severities(measure(prepared, level), frame.captured)
            # A real sensor's noise never repeats.
            frozen = last is not None and level == self._last_level and _same(last.image, frame.image)
            poor = self._health.judge(severities, frozen, frame.captured, 1 / camera.fps)
        self._last_level, self.prepared_at = level, time.monotonic()

        opinions, found = [], []
        for bundle in recipe.bundles:
            size = bundle.manifest.preprocessing.size
            image = prepared if size == len(prepared) else prepare(frame.image, size)
            found.append(scores := score(bundle, self._engines[bundle.folder], image))
            opinions.append(opinion_of(bundle.manifest, scores.by_class, scores.flaw, recipe.judging))
        penetration, defect, flaw, departs = jointly(opinions, recipe.judging)
        if flaw is not Reason.BAD_SCORES:
            # Where poor health has made the image unfamiliar, the health fault is the one with a remedy.
            flaw = poor or (worst_cause(severities, MILD) if flaw or departs else None) or flaw

        _, worst = max(zip(opinions, found, strict=True), key=lambda pair: pair[0].penetration + pair[0].defect)
        novelty, label = max(one.novelty for one in found), worst.by_class.index(max(worst.by_class))
        self.insight = Insight(lit, novelty, severities, self._health.warnings, worst.cam, label)

        start = frame.captured - 1 / camera.fps
        if last is not None and frame.id == last.id + 1 and frame.captured - last.captured <= LATE_PERIODS / camera.fps:
            start = last.captured
        return Observation(start, frame.captured, level, penetration, defect, flaw, recipe_number)


def _same(one: Image, other: Image) -> bool:
    return (one.shape, one.dtype) == (other.shape, other.dtype) and cv2.norm(one, other, cv2.NORM_INF) == 0
