"""A weld's record, as rows."""

import json
import math
import sqlite3
from typing import NamedTuple

from weldwatch.domain.observer import RecipeInfo
from weldwatch.domain.verdicts import WeldResult
from weldwatch.records.trace import Trace


class Entry(NamedTuple):
    id: int
    weld: WeldResult
    started: float
    """Unix time."""
    recipe: RecipeInfo | None
    simulated: bool
    shadow: bool = False
    trace: Trace | None = None
    """None while the weld is open."""
    latency_ms: tuple[float | None, float | None] = (None, None)


def next_id(database: sqlite3.Connection) -> int:
    return int(database.execute("SELECT coalesce(max(id), 0) + 1 FROM welds").fetchone()[0])


def write(database: sqlite3.Connection, entry: Entry) -> None:
    """May be repeated: a commit that reported a failure can have gone through."""
    weld, recipe = entry.weld, entry.recipe
    speed = recipe.travel_speed_mm_s if recipe else None
    database.execute("DELETE FROM welds WHERE id = ? AND verdict IS NULL", (entry.id,))
    row = (
        entry.id,
        entry.started,
        round(weld.end - weld.start, 3),
        weld.part_text,
        weld.recipe,
        recipe.name if recipe else "",
        None if entry.trace is None else weld.verdict.word,
        weld.reason.word,
        round(weld.coverage, 4),
        json.dumps(alarms_of(weld, speed)),
        json.dumps(phases_of(weld)),
        *entry.latency_ms,
        recipe and recipe.bundle_hash,
        recipe and recipe.settings_hash,
        entry.simulated,
        entry.shadow,
        weld.overrun,
    )
    database.execute(f"INSERT OR IGNORE INTO welds VALUES ({', '.join('?' * len(row))})", row)
    if recipe is not None:
        database.execute("INSERT OR IGNORE INTO settings VALUES (?, ?)", (recipe.settings_hash, recipe.settings))
    if entry.trace is not None:
        database.execute("INSERT OR IGNORE INTO traces VALUES (?, ?)", (entry.id, entry.trace.tobytes()))


def close_open_welds(database: sqlite3.Connection) -> int:
    """Those that a crash left. Each already holds its reason."""
    return database.execute(
        "UPDATE welds INDEXED BY welds_open SET verdict = 'not_inspected' WHERE verdict IS NULL"
    ).rowcount


def alarms_of(weld: WeldResult, speed_mm_s: float | None) -> list[dict[str, str | float | None]]:
    """The seam begins where the arc struck."""
    struck = weld.phases.struck if math.isfinite(weld.phases.struck) else weld.start
    return [
        {
            "alarm": alarm.value,
            "at_s": round(at - weld.start, 3),
            "at_mm": speed_mm_s and round(max(0.0, at - struck) * speed_mm_s, 1),
        }
        for alarm, at in weld.alarms
    ]


def phases_of(weld: WeldResult) -> dict[str, float | None]:
    times = weld.phases._asdict().items()
    return {f"{name}_s": round(at - weld.start, 3) if math.isfinite(at) else None for name, at in times}
