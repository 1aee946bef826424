"""Weld records as CSV or JSON, a page at a time."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator

from weldwatch.domain.verdicts import Alarm
from weldwatch.records.welds import Record

COLUMNS = (
    *("id", "started", "ended", "duration_s", "part_id", "recipe", "recipe_name"),
    *("verdict", "reason", "reason_code", "coverage"),
    *(f"{alarm}_{unit}" for alarm in Alarm for unit in ("at_s", "at_mm")),
    *("latency_p50_ms", "latency_max_ms", "bundle_hash", "settings_hash", "simulated", "shadow", "overrun", "labels"),
)
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[-=+@])""")


def as_json(pages: Iterable[list[Record]]) -> Iterator[str]:
    """An array, with a weld on each line."""
    opening = "[\n"
    for page in pages:
        yield opening + ",\n".join(map(json.dumps, page))
        opening = ",\n"
    yield "[]\n" if opening == "[\n" else "\n]\n"


def as_csv(pages: Iterable[list[Record]]) -> Iterator[str]:
    yield ",".join(COLUMNS) + "\r\n"
    for page in pages:
        text = io.StringIO()
        csv.writer(text).writerows(map(_row, page))
        yield text.getvalue()


def _row(record: Record) -> list[object]:
    cells = record | {"labels": " | ".join(record["labels"])}
    for name in ("part_id", "recipe_name", "labels"):
        cells[name] = _inert(cells[name])
    for alarm in record["alarms"]:
        cells |= {f"{alarm['alarm']}_{unit}": alarm[unit] for unit in ("at_s", "at_mm")}
    return [cells.get(column) for column in COLUMNS]


def _inert(text: str) -> str:
    """A spreadsheet would run such a cell as a formula. In many countries, a semicolon starts a cell."""
    return _FORMULA.sub(r"\1'", text)


FORMS = {"csv": as_csv, "json": as_json}
