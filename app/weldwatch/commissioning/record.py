"""`weldwatch record`: raw footage of each weld, before there is any model. No output is driven."""

import logging
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import chain
from queue import Empty, Full, Queue

import numpy as np

from weldwatch.config.schema import Config
from weldwatch.domain.errors import CameraError, EndOfFootage, RecordsError
from weldwatch.domain.frames import CameraInfo, Frame, Image
from weldwatch.domain.ports import Camera
from weldwatch.domain.verdicts import Phases, Reason, WeldResult
from weldwatch.imaging.arc_levels import arc_levels_in
from weldwatch.imaging.prepare import brightness
from weldwatch.records import writing
from weldwatch.records.clip_footage import write_clip
from weldwatch.records.clips import Clip, Clips, Facts
from weldwatch.records.database import opened
from weldwatch.records.trace import trace_of
from weldwatch.records.welds import Record, read
from weldwatch.station.cameras import make_camera

log = logging.getLogger(__name__)

MARGIN_S = 0.8
"""Of darkness, kept before and after each weld."""
LEAST_RISE, FLASH_S, STALLED_S, LONGEST_S = 0.008, 0.2, 2.0, 600
WAITING_BYTES = 1_000_000_000

Lit = tuple[Frame, float]
"""With its brightness."""


def record(config: Config, recipe: int, stop: threading.Event) -> Generator[tuple[Record, Clip, int], None, None]:
    """Each weld as it is stored, with how many of its frames were lost. Ends with `stop`, or with the footage."""
    camera, clips = make_camera(config.camera), Clips(config.records.folder)
    with opened(config.records.folder, create=True) as database, closing(camera), ThreadPoolExecutor(1) as thread:
        clips.clear_partial()
        info = camera.open()
        if config.recipes:
            camera.adjust(config.exposure_of(config.recipes[recipe]))
        log.info("Watching %s for welds.", info.name)
        waiting: Queue[Frame] = Queue(max(2, WAITING_BYTES // (2 * info.width * info.height)))
        grabbing = thread.submit(_grab, camera, waiting, stop)
        try:
            frames = _taken(waiting, grabbing.done)
            for weld in _welds((frame, brightness(frame.image, info.bit_depth)) for frame in frames):
                if not clips.sweep(database, np.inf):
                    raise RecordsError(f"The disk of {config.records.folder} is nearly full.", "Free some space.")
                if stored := _store(database, clips, weld, info, config, recipe):
                    yield stored
            grabbing.result()
        finally:
            stop.set()


def _grab(camera: Camera, waiting: Queue[Frame], stop: threading.Event) -> None:
    last = time.monotonic()
    with suppress(EndOfFootage):
        while not stop.is_set():
            if (frame := camera.read(0.25)) is not None:
                last = time.monotonic()
                with suppress(Full):  # Its id is then missing, and it is counted as lost.
                    waiting.put_nowait(frame)
            elif time.monotonic() - last > STALLED_S:
                raise CameraError("The camera has stopped sending frames.", "Check its cable and trigger mode.")


def _taken(waiting: Queue[Frame], ended: Callable[[], bool]) -> Iterator[Frame]:
    while not (ended() and waiting.empty()):
        with suppress(Empty):
            yield waiting.get(timeout=0.1)


def _welds(frames: Iterator[Lit]) -> Iterator[Iterator[Lit]]:
    """Each must be read to its end before the next. With no arc levels yet, an arc is what rises clear of the dark."""
    recent: deque[Lit] = deque()
    for frame, level in frames:
        dark = float(np.median([level for _, level in recent] or [level]))
        recent.append((frame, level))
        if level > dark + max(LEAST_RISE, 0.3 * dark):
            yield chain(list(recent), _until_dark(frames, frame.captured, dark, level))
            recent.clear()
        while recent and recent[0][0].captured < frame.captured - MARGIN_S:
            recent.popleft()


def _until_dark(frames: Iterator[Lit], struck: float, dark: float, usual: float) -> Iterator[Lit]:
    last_lit = struck
    for frame, level in frames:
        yield frame, level
        if level > dark + max(LEAST_RISE, 0.15 * (usual - dark)):
            last_lit, usual = frame.captured, usual + 0.05 * (level - usual)
        if frame.captured - last_lit >= MARGIN_S or frame.captured - struck >= LONGEST_S:
            return


def _store(
    database: sqlite3.Connection, clips: Clips, weld: Iterator[Lit], info: CameraInfo, config: Config, recipe: int
) -> tuple[Record, Clip, int] | None:
    """None for a flash."""
    seen: list[tuple[int, float, float]] = []

    def numbered() -> Iterator[tuple[int, Image]]:
        for frame, level in weld:
            seen.append((frame.id, frame.captured, level))
            yield frame.id - seen[0][0], frame.image

    with clips.writing(number := writing.next_id(database)) as stem:
        write_clip(stem, numbered(), info.fps, info.bit_depth)
        ids, _, levels = np.array(seen).T
        # Times are those of the video, at whose own rate labels are given.
        times = seen[0][1] + (ids - ids[0]) / info.fps
        on, fade = arc_levels_in(levels) or (levels.min() + 0.2 * np.ptp(levels), levels.min() + 0.7 * np.ptp(levels))
        if len(lit := times[levels >= on]) < FLASH_S * info.fps:
            return None
        start, end = float(lit[0]) - 1 / info.fps, float(lit[-1])
        phases = Phases(struck=start, steady_until=float(times[levels >= fade][-1]))
        result = WeldResult(start, end, Reason.NO_MODEL, recipe=recipe, phases=phases)
        trace = trace_of([(at, level, 0, 0, 0, 0) for at, level in zip(times, levels, strict=True)], start)
        started = time.time() - (time.monotonic() - start)
        with database:
            writing.write(database, writing.Entry(number, result, started, None, config.simulated, trace=trace))
        facts = Facts(
            start_s=times[0] - 1 / info.fps - start,
            seconds=times[-1] - times[0] + 1 / info.fps,
            fps=info.fps,
            bit_depth=info.bit_depth,
            frame=(info.width, info.height),
            roi=None,
            whole=True,
        )
        clips.keep(database, Clip(number, stem, facts, pinned=True), started, doubt=3)
    stored, clip = read(database, number), clips.read(database, number)
    assert stored is not None and clip is not None
    return stored, clip, int(ids[-1] - ids[0]) + 1 - len(ids)
