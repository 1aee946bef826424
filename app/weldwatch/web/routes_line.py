"""The running line: its state, its alarms and its metrics."""

from datetime import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Body, HTTPException, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from weldwatch.records import welds
from weldwatch.records.events import event, log_event
from weldwatch.records.times import iso, shift_start
from weldwatch.web.access import VIEWING, Cell, Database, Operator

router, probes = APIRouter(), APIRouter()


@router.get("/status")
async def status(cell: Cell, picture: bool = False) -> Response:
    """What the live page shows."""
    state = cell.live.snapshot(picture) if cell.live else {"state": "fault", "cause": "stopped"}
    return JSONResponse(state | {"simulated": cell.config.simulated, "shadow": cell.config.shadow})


@router.get("/shift")
def shift(cell: Cell, database: Database) -> dict[str, Any]:
    """This shift's counts, and the last welds."""
    start = shift_start(datetime.now(), cell.config.http.shifts)
    last = welds.find(database, welds.Search(limit=12))
    return {"since": iso(start.timestamp()), "counts": welds.counts_since(database, start), "last": last}


@router.post("/acknowledge", status_code=204)
def acknowledge(cell: Cell, database: Database, who: Operator, up_to: Annotated[float, Body(embed=True)]) -> None:
    """Clears the page's notices up to this id. The PLC's signals are not touched."""
    if cell.live is None:
        return
    with database:
        for notice in cell.live.notices(up_to):
            detail = f"{notice['reason']}, of the weld begun at {notice['started']} {notice['part_id']}"
            log_event(database, event("acknowledged", detail.strip(), who.name))
    cell.live.acknowledge(up_to)


@probes.get("/metrics", dependencies=[VIEWING])
def metrics(cell: Cell) -> Response:
    if (text := cell.scrapes and cell.scrapes.fetch()) is None:
        raise HTTPException(503, "The line does not answer.")
    return Response(text, media_type="text/plain; version=0.0.4; charset=utf-8")


@probes.get("/healthz")
async def healthz(cell: Cell) -> Response:
    return _probe(cell.live is not None and cell.live.is_heard())


@probes.get("/readyz")
async def readyz(cell: Cell) -> Response:
    return _probe(cell.live is not None and cell.live.is_able())


def _probe(passes: bool) -> Response:
    return PlainTextResponse("yes\n") if passes else PlainTextResponse("no\n", 503)
