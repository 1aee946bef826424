"""A copy of a cell, taken while the line runs."""

import io
import shutil
from contextlib import suppress
from pathlib import Path

from weldwatch.config.editing import editing
from weldwatch.config.stored import replace_file
from weldwatch.domain.errors import ConfigError
from weldwatch.records.clips import BROWSER, LOSSLESS, Clips
from weldwatch.records.database import FILE, opened


def back_up(config: Path, records: Path, to: Path, all_clips: bool) -> tuple[int, int]:
    """Makes `to` a cell folder."""
    folder = config.parent.resolve()
    if to.exists() and any(to.iterdir()):
        raise ConfigError(f"{to} is not empty.", "Name a new folder, such as one with today's date.")
    if any(to.resolve().is_relative_to(folder / name) for name in ("calibration", "engines")):
        raise ConfigError(f"{to} is itself among what is to be copied.", "Name a folder outside the cell.")
    counts = copy_records(records, to / "records", all_clips)
    for file in {config, *folder.glob("*.changes.json"), *folder.glob("tokens.json")}:
        shutil.copy2(file, to)
    with editing(config, text := io.BytesIO()) as root:
        elsewhere = isinstance(root.get("records"), dict) and root["records"].pop("folder", None)
    if elsewhere:  # The copy must not go on naming the live records.
        replace_file(to / config.name, text.getvalue())
    for name in ("calibration", "engines"):
        if (folder / name).is_dir():
            shutil.copytree(folder / name, to / name, ignore=shutil.ignore_patterns("built", ".*"))
    return counts


def copy_records(folder: Path, to: Path, all_clips: bool) -> tuple[int, int]:
    """Returns how many welds and clips the copy holds. Labelled and pinned clips are always copied."""
    to.mkdir(parents=True)
    with opened(folder) as database:
        # One snapshot. It gets its name last, so that a backup which was cut short is not taken for whole.
        database.execute("VACUUM INTO ?", (str(to / f"{FILE}.part"),))
        clips, copied = Clips(folder), 0
        for clip in clips.where(database, "? OR pinned OR weld IN (SELECT weld FROM labels)", all_clips):
            stem = to / clip.stem.relative_to(folder)
            stem.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileNotFoundError):  # The quota has just dropped it.
                for suffix in (LOSSLESS, BROWSER):
                    shutil.copyfile(clip.file(suffix), stem.with_suffix(suffix))
                copied += 1
    (to / f"{FILE}.part").rename(to / FILE)
    with opened(to) as copy:
        return copy.execute("SELECT count(verdict) FROM welds").fetchone()[0], copied
