"""The records' SQLite file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from weldwatch.domain.errors import RecordsError

FILE = "weldwatch.sqlite"
FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"WELD")

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE welds (
    id INTEGER PRIMARY KEY,
    started REAL NOT NULL,  -- Unix time. All other times of a weld are seconds from this one.
    duration_s REAL NOT NULL,
    part_id TEXT NOT NULL,
    recipe INTEGER NOT NULL,
    recipe_name TEXT NOT NULL,
    verdict TEXT,  -- NULL while the weld is open.
    reason TEXT NOT NULL,
    coverage REAL NOT NULL,
    alarms TEXT NOT NULL,
    phases TEXT NOT NULL,
    latency_p50_ms REAL,
    latency_max_ms REAL,
    bundle_hash TEXT,
    settings_hash TEXT,
    simulated INTEGER NOT NULL,
    shadow INTEGER NOT NULL,
    overrun INTEGER NOT NULL
);
CREATE INDEX welds_searched ON welds (id, started, verdict, recipe, part_id);
CREATE INDEX welds_by_part ON welds (part_id);
CREATE INDEX welds_by_time ON welds (started, verdict);
CREATE INDEX welds_open ON welds (id) WHERE verdict IS NULL;
CREATE TRIGGER verdicts_stand BEFORE UPDATE ON welds WHEN OLD.verdict IS NOT NULL
    BEGIN SELECT RAISE(ABORT, 'a finished record cannot be changed'); END;
CREATE TABLE traces (weld INTEGER PRIMARY KEY REFERENCES welds, points BLOB NOT NULL);
CREATE TABLE settings (hash TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE events (
    id INTEGER PRIMARY KEY, at REAL NOT NULL, kind TEXT NOT NULL, detail TEXT NOT NULL, author TEXT NOT NULL
);
CREATE TABLE clips (
    weld INTEGER PRIMARY KEY REFERENCES welds,
    name TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    pinned INTEGER NOT NULL,
    doubt REAL NOT NULL,
    facts TEXT NOT NULL
);
CREATE INDEX clips_by_doubt ON clips (doubt);
CREATE TABLE heat (weld INTEGER PRIMARY KEY REFERENCES clips ON DELETE CASCADE, maps BLOB NOT NULL);
CREATE TABLE labels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    weld INTEGER NOT NULL REFERENCES welds,
    label TEXT NOT NULL,
    start_s REAL,  -- Both NULL for the whole weld.
    end_s REAL,
    note TEXT NOT NULL,
    author TEXT NOT NULL,
    at REAL NOT NULL
);
CREATE INDEX labels_by_weld ON labels (weld);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


def connect(folder: Path, create: bool = False) -> sqlite3.Connection:
    """Write inside `with connection:`. Only whoever holds the cell's lock may `create`."""
    path = folder / FILE
    if not create and not path.exists():
        raise RecordsError(f"There are no records in {folder}.", "Run the line, or `weldwatch record`, first.")
    with explained(folder):
        if create:
            folder.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(path, isolation_level="IMMEDIATE", check_same_thread=False)
        try:
            _prepare(connection, path, create)
        except BaseException:
            connection.close()
            raise
    return connection


@contextmanager
def opened(folder: Path, create: bool = False) -> Iterator[sqlite3.Connection]:
    with closing(connect(folder, create)) as connection, explained(folder):
        yield connection


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise RecordsError(
            f"The records in {folder} cannot be used: {error}.",
            "Check the disk's free space, and that this user may write there. If it is damaged, restore a backup.",
        ) from error


def _prepare(connection: sqlite3.Connection, path: Path, create: bool) -> None:
    connection.row_factory = sqlite3.Row
    application, version, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if application != _APPLICATION_ID and (tables or not create):
        raise RecordsError(f"{path} holds no weldwatch records.", "Set `records.folder` to another folder.")
    if version > FORMAT_VERSION:
        raise RecordsError(
            f"{path} has format {version}, and this weldwatch reads up to {FORMAT_VERSION}.", "Upgrade weldwatch."
        )
    connection.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
    if create:
        # Readers, however slow, then never hold up a commit.
        connection.execute("PRAGMA journal_mode = WAL")
        if not tables:
            connection.executescript(_SCHEMA)
