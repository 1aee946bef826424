"""A CSV file, as a spreadsheet saves it or a person types it."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from weldwatch.domain.errors import DataError
from weldwatch.domain.limits import MOST_LABELS_MB, check_size


def rows_of(file: Path, required: Sequence[str], optional: Mapping[str, str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's line number and its cells, by column. `optional` maps each heading to the column that it means."""
    try:
        check_size(file, MOST_LABELS_MB)
        with file.open(encoding="utf-8-sig", newline="") as text:
            lines = list(text)
    except OSError as error:
        raise DataError(f"Cannot read {file}: {error.strerror}.", "Check the path.") from error
    except UnicodeError as error:
        raise DataError(f"{file} is not UTF-8 text.", "Save it as 'CSV UTF-8'.") from error
    start, delimiter, header = _header(file, lines, required)
    # Beside a column's own heading, another word for it is just a further column.
    meanings = {name: column for name, column in optional.items() if name == column or column not in header}
    meanings |= {name: name for name in required}
    columns = [(meanings[name], index) for index, name in enumerate(header) if name in meanings]
    if len(dict(columns)) < len(columns):
        raise DataError(f"{file}, line {start}: two columns mean the same: {', '.join(header)}.", "Remove one.")
    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            row = [cell.strip() for cell in cells] + [""] * len(header)
            if not any(row) or [_heading(cell) for cell in row[: len(header)]] == header:
                continue
            line, values = start + reader.line_num, {name: row[index] for name, index in columns}
            if any(row[len(header) :]):
                raise DataError(
                    f"{file}, line {line}: there are more cells than columns.",
                    f"Put quotes around a value that holds {delimiter!r}.",
                )
            for name in required:
                if not values[name]:
                    raise DataError(f"{file}, line {line}: the {name} is empty.", "Fill it in, or remove the row.")
            if re.search(r"[\x00-\x1f]", "".join(values.values())):
                raise DataError(
                    f"{file}, line {line}: there is a control character in {list(values.values())}.",
                    "Type the row again.",
                )
            yield line, values
    except csv.Error as error:
        raise DataError(f"{file}, line {start + reader.line_num}: {error}.", "Check its quotes.") from error


def _heading(cell: str) -> str:
    """`Start (s)` is `start_s`."""
    return re.sub(r"\W+", "_", cell.casefold()).strip("_")


def _header(file: Path, lines: list[str], required: Sequence[str]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines[:20], start=1):
        for delimiter in ",;\t|":
            cells = [_heading(cell) for cell in line.split(delimiter)]
            if all(name in cells for name in required):
                return number, delimiter, cells
    raise DataError(f"{file} has no header row that names {' and '.join(required)}.", "Add one.")
