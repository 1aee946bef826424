"""Changing a recipe's bundle and ROI."""

from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Body, HTTPException

from weldwatch.bundle import folder as bundles
from weldwatch.config.load import load_config, recipe_number
from weldwatch.config.schema import RoiSettings
from weldwatch.config.source import Source
from weldwatch.imaging.prepare import check_roi
from weldwatch.records.times import iso
from weldwatch.station import changes, deploy
from weldwatch.web.access import Cell, Engineer

router = APIRouter()


@router.get("/setup")
def setup(cell: Cell) -> dict[str, Any]:
    """Each recipe's bundle as the config names it, those under engines/, and the change that a roll-back undoes."""
    config, journal = load_config(Source(cell.path)), changes.read_journal(cell.path).changes
    return {
        "recipes": [
            {"number": number, "name": own.name, "bundle": (own.bundle or config.bundle or Path()).name}
            for number, own in config.all_recipes().items()
        ],
        "bundles": list(_bundles(cell)),
        "last_change": journal[-1].model_dump() | {"at": iso(journal[-1].at)} if journal else None,
    }


@router.put("/recipes/{recipe}/bundle", status_code=204)
def set_bundle(cell: Cell, who: Engineer, recipe: int, bundle: Annotated[str, Body(embed=True)]) -> None:
    """One of those that /setup lists. It goes live between welds."""
    if (folder := _bundles(cell).get(bundle)) is None:
        raise HTTPException(404, "There is no such bundle under engines/.")
    deploy.deploy_bundle(*_recipe(cell, recipe), bundles.load(folder), who.name)


@router.put("/recipes/{recipe}/roi", status_code=204)
def set_roi(cell: Cell, who: Engineer, recipe: int, roi: RoiSettings) -> None:
    if cell.live is None or (size := cell.live.frame_size()) is None:
        raise HTTPException(409, "A ROI is set on the live image, and there is none.")
    check_roi(roi.roi(), *size, "the camera")
    deploy.move_roi(*_recipe(cell, recipe), roi.roi(), who.name)


@router.post("/rollback", status_code=204)
def roll_back(cell: Cell, who: Engineer) -> None:
    changes.roll_back(cell.path, who.name)


def _recipe(cell: Cell, recipe: int) -> tuple[Source, int]:
    source = Source(cell.path)
    return source, recipe_number(load_config(source), source, str(recipe))


def _bundles(cell: Cell) -> dict[str, Path]:
    engines = cell.path.parent / "engines"
    folders = [*sorted(engines.glob("[!.]*")), *sorted((cell.path.parent / deploy.DEPLOYED).glob("[!.]*"))]
    return {str(folder.relative_to(engines)): folder for folder in folders if (folder / bundles.MANIFEST).is_file()}
