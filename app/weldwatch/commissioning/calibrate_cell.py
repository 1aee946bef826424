"""Calibrates a cell's recipe, and puts the result to work."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from weldwatch.bundle.calibration import load_calibration
from weldwatch.commissioning.calibrate import LEAST_FRAMES, calibrate
from weldwatch.config.load import load_config, recipe_number
from weldwatch.config.schema import Config
from weldwatch.config.source import Source
from weldwatch.domain.errors import ConfigError, DataError
from weldwatch.domain.ports import Footage
from weldwatch.imaging.files import write_png
from weldwatch.imaging.footage import open_footage
from weldwatch.records.clip_footage import ClipVideo
from weldwatch.records.clips import Clips
from weldwatch.records.database import opened
from weldwatch.station.changes import Values, change
from weldwatch.station.deploy import keep_calibration, write_calibration
from weldwatch.station.recipe import recipe_from

log = logging.getLogger(__name__)

WELDS = 12
SIMULATED = "simulated cell"
"""What the demo bundle says that it was trained on."""


def calibrate_cell(
    source: Source,
    named: str | None,
    paths: Sequence[Path],
    bit_depth: int | None,
    find_roi: bool | None,
    out: Path | None,
    author: str,
) -> dict[str, Any]:
    if out and out.exists():
        raise ConfigError(f"{out} exists already.", "Give --out a new file, so that you can go back to the old one.")
    config = load_config(source)
    recipe = recipe_from(config, source, recipe_number(config, source, named), calibrated=False)
    if find_roi is None:  # A bundle that was trained for the cell knows no other ROI than its own.
        find_roi = recipe.roi is None and recipe.bundle.manifest.training.data == SIMULATED
    footage = [open_footage(path, 30, bit_depth) for path in paths] or _recordings(config, recipe.number)
    stated, present = recipe.roi, config.all_recipes()[recipe.number].calibration or config.calibration
    if stated is None and present is not None:
        with suppress(ConfigError):  # A lost or damaged file is a reason to calibrate.
            kept, size = load_calibration(present), (footage[0].info.width, footage[0].info.height)
            recipe = replace(recipe, roi_in=lambda *_: kept.roi) if kept.frame in (None, size) else recipe
    calibration, frames, picture = calibrate(recipe, footage, find_roi)
    if calibration.arc is None:
        log.warning("No footage shows both darkness and an arc, so the arc levels stay as they are.")
    if not calibration.health:
        log.warning("The image-health reference stays the bundle's: it takes %d frames of a steady arc.", LEAST_FRAMES)

    if out:
        write_calibration(out, calibration)
    else:
        values: Values = {"calibration": str(name := keep_calibration(source, recipe.number, calibration))}
        if stated not in (None, calibration.roi):
            values["roi"] = calibration.roi._asdict()
        change(source.path, recipe.number, values, author)
        out = source.path.parent / name
    write_png(preview := out.with_name(f"{out.name}.png"), picture)
    return {
        "file": str(out),
        "picture": str(preview),
        "roi": calibration.roi._asdict(),
        "arc": calibration.arc and dict(zip(("on_level", "fade_level"), calibration.arc, strict=True)),
        "health": bool(calibration.health),
        "steady_frames": frames,
    }


def _recordings(config: Config, recipe: int) -> list[Footage]:
    with opened(config.records.folder) as database:
        raw = "(SELECT recipe FROM welds WHERE id = weld AND reason = 'no_model') = ?"
        if not (clips := list(Clips(config.records.folder).where(database, raw, recipe))[-WELDS:]):
            raise DataError(f"No weld of recipe {recipe} was recorded.", "Run `weldwatch record`, or give footage.")
    return [ClipVideo(clip) for clip in clips if clip.facts.frame == clips[-1].facts.frame]
