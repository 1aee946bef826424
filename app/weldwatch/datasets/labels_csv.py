"""labels.csv: a row for each image, or for each span of a video."""

import csv
import re
from collections.abc import Iterable
from math import inf
from pathlib import Path
from urllib.parse import unquote

from weldwatch.datasets.listing import Listed
from weldwatch.datasets.table import rows_of
from weldwatch.domain.errors import DataError
from weldwatch.imaging.files import is_video

_OPTIONAL = {
    **dict.fromkeys(("group", "weld", "weld_id"), "group"),
    **dict.fromkeys(("mask", "mask_path"), "mask"),
    **dict.fromkeys(("start", "start_s"), "start"),
    **dict.fromkeys(("end", "end_s"), "end"),
    "box": "box",
    "synthetic_from": "synthetic_from",
}


def read_labels(file: Path) -> list[Listed]:
    """Every row is checked before any is used."""
    listed: list[Listed] = []
    missing, ungrouped = [], []
    for line, row in rows_of(file, ("path", "label"), _OPTIONAL):
        found = {column: _find(file.parent, row[column]) for column in ("path", "mask") if row.get(column)}
        missing += [f"line {line}: {row[column]}" for column, path in found.items() if not path.is_file()]
        entry = Listed(found["path"], row["label"], row.get("group", ""), found.get("mask"))
        entry = entry._replace(box=row.get("box", ""), sources=_sources(row.get("synthetic_from", "")))
        if is_video(entry.path):
            entry = entry._replace(span=_span(row, f"{file}, line {line}"))
        elif not entry.group and not entry.sources:
            ungrouped.append(line)
        listed.append(entry)
    if missing:
        raise DataError(
            f"{file} lists {len(missing)} missing file(s): {'; '.join(missing[:10])}.",
            "Correct or remove those rows. Paths are relative to the labels file.",
        )
    if ungrouped and any(entry.group for entry in listed if not is_video(entry.path) and not entry.sources):
        raise DataError(f"{file}, line {ungrouped[0]}: the group is empty.", "Give every image its group, or none.")
    return listed


def write_labels(file: Path, listed: Iterable[Listed]) -> None:
    with file.open("w", encoding="utf-8", newline="") as text:
        table = csv.writer(text)
        table.writerow(["path", "label", "group", "mask", "box", "start_s", "end_s", "synthetic_from"])
        for entry in listed:
            span = [f"{time:f}" if 0 < time < inf else "" for time in entry.span]
            sources = "+".join(group.replace("%", "%25").replace("+", "%2B") for group in sorted(entry.sources))
            table.writerow([entry.path, entry.label, entry.group, entry.mask, entry.box, *span, sources])


def _sources(cell: str) -> frozenset[str]:
    return frozenset(unquote(group.strip()) for group in cell.split("+")) if cell else frozenset()


def _find(folder: Path, name: str) -> Path:
    return folder / (name if (folder / name).is_file() else name.replace("\\", "/"))


def _span(row: dict[str, str], where: str) -> tuple[float, float]:
    start, end = (
        _seconds(row[column], where) if row.get(column) else default
        for column, default in (("start", 0.0), ("end", inf))
    )
    if start >= end:
        raise DataError(f"{where}: the span ends before it starts.", "Correct its start and end.")
    return start, end


def _seconds(text: str, where: str) -> float:
    if not (time := re.fullmatch(r"((?:\d+:){0,2}\d*[.,]?\d+) ?s?", text)):
        raise DataError(f"{where}: {text} is not a time.", "Give seconds, as in 62.5, or 1:02.5.")
    return sum(float(part) * 60.0**place for place, part in enumerate(time[1].replace(",", ".").split(":")[::-1]))
