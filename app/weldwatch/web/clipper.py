"""Decides which welds get a clip, and writes each in a thread of its own."""

import logging
import threading
from collections import deque
from contextlib import suppress
from itertools import pairwise
from queue import Empty, SimpleQueue

import av
import cv2
import numpy as np

from weldwatch.config.keeping import RecordsSettings
from weldwatch.domain.errors import RecordsError
from weldwatch.domain.signals import Outputs
from weldwatch.domain.verdicts import Verdict
from weldwatch.imaging.heat import heat_bytes
from weldwatch.records.clip_footage import write_clip
from weldwatch.records.clips import HEAT_FPS, Clip, Clips, Facts
from weldwatch.records.database import opened
from weldwatch.records.events import event, log_event
from weldwatch.records.trace import doubt_of
from weldwatch.records.writing import Entry
from weldwatch.station.messages import Shot
from weldwatch.web.reel import Reel

log = logging.getLogger(__name__)

SWEEP_S = 2.0
HEAT_SIDE = 16
DOUBTFUL = 0.8
"""A good weld of which the network was this unsure is worth a label, and so a clip."""


class Clipper:
    def __init__(self, settings: RecordsSettings, clips: Clips) -> None:
        self._settings, self._clips, self._reel = settings, clips, Reel(settings.clips)
        self._finished: deque[tuple[float, list[Shot]]] = deque(maxlen=2)
        self._jobs: SimpleQueue[tuple[Entry, float, list[Shot]] | None] = SimpleQueue()
        self._waiting_bytes: deque[int] = deque()
        self._missed: deque[int] = deque(maxlen=100)
        self._goods = 0
        self._problem: str | None = None
        self._thread = threading.Thread(target=self._work, name="clips", daemon=True)
        self._thread.start()

    def hear(self, news: Shot | Outputs | Entry) -> None:
        if not self._settings.clips.quota_gb:
            return
        if isinstance(news, Shot):
            self._reel.add(news)
        elif isinstance(news, Entry):
            self._recorded(news)
        else:
            if news.raised:
                self._reel.mark()
            if news.finished is not None:
                self._finished.append((news.finished.start, self._reel.end()))
            if news.began is not None:
                self._reel.begin(news.began.start)

    def finish(self) -> None:
        self._jobs.put(None)
        self._thread.join()

    def _recorded(self, entry: Entry) -> None:
        weld, settings = entry.weld, self._settings.clips
        shots: list[Shot] = []
        while self._finished and self._finished[0][0] <= weld.start:
            start, shots = self._finished.popleft()
            shots = shots if start == weld.start else []
        assert entry.trace is not None
        steady = max(weld.phases.penetration_from, weld.phases.defect_from), weld.phases.steady_until
        doubt = doubt_of(entry.trace, *(at - weld.start for at in steady))
        if weld.verdict is Verdict.OK:
            self._goods += 1
            if not settings.good_every or ((self._goods - 1) % settings.good_every and doubt < DOUBTFUL):
                return
        # The frames before a change of recipe or camera show something else.
        shots = [shot for shot in shots if (shot.roi, shot.camera) == (shots[-1].roi, shots[-1].camera)]
        if sum(self._waiting_bytes.copy()) > settings.memory_mb * 1e6 or len(shots) < 2:
            self._missed.append(entry.id)
        else:
            self._waiting_bytes.append(len(shots) * shots[0].pool.nbytes)
            self._jobs.put((entry, doubt, shots))

    def _work(self) -> None:
        self._clips.clear_partial()
        while True:
            try:
                if (job := self._jobs.get(timeout=SWEEP_S)) is None:
                    return
            except Empty:
                job = None
            try:
                self._attend(job)
            except (RecordsError, OSError, av.FFmpegError) as error:
                self._complain(f"A clip cannot be written: {getattr(error, 'cause', error)}")
            while self._missed:
                self._complain(f"Weld {self._missed.popleft()} has no clip: its frames could not be kept in time.")
            if job is not None:
                self._waiting_bytes.popleft()

    def _attend(self, job: tuple[Entry, float, list[Shot]] | None) -> None:
        quota = self._settings.clips.quota_gb * 1e9
        with opened(self._settings.folder) as database:
            if not self._clips.sweep(database, quota or np.inf):
                self._complain("There is no room for clips: free the disk, unpin some, or raise `quota_gb`.")
            elif job is not None:
                entry, doubt, shots = job
                numbers, facts = _layout(entry, shots)
                with self._clips.writing(entry.id) as stem:
                    frames = zip(numbers, (shot.pool for shot in shots), strict=True)
                    write_clip(stem, frames, facts.fps, facts.bit_depth)
                    clip = Clip(entry.id, stem, facts, pinned=False)
                    self._clips.keep(database, clip, entry.started, doubt, _heat(shots, facts))
                self._clips.sweep(database, quota)
                self._problem = None

    def _complain(self, problem: str) -> None:
        if problem != self._problem:
            self._problem = problem
            log.warning("%s", problem)
            with suppress(RecordsError), opened(self._settings.folder) as database, database:
                log_event(database, event("warning", problem))


def _layout(entry: Entry, shots: list[Shot]) -> tuple[list[int], Facts]:
    """Each frame's number. The rate is the one at which they really came, so that clip and trace keep in step."""
    first, last, numbers = shots[0], shots[-1], [0]
    for before, shot in pairwise(shots):
        gap = 1 if shot.start == before.end else max(2, round((shot.end - before.end) * shot.camera.fps))
        numbers.append(numbers[-1] + gap)
    fps, camera, start = numbers[-1] / (last.end - first.end), last.camera, entry.weld.start
    assert entry.trace is not None
    judged = int(np.count_nonzero(entry.trace["t"] >= 0))
    whole = first.start < start - 0.3 and sum(shot.end >= start for shot in shots) >= judged
    return numbers, Facts(
        start_s=round(first.end - 1 / fps - start, 4),
        seconds=round((numbers[-1] + 1) / fps, 4),
        fps=round(fps, 3),
        bit_depth=camera.bit_depth,
        frame=(camera.width, camera.height),
        roi=last.roi,
        whole=whole,
        heat_side=HEAT_SIDE,
    )


def _heat(shots: list[Shot], facts: Facts) -> bytes:
    ends, maps = np.array([shot.end for shot in shots]), []
    for moment in np.arange(0, facts.seconds, 1 / HEAT_FPS):
        shot = shots[max(0, int(np.searchsorted(ends, ends[0] + moment + 0.5 / HEAT_FPS)) - 1)]
        heat = np.zeros((1, 1), np.uint8) if shot.cam is None else heat_bytes(shot.cam, shot.label)
        maps.append(cv2.resize(heat, (HEAT_SIDE, HEAT_SIDE)).tobytes())
    return b"".join(maps)
