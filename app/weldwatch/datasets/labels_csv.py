"""labels.csv: a row for each image, or for each span of a video."""

import re
from math import inf
from pathlib import Path

from weldwatch.datasets.listing import Listed
from weldwatch.datasets.table import rows_of
from weldwatch.domain.errors import DataError
from weldwatch.imaging.files import is_video

_OPTIONAL = {
    **dict.fromkeys(("group", "weld", "weld_id"), "group"),
    **dict.fromkeys(("mask", "mask_path"), "mask"),
    **dict.fromkeys(("start", "start_s"), "start"),
    **dict.fromkeys(("end", "end_s"), "end"),
}


def read_labels(file: Path) -> list[Listed]:
    """Every row is checked before any is used."""
    listed: list[Listed] = []
    missing, ungrouped = [], []
    for line, row in rows_of(file, ("path", "label"), _OPTIONAL):
        found = {column: _find(file.parent, row[column]) for column in ("path", "mask") if row.get(column)}
        missing += [f"line {line}: {row[column]}" for column, path in found.items() if not path.is_file()]
        entry = Listed(found["path"], row["label"], row.get("group", ""), found.get("mask"))
        if is_video(entry.path):
            entry = entry._replace(span=_span(row, f"{file}, line {line}"))
        elif not entry.group:
            ungrouped.append(line)
        listed.append(entry)
    if missing:
        raise DataError(
            f"{file} lists {len(missing)} missing file(s): {'; '.join(missing[:10])}.",
            "Correct or remove those rows. Paths are relative to the labels file.",
        )
    if ungrouped and any(entry.group for entry in listed if not is_video(entry.path)):
        raise DataError(f"{file}, line {ungrouped[0]}: the group is empty.", "Give every image its group, or none.")
    return listed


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
