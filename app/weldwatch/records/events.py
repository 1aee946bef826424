"""The event log: faults, acknowledgements and changes."""

import sqlite3
import time
from typing import Any, Literal, NamedTuple

from weldwatch.records.times import iso

Kind = Literal["started", "stopped", "fault", "recovered", "warning", "settings", "change", "acknowledged", "label"]


class Event(NamedTuple):
    at: float
    kind: Kind
    detail: str
    author: str


def event(kind: Kind, detail: str, author: str = "") -> Event:
    return Event(time.time(), kind, detail, author)


def log_event(database: sqlite3.Connection, happened: Event) -> None:
    database.execute("INSERT INTO events (at, kind, detail, author) VALUES (?, ?, ?, ?)", happened)


def events_before(database: sqlite3.Connection, before: int | None, limit: int) -> list[dict[str, Any]]:
    rows = database.execute("SELECT * FROM events WHERE id < ? ORDER BY id DESC LIMIT ?", (before or 2**62, limit))
    return [dict(row) | {"at": iso(row["at"])} for row in rows]
