"""Records, clips, labels and events."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, HTTPException, Query, Response
from fastapi.responses import FileResponse, JSONResponse, StreamingResponse

from weldwatch.records import export, labels, welds
from weldwatch.records.clips import HEAT_FPS, Clip, heat_maps
from weldwatch.records.database import opened
from weldwatch.records.events import events_before
from weldwatch.records.trace import columns_of
from weldwatch.records.welds import Id, Record, Search
from weldwatch.web.access import Cell, Database, Engineer

router = APIRouter()
Limit = Annotated[int, Query(ge=1, le=welds.PAGE)]


@router.get("/welds")
def find(database: Database, search: Annotated[Search, Query()]) -> Response:
    """A page of finished welds. For the next, give the last one's id as `before`, or as `after` if you gave that."""
    return JSONResponse(welds.find(database, search))


@router.get("/export.{form}")
def export_all(cell: Cell, _: Database, form: Literal["csv", "json"], search: Annotated[Search, Query()]) -> Response:
    """All welds that match, oldest first."""

    def text() -> Iterator[str]:
        with opened(cell.config.records.folder) as database:
            yield from export.FORMS[form](welds.pages(database, search))

    headers = {"Content-Disposition": f'attachment; filename="welds.{form}"'}
    return StreamingResponse(text(), headers=headers, media_type="text/csv" if form == "csv" else "application/json")


@router.get("/welds/{weld}")
def read(cell: Cell, database: Database, weld: Id) -> Response:
    """A weld with its trace, settings, labels and clip."""
    record, clip = _record(database, weld), cell.clips.read(database, weld)
    return JSONResponse(
        record
        | {
            "trace": columns_of(welds.read_trace(database, weld)),
            "settings": welds.read_settings(database, record),
            "label_details": labels.labels_of(database, weld),
            "clip": clip and clip.facts.model_dump() | {"pinned": clip.pinned, "heat_fps": HEAT_FPS},
        }
    )


@router.get("/welds/{weld}/clip.{form}")
def clip(cell: Cell, database: Database, weld: Id, form: Literal["mp4", "mkv"]) -> Response:
    """The copy for a browser, or the lossless one."""
    path = _clip(cell, database, weld).file(f".{form}")
    return FileResponse(path, filename=path.name, content_disposition_type="inline" if form == "mp4" else "attachment")


@router.get("/welds/{weld}/heat")
def heat(database: Database, weld: Id) -> Response:
    """Squares of `heat_side` by `heat_side` bytes, `heat_fps` of them for each second of the clip."""
    return Response(heat_maps(database, weld), media_type="application/octet-stream")


@router.put("/welds/{weld}/pin", status_code=204)
def pin(cell: Cell, database: Database, _: Engineer, weld: Id, pinned: Annotated[bool, Body(embed=True)]) -> None:
    cell.clips.pin(database, _clip(cell, database, weld).weld, pinned)


@router.post("/welds/{weld}/labels", status_code=201)
def add_label(cell: Cell, database: Database, who: Engineer, weld: Id, label: labels.Label) -> dict[str, int]:
    record = _record(database, weld)
    if (
        label.start_s is not None
        and label.end_s is not None
        and not (label.end_s > 0 and label.start_s < record["duration_s"])
    ):
        raise HTTPException(422, f"The span lies outside the weld, which is {record['duration_s']:g} s long.")
    with cell.clips.sweeping:
        return {"id": labels.add_label(database, weld, label, who.name)}


@router.delete("/welds/{weld}/labels/{label}", status_code=204)
def remove_label(database: Database, who: Engineer, weld: Id, label: Id) -> None:
    if not labels.remove_label(database, weld, label, who.name):
        raise HTTPException(404, f"Weld {weld} has no label {label}.")


@router.get("/review")
def review(database: Database, limit: Limit = 50) -> list[Record]:
    """Welds with a clip and no label: the novel first, then the least certain."""
    return labels.to_review(database, limit)


@router.get("/labels")
def label_names(database: Database) -> list[str]:
    """The names in use."""
    return labels.names_in_use(database)


@router.get("/events")
def events(database: Database, before: Id | None = None, limit: Limit = 50) -> list[dict[str, Any]]:
    """Newest first."""
    return events_before(database, before, limit)


def _record(database: Database, weld: int) -> Record:
    if (record := welds.read(database, weld)) is None:
        raise HTTPException(404, f"There is no weld {weld}.")
    return record


def _clip(cell: Cell, database: Database, weld: int) -> Clip:
    if (found := cell.clips.read(database, weld)) is None:
        raise HTTPException(404, f"Weld {weld} has no clip.")
    return found
