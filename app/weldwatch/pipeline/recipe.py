"""All that one part type's frames are judged by."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from weldwatch.bundle.folder import Bundle
from weldwatch.config.judging import Judging
from weldwatch.config.schema import EngineSettings
from weldwatch.domain.frames import Exposure, Roi
from weldwatch.domain.observer import RecipeInfo
from weldwatch.imaging.health import Reference


@dataclass(frozen=True)
class Recipe:
    number: int
    bundle: Bundle
    judging: Judging
    health: Reference
    roi_in: Callable[[int, int, str], Roi]
    """From a frame's width, height and source. Raises `ConfigError` if the ROI does not fit."""
    engine: EngineSettings = field(default_factory=EngineSettings)
    exposure: Exposure = field(default_factory=Exposure)
    defect_bundle: Bundle | None = None
    name: str = ""
    roi: Roi | None = None
    """As the config or the calibration states it. None for the bundle's own."""
    travel_speed_mm_s: float | None = None

    @property
    def bundles(self) -> tuple[Bundle, ...]:
        return (self.bundle,) if self.defect_bundle is None else (self.bundle, self.defect_bundle)

    def info(self, engine: str) -> RecipeInfo:
        settings = self.judging.model_dump(mode="json") | {
            "roi": self.roi and self.roi._asdict(),
            "exposure": self.exposure._asdict(),
            "travel_speed_mm_s": self.travel_speed_mm_s,
            "engine": engine,
            "bundles": [
                {
                    "name": bundle.folder.name,
                    "sha256": bundle.sha256,
                    "classes": {label.name: label.alarm for label in bundle.manifest.labels},
                }
                for bundle in self.bundles
            ],
            "health_sha256": hashlib.sha256(self.health.model_dump_json().encode()).hexdigest(),
        }
        text, first = json.dumps(settings, sort_keys=True), self.bundle
        digest = hashlib.sha256(text.encode()).hexdigest()
        return RecipeInfo(
            self.name,
            first.folder.name,
            first.manifest.architecture,
            first.sha256,
            engine,
            self.travel_speed_mm_s,
            digest,
            text,
        )


Recipes = Mapping[int, Recipe]
"""A cell's, by number. They are exchanged all at once, so that a frame can say which set it belongs to."""
