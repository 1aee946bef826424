"""Finding and reading weld records."""

import json
import re
import sqlite3
from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from weldwatch.config.section import AnyCase
from weldwatch.domain.verdicts import Reason, Verdict
from weldwatch.records.times import iso
from weldwatch.records.trace import POINT, Trace

Record = dict[str, Any]
Id = Annotated[int, Field(ge=0, lt=2**62)]
Text = Annotated[str, Field(max_length=200)]
PAGE = 1000


def _moment(text: object) -> datetime:
    """Not pydantic's own reading, to which 20270102 is a Unix time."""
    moment = datetime.fromisoformat(str(text).strip())
    try:
        return moment if moment.tzinfo else moment.astimezone()
    except OverflowError as error:
        raise ValueError("it is out of range") from error


Moment = Annotated[datetime, BeforeValidator(_moment)]


class Search(BaseModel):
    """A time without an offset is in the cell's local time."""

    model_config = ConfigDict(extra="forbid")

    part_id: Annotated[Text | None, Field(description="The whole part id.")] = None
    search: Annotated[Text | None, Field(description="Any piece of a part id, in either case.")] = None
    verdict: Annotated[Literal["ok", "nok", "not_inspected"] | None, AnyCase] = None
    recipe: Id | None = None
    since: Annotated[Moment | None, Field(description="Started at or after this ISO 8601 time.")] = None
    until: Annotated[Moment | None, Field(description="Started before this ISO 8601 time.")] = None
    before: Annotated[Id | None, Field(description="Only ids below this, newest first.")] = None
    after: Annotated[Id | None, Field(description="Only ids above this, oldest first.")] = None
    limit: Annotated[int, Field(ge=1, le=PAGE)] = 50


def find(database: sqlite3.Connection, search: Search) -> list[Record]:
    """In the order in which they were welded, which a clock that was set back cannot disturb."""
    clauses = {
        "part_id = ?": search.part_id,
        "part_id LIKE ? ESCAPE '\\'": "%" + re.sub(r"([%_\\])", r"\\\1", search.search) + "%"
        if search.search
        else None,
        "verdict = ?": search.verdict,
        "recipe = ?": search.recipe,
        "started >= ?": search.since and search.since.timestamp(),
        "started < ?": search.until and search.until.timestamp(),
        "id < ?": search.before,
        "id > ?": search.after,
    }
    given = {clause: value for clause, value in clauses.items() if value is not None}
    order = "DESC" if search.after is None else "ASC"
    # One pass over a narrow index answers any mix of conditions, however rare its matches.
    index = "welds_by_part" if search.part_id else "welds_searched"
    where = " AND ".join([*given, "verdict IS NOT NULL"])
    ids = f"SELECT id FROM welds INDEXED BY {index} WHERE {where} ORDER BY id {order} LIMIT ?"
    rows = database.execute(f"{_SELECT} WHERE id IN ({ids}) ORDER BY id {order}", (*given.values(), search.limit))
    return [_record_of(row) for row in rows]


def pages(database: sqlite3.Connection, search: Search) -> Iterator[list[Record]]:
    """All that match, oldest first. No read stays open between pages, so a slow reader holds nothing up."""
    last = search.after or 0
    while page := find(database, search.model_copy(update={"after": last, "limit": PAGE})):
        yield page
        last = page[-1]["id"]


def read(database: sqlite3.Connection, weld: int) -> Record | None:
    row = database.execute(f"{_SELECT} WHERE id = ? AND verdict IS NOT NULL", (weld,)).fetchone()
    return _record_of(row) if row else None


def read_trace(database: sqlite3.Connection, weld: int) -> Trace:
    row = database.execute("SELECT points FROM traces WHERE weld = ?", (weld,)).fetchone()
    return np.frombuffer(row[0] if row else b"", POINT)


def read_settings(database: sqlite3.Connection, record: Record) -> Any:
    row = database.execute("SELECT json FROM settings WHERE hash = ?", (record["settings_hash"],)).fetchone()
    return json.loads(row[0]) if row else None


def counts_since(database: sqlite3.Connection, since: datetime) -> dict[str, int]:
    query = "SELECT verdict, count(*) FROM welds INDEXED BY welds_by_time WHERE started >= ? GROUP BY verdict"
    counts = dict(map(tuple, database.execute(query, (since.timestamp(),))))
    return {verdict.word: counts.get(verdict.word, 0) for verdict in Verdict}


_SELECT = (
    "SELECT welds.*, (SELECT json_group_array(DISTINCT label) FROM labels WHERE weld = welds.id) AS labels FROM welds"
)


def _record_of(row: sqlite3.Row) -> Record:
    record = dict(zip(row.keys(), row, strict=True))
    record["started"], record["ended"] = iso(row["started"]), iso(row["started"] + row["duration_s"])
    record["reason_code"] = Reason[row["reason"].upper()].value
    for name in ("alarms", "phases", "labels"):
        record[name] = json.loads(record[name])
    for name in ("simulated", "shadow", "overrun"):
        record[name] = bool(record[name])
    return record
