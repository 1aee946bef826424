"""What people say of a weld. It stands beside the machine's verdict, and never in its place."""

import sqlite3
import time
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from weldwatch.records.events import event, log_event
from weldwatch.records.times import iso
from weldwatch.records.welds import Record, read


class Label(BaseModel):
    """Times are seconds from the weld's start. Without them, it is of the whole weld."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, str_strip_whitespace=True)

    label: Annotated[str, Field(min_length=1, max_length=64, pattern=r"^[^\x00-\x1f]+$")]
    start_s: float | None = None
    end_s: float | None = None
    note: Annotated[str, Field(max_length=2000)] = ""

    @model_validator(mode="after")
    def _is_a_span(self) -> Self:
        start, end = self.start_s, self.end_s
        if (start, end) != (None, None) and (start is None or end is None or start >= end):
            raise ValueError("a span needs start_s, and an end_s after it")
        return self


def add_label(database: sqlite3.Connection, weld: int, label: Label, author: str) -> int:
    with database:
        cursor = database.execute(
            "INSERT INTO labels (weld, label, start_s, end_s, note, author, at) VALUES (?, ?, ?, ?, ?, ?, ?)",
            (weld, label.label, label.start_s, label.end_s, label.note, author, time.time()),
        )
    return cursor.lastrowid or 0


def remove_label(database: sqlite3.Connection, weld: int, label: int, author: str) -> bool:
    """The event log keeps what it said."""
    with database:
        rows = database.execute("DELETE FROM labels WHERE id = ? AND weld = ? RETURNING *", (label, weld)).fetchall()
        for row in rows:
            span = "" if row["start_s"] is None else f" ({row['start_s']:g} to {row['end_s']:g} s)"
            log_event(
                database, event("label", f"Removed from weld {weld}: {row['label']}{span}. {row['note']}", author)
            )
    return bool(rows)


def labels_of(database: sqlite3.Connection, weld: int) -> list[dict[str, Any]]:
    """Oldest first."""
    rows = database.execute("SELECT * FROM labels WHERE weld = ? ORDER BY id", (weld,))
    return [dict(row) | {"at": iso(row["at"])} for row in rows]


def to_review(database: sqlite3.Connection, limit: int) -> list[Record]:
    """Welds with a clip and no label: the novel first, then the least certain."""
    query = "SELECT weld, doubt FROM clips WHERE weld NOT IN (SELECT weld FROM labels) ORDER BY doubt DESC LIMIT ?"
    rows = database.execute(query, (limit,)).fetchall()
    return [record | {"doubt": round(doubt, 3)} for weld, doubt in rows if (record := read(database, weld))]


def names_in_use(database: sqlite3.Connection) -> list[str]:
    return [name for (name,) in database.execute("SELECT label FROM labels GROUP BY 1 ORDER BY count(*) DESC LIMIT 30")]
