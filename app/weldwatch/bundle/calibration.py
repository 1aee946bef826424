"""A station's calibration file: its ROI, its arc levels and its image-health reference."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError, model_validator

from weldwatch.bundle.manifest import Entry
from weldwatch.domain.errors import ConfigError
from weldwatch.domain.frames import Roi
from weldwatch.imaging.health import Reference

AGAIN = "Write it again with `weldwatch calibrate`."
Level = Annotated[float, Field(gt=0, lt=1)]


class Calibration(Entry):
    format: Literal[2]
    roi: Roi
    frame: tuple[int, int] | None = None
    """The width and height that the ROI lies in."""
    arc: tuple[Level, Level] | None = None
    """`on_level` and `fade_level`."""
    health: dict[int, Reference]
    """By the network's input size. Empty if the footage was too short."""

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, data: Any) -> Any:
        if isinstance(data, dict) and data.get("format") == 1:
            return {"format": 2, "roi": data.get("roi"), "health": {str(data.get("size")): data.get("health")}}
        return data


def load_calibration(path: Path) -> Calibration:
    try:
        return Calibration.model_validate_json(path.read_bytes())
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}.", AGAIN) from error
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        cause = f"{path} is not a calibration file of format 1 or 2: {where}: {first['msg']}."
        raise ConfigError(cause, AGAIN) from error
