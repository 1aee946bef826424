"""Puts a bundle or a ROI to work in a cell."""

import shutil
import tempfile
from datetime import datetime
from pathlib import Path

from weldwatch.bundle import folder as bundles
from weldwatch.bundle.calibration import Calibration, load_calibration
from weldwatch.bundle.folder import Bundle, readable_json
from weldwatch.config.load import load_config
from weldwatch.config.source import Source
from weldwatch.domain.frames import Roi
from weldwatch.station.changes import Values, change
from weldwatch.station.recipe import check_taught_for, recipe_from

DEPLOYED = Path("engines/deployed")


def deploy_bundle(source: Source, recipe: int, bundle: Bundle, author: str) -> Path:
    """The cell gets a copy of its own, so that training into the same folder again cannot spoil a roll-back."""
    from weldwatch.inference.select import open_engine  # The page's process does without OpenVINO until now.

    config, cell = load_config(source), source.path.parent
    check_taught_for(config, bundle)
    recipe_from(config, source, recipe, instead=bundle)
    suffix = f"-{bundle.sha256[:8]}"
    copy = DEPLOYED / (bundle.folder.resolve().name.removesuffix(suffix) + suffix)
    if not (cell / copy).exists():
        (cell / DEPLOYED).mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=cell / DEPLOYED) as stage:
            shutil.copytree(bundle.folder, Path(stage, "new"))
            Path(stage, "new").rename(cell / copy)
    # Here, and not between two welds, is the time to build a plan and to find the fastest precision.
    open_engine(bundles.load(cell / copy), config.engine).engine.close()
    change(source.path, recipe, {"bundle": str(copy)}, author)
    return copy


def move_roi(source: Source, recipe: int, roi: Roi, author: str) -> None:
    """A calibration holds for one ROI, so a copy of it moves along."""
    config = load_config(source)
    values: Values = {"roi": roi._asdict()}
    if path := config.all_recipes()[recipe].calibration or config.calibration:
        moved = load_calibration(path).model_copy(update={"roi": roi})
        values["calibration"] = str(keep_calibration(source, recipe, moved))
    change(source.path, recipe, values, author)


def keep_calibration(source: Source, recipe: int, calibration: Calibration) -> Path:
    """Under a new name, which is returned as the config would spell it."""
    name = Path("calibration", f"recipe-{recipe}-{datetime.now():%Y%m%d-%H%M%S-%f}"[:-3] + ".json")
    write_calibration(source.path.parent / name, calibration)
    return name


def write_calibration(path: Path, calibration: Calibration) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(readable_json(calibration))
