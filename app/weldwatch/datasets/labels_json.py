"""JSON files that map each image's path to its class, as "TIG Stainless Steel 304" is published."""

import json
import re
from pathlib import Path

from weldwatch.datasets.listing import Listed
from weldwatch.domain.errors import DataError
from weldwatch.domain.limits import MOST_LABELS_MB, check_size

TIG_304 = (
    "good_weld",
    "burn_through",
    "contamination",
    "lack_of_fusion",
    "lack_of_shielding_gas",
    "high_travel_speed",
)
_TIG_304_WELD = re.compile(r"16\d{4}-\d{6}-")
"""The same publisher numbers the classes of its other sets differently, so the names go only with this set's welds."""


def label_files_in(folder: Path) -> list[Path]:
    """Each is named after the folder that it is in, as in train/train.json."""
    places = [folder, *sorted(path for path in folder.iterdir() if path.is_dir())]
    return [file for place in places if (file := place / f"{place.resolve().name}.json").is_file()]


def read_json_labels(file: Path) -> list[Listed]:
    try:
        check_size(file, MOST_LABELS_MB)
        classes = json.loads(file.read_bytes())
    except ValueError as error:
        raise DataError(f"{file} is not JSON: {error}.", "Copy it again.") from error
    if not isinstance(classes, dict) or not all(type(label) in (int, str) for label in classes.values()):
        raise DataError(f"{file} does not map paths to classes.", 'Its form is {"weld-1/0001.png": "good", ...}.')
    if missing := [name for name in classes if not (file.parent / name).is_file()]:
        raise DataError(
            f"{file} lists {len(missing)} missing file(s): {'; '.join(missing[:10])}.",
            "Copy them, or remove their entries.",
        )
    named = all(_TIG_304_WELD.match(name) and label in range(len(TIG_304)) for name, label in classes.items())
    return [Listed(file.parent / name, TIG_304[label] if named else str(label)) for name, label in classes.items()]
