"""Clips on disk: a lossless video of each, a copy for the browser, and the quota."""

import os
import shutil
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from weldwatch.domain.frames import Roi

LOSSLESS, BROWSER = ".mkv", ".mp4"
LEAST_FREE_BYTES = 500_000_000
"""Clips give way to keep this much of the disk for records."""


class Facts(BaseModel):
    start_s: float
    """When its first frame began, from the weld's start."""
    seconds: float
    fps: float
    bit_depth: int
    frame: tuple[int, int]
    """The camera's width and height."""
    roi: Roi | None
    """The part of the frame that it shows. None for raw footage."""
    whole: bool
    """Whether it has every frame that the line judged, and so can be judged again."""
    heat_side: int = 0


class Clip(NamedTuple):
    weld: int
    stem: Path
    facts: Facts
    pinned: bool

    def file(self, suffix: str) -> Path:
        return self.stem.with_suffix(suffix)


class Clips:
    """A clip counts only once its row and both files are there, so a kill at any moment leaves none that is broken."""

    def __init__(self, records: Path) -> None:
        self.folder = records / "clips"
        self._partial = self.folder / ".writing"
        self.sweeping = threading.Lock()
        """Hold it to label or pin, so that the clip is not dropped in that very moment."""

    def read(self, database: sqlite3.Connection, weld: int) -> Clip | None:
        return next(self.where(database, "weld = ?", weld), None)

    def where(self, database: sqlite3.Connection, condition: str, *values: object) -> Iterator[Clip]:
        for row in database.execute(f"SELECT * FROM clips WHERE {condition} ORDER BY weld", values).fetchall():
            facts = Facts.model_validate_json(row["facts"])
            clip = Clip(row["weld"], self.folder / row["name"], facts, bool(row["pinned"]))
            if clip.file(BROWSER).exists() and clip.file(LOSSLESS).exists():
                yield clip

    def clear_partial(self) -> None:
        shutil.rmtree(self._partial, ignore_errors=True)

    @contextmanager
    def writing(self, weld: int) -> Iterator[Path]:
        """The stem to write both files under, and then to `keep`."""
        self._partial.mkdir(parents=True, exist_ok=True)
        try:
            yield (stem := self._partial / str(weld))
        finally:
            for suffix in (LOSSLESS, BROWSER):
                stem.with_suffix(suffix).unlink(missing_ok=True)

    def keep(self, database: sqlite3.Connection, clip: Clip, started: float, doubt: float, heat: bytes = b"") -> None:
        name = f"{datetime.fromtimestamp(started, UTC):%Y-%m-%d/%H%M%S}Z-weld-{clip.weld}"
        size = 0
        for suffix in (LOSSLESS, BROWSER):
            with clip.file(suffix).open("rb") as file:
                os.fsync(file.fileno())
                size += file.seek(0, os.SEEK_END)
        (self.folder / name).parent.mkdir(exist_ok=True)
        with database:
            row = clip.weld, name, size, clip.pinned, doubt, clip.facts.model_dump_json()
            database.execute("INSERT INTO clips VALUES (?, ?, ?, ?, ?, ?)", row)
            database.execute("INSERT INTO heat VALUES (?, ?)", (clip.weld, heat))
        for suffix in (LOSSLESS, BROWSER):
            clip.file(suffix).replace((self.folder / name).with_suffix(suffix))

    def pin(self, database: sqlite3.Connection, weld: int, pinned: bool) -> None:
        with self.sweeping, database:
            database.execute("UPDATE clips SET pinned = ? WHERE weld = ?", (pinned, weld))

    def sweep(self, database: sqlite3.Connection, quota_bytes: float) -> bool:
        """Drops the oldest that no one has labelled or pinned. Returns whether there is room for another."""
        with self.sweeping:
            used = database.execute("SELECT total(bytes) FROM clips").fetchone()[0]
            excess = max(used - quota_bytes, LEAST_FREE_BYTES - shutil.disk_usage(self.folder.parent).free)
            if excess <= 0:
                return True
            dropped = []
            query = "SELECT weld, name, bytes FROM clips WHERE NOT pinned AND weld NOT IN (SELECT weld FROM labels)"
            for weld, name, size in database.execute(f"{query} ORDER BY weld").fetchall():
                if excess <= 0:
                    break
                # The files go first: on a full disk, not even a row can be deleted.
                for suffix in (BROWSER, LOSSLESS):
                    (self.folder / name).with_suffix(suffix).unlink(missing_ok=True)
                dropped.append(weld)
                excess -= size
            for weld in dropped:  # One at a time, so that a weld's commit waits for no more than that.
                with database:
                    database.execute("DELETE FROM clips WHERE weld = ?", (weld,))
        return bool(excess <= 0)


def heat_maps(database: sqlite3.Connection, weld: int) -> bytes:
    """A square of bytes for each of `HEAT_FPS` moments a second, from the clip's start."""
    row = database.execute("SELECT maps FROM heat WHERE weld = ?", (weld,)).fetchone()
    return bytes(row[0]) if row else b""


HEAT_FPS = 10
