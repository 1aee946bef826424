"""The records' thread: commits each weld, and logs what befalls the line."""

import shutil
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from statistics import median

from weldwatch.domain.errors import RecordsError, WeldwatchError
from weldwatch.domain.observer import Disk, Observer, RecipeInfo, Seen
from weldwatch.domain.signals import Hindrance, Outputs
from weldwatch.domain.verdicts import Reason, WeldResult
from weldwatch.records import writing
from weldwatch.records.database import connect, explained
from weldwatch.records.events import Event, Kind, event, log_event
from weldwatch.records.trace import Point, point_of, trace_of
from weldwatch.records.writing import Entry

RETRY_S, DISK_EVERY_S = 0.2, 2.0
BEFORE_S = 1.5
"""A weld is known to be one only after it has begun: `arc.confirm_ms` later, which is at most a second."""
FULL_DETAIL = 20_000
"""After each so many points of one weld, only every second of the frames that got one does."""
MOST_WAITING = 10_000
"""While the disk fails, events beyond this give way. Welds never do."""

Job = Callable[[], tuple[Entry | Event, Callable[[], None] | None]]
"""Gives a row, and what to do once it is safe. It runs in the records' thread, off the hot path."""


class Recorder(Observer):
    name = "records"

    def __init__(self, folder: Path, simulated: bool, shadow: bool) -> None:
        self._folder, self._simulated, self._shadow = folder, simulated, shadow
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._recipes: Mapping[int, RecipeInfo] = {}
        self._points: deque[tuple[Point, float | None]] = deque()
        self._skipped = 0
        self._open: Entry | None = None
        self._problems: dict[str, str | None] = {}
        self._warnings: tuple[Reason, ...] = ()
        self._hindrance: Hindrance | None = None
        self._has_been_able = False
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._work, name=self.name, daemon=True)

    def open(self, observers: Sequence[Observer], recorded: Callable[[Entry], None]) -> None:
        """`recorded` is called, from the records' thread, with each finished weld that is safe."""
        self._observers, self._recorded = observers, recorded
        self._connect()
        with explained(self._folder), self._database:
            if writing.close_open_welds(self._database):
                log_event(self._database, event("fault", "A weld was left open, and is now NOT_INSPECTED."))
            log_event(self._database, event("started", "The line started."))
            self._next_id = writing.next_id(self._database)
        self._thread.start()

    def is_alive(self) -> bool:
        return self._thread.is_alive()

    def close(self) -> None:
        self.log("stopped", "The line stopped.")
        self._closing.set()
        self._jobs.put(None)
        self._thread.join(3)

    def log(self, kind: Kind, detail: str) -> None:
        """From any thread."""
        if self._jobs.qsize() < MOST_WAITING:
            happened = event(kind, detail)
            self._jobs.put(lambda: (happened, None))

    def commit(self, weld: WeldResult, done: Callable[[], None]) -> None:
        began, self._open = self._open or self._entry_for(weld), None
        # The record keeps the wall clock's reading at the weld's start, whatever the clock did since.
        entry = began._replace(weld=weld, started=began.started + weld.start - began.weld.start)
        points, self._points = self._points, deque()
        self._jobs.put(partial(self._finished, entry, points, done))

    def on_outputs(self, outputs: Outputs) -> None:
        if outputs.began is not None:
            self._open = entry = self._entry_for(outputs.began)
            self._jobs.put(lambda: (entry, None))
            if outputs.overrun:
                self.log("warning", "A weld began before the last result was acknowledged.")
        self._has_been_able |= outputs.able
        if self._has_been_able and outputs.hindrance is not self._hindrance:
            self._hindrance = hindrance = outputs.hindrance
            if hindrance is None:
                self.log("recovered", "Ready.")
            elif hindrance not in (Hindrance.CHANGING, Hindrance.STOPPED):
                self.log("fault", f"Not ready: {hindrance.value}.")

    def on_frame(self, seen: Seen) -> None:
        points, insight = self._points, seen.insight
        self._skipped += 1
        in_order = not points or seen.observation.end > points[-1][0][0]
        if in_order and self._skipped >> len(points) // FULL_DETAIL:
            self._skipped = 0
            latency = seen.timing.published - seen.timing.captured if insight.lit else None
            points.append((point_of(seen.observation, insight), latency))
        while self._open is None and points and points[0][0][0] < seen.observation.end - BEFORE_S:
            points.popleft()
        if insight.warnings != self._warnings:
            for warning in set(insight.warnings) - set(self._warnings):
                self.log("warning", f"{warning.wording}.")
            self._warnings = insight.warnings

    def on_camera(self, problem: WeldwatchError | None) -> None:
        self.on_link("the camera", problem)

    def on_link(self, name: str, problem: WeldwatchError | None) -> None:
        cause = problem.cause if problem else None
        if cause != self._problems.get(name):
            self.log("fault" if cause else "recovered", cause or f"Connected to {name}.")
        self._problems[name] = cause

    def on_recipes(self, recipes: Mapping[int, RecipeInfo]) -> None:
        for number, new in recipes.items():
            if new != self._recipes.get(number):
                hashes = f"bundle {new.bundle} ({new.bundle_hash[:12]}), settings {new.settings_hash[:12]}"
                self.log("settings", f"Recipe {number}: {hashes}.")
        self._recipes = recipes

    def _entry_for(self, weld: WeldResult) -> Entry:
        started, self._next_id = time.time() - (time.monotonic() - weld.start), self._next_id + 1
        return Entry(self._next_id - 1, weld, started, self._recipes.get(weld.recipe), self._simulated, self._shadow)

    def _finished(
        self, entry: Entry, points: deque[tuple[Point, float | None]], done: Callable[[], None]
    ) -> tuple[Entry, Callable[[], None]]:
        start = entry.weld.start
        trace = trace_of([point for point, _ in points if point[0] >= start - 0.5], start)
        entry = entry._replace(trace=trace)
        if times := [1000 * latency for point, latency in points if latency is not None and point[0] >= start]:
            entry = entry._replace(latency_ms=(round(median(times), 3), round(max(times), 3)))

        def announce() -> None:
            done()
            self._recorded(entry)

        return entry, announce

    def _work(self) -> None:
        ended = False
        while not ended:
            self._tell_disk(None)
            jobs = []
            with suppress(Empty):
                jobs.append(self._jobs.get(timeout=DISK_EVERY_S))
                while True:
                    jobs.append(self._jobs.get_nowait())
            ended = None in jobs
            if rows := [job() for job in jobs if job is not None]:
                if not self._store([row for row, _ in rows]):
                    break
                for _, then in rows:
                    if then is not None:
                        then()
                # Left to itself, SQLite would do this inside a commit that the PLC waits for.
                with suppress(sqlite3.Error):
                    self._database.execute("PRAGMA wal_checkpoint(PASSIVE)")
        self._database.close()

    def _store(self, rows: list[Entry | Event]) -> bool:
        """Tries until it has worked, or the line has stopped."""
        failure = None
        while True:
            try:
                if failure:  # A disk that was mounted anew needs its files opened anew.
                    self._database.close()
                    self._connect()
                with explained(self._folder), self._database:
                    for row in rows:
                        if isinstance(row, Entry):
                            writing.write(self._database, row)
                        else:
                            log_event(self._database, row)
                return True
            except (RecordsError, OSError) as error:
                cause = error.cause if isinstance(error, RecordsError) else str(error)
                if failure is None:
                    rows.append(event("fault", cause))
                self._tell_disk(failure := cause)
                if self._closing.wait(RETRY_S):
                    return False

    def _connect(self) -> None:
        self._database = connect(self._folder, create=True)
        self._database.execute("PRAGMA wal_autocheckpoint = 0")

    def _tell_disk(self, problem: str | None) -> None:
        try:
            total, _, free = shutil.disk_usage(self._folder)
        except OSError as error:
            total, free, problem = 0, 0, str(error)
        for observer in self._observers:
            observer.on_disk(Disk(free, total, problem))
