"""All that one part type's frames are judged by."""

from collections.abc import Callable
from dataclasses import dataclass, field

from weldwatch.bundle.folder import Bundle
from weldwatch.config.judging import Judging
from weldwatch.config.schema import EngineSettings
from weldwatch.domain.frames import Exposure, Roi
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

    @property
    def bundles(self) -> tuple[Bundle, ...]:
        return (self.bundle,) if self.defect_bundle is None else (self.bundle, self.defect_bundle)
