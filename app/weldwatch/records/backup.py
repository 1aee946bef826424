"""A copy of the records and their clips, taken while the line runs."""

import shutil
from contextlib import suppress
from pathlib import Path

from weldwatch.records.clips import BROWSER, LOSSLESS, Clips
from weldwatch.records.database import FILE, opened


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
