"""Carries the line's news to the desk. A desk that is slow, stopped or dead costs the line nothing."""

import logging
import os
import socket
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import Empty, SimpleQueue

import cv2

from weldwatch.domain.errors import WeldwatchError
from weldwatch.domain.observer import Disk, Observer, RecipeInfo, Seen
from weldwatch.domain.signals import Outputs
from weldwatch.imaging.prepare import crop
from weldwatch.records.trace import point_of
from weldwatch.records.writing import Entry
from weldwatch.station.messages import CAMERA, Batch, Shot, Status, Welcome

log = logging.getLogger(__name__)

BATCH_S, IDLE_S = 0.055, 0.1
"""A batch leaves just after a frame's outputs, when the hot path has longest to go until the next."""
WAITING_BYTES, WAITING_NEWS = 100_000_000, 1000
VIEW_SIDE, POOL_SIDE = 1280, 1024
FINISH_S = 6.0


class Courier(Observer):
    name = "courier"

    def __init__(self, welcome: Welcome, metrics: Callable[[], bytes]) -> None:
        self._welcome, self._metrics = welcome, metrics
        self._frames: deque[Seen] = deque()
        self._news: deque[tuple[float, Outputs | Entry]] = deque(maxlen=WAITING_NEWS)
        self._bell: SimpleQueue[None] = SimpleQueue()
        self._rung = self._decided = 0.0
        self._status = Status(0.0, Outputs(), {CAMERA: None}, (), None, {}, None)
        self._outputs, self._problems = Outputs(), self._status.problems
        self._disk: Disk | None = None
        self._recipes: dict[int, RecipeInfo] = {}
        self.change: str | None = None
        self._desk: subprocess.Popen[bytes] | None = None
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._work, name=self.name, daemon=True)

    def open(self, door: socket.socket | None) -> None:
        """`door` is the page's listening socket."""
        self._door = door
        self._thread.start()

    def is_alive(self) -> bool:
        return self._thread.is_alive()

    def close(self) -> None:
        """Gives the desk time to finish the last clip."""
        self._closing.set()
        self._thread.join(FINISH_S)
        if self._desk is not None:
            self._desk.kill()

    def on_frame(self, seen: Seen) -> None:
        self._frames.append(seen)
        if len(self._frames) * seen.image.nbytes > WAITING_BYTES:
            with suppress(IndexError):
                self._frames.popleft()
        if seen.timing.published - self._rung >= BATCH_S and self._bell.empty():
            self._rung = seen.timing.published
            self._bell.put(None)

    def on_outputs(self, outputs: Outputs) -> None:
        was, self._outputs, self._decided = self._outputs, outputs, time.monotonic()
        changed = outputs.able != was.able or outputs.result is not was.result
        if changed or outputs.began or outputs.raised or outputs.finished:
            self._news.append((time.monotonic(), outputs))

    def on_recorded(self, entry: Entry) -> None:
        self._news.append((time.monotonic(), entry))

    def on_camera(self, problem: WeldwatchError | None) -> None:
        self.on_link(CAMERA, problem)

    def on_link(self, name: str, problem: WeldwatchError | None) -> None:
        self._problems[name] = (problem.cause, problem.remedy) if problem else None

    def on_recipes(self, recipes: Mapping[int, RecipeInfo]) -> None:
        self._recipes = dict(recipes)

    def on_disk(self, disk: Disk) -> None:
        self._disk = disk

    def _work(self) -> None:
        while not self._closing.is_set():
            try:
                ours, theirs = socket.socketpair()
                with ours:
                    with theirs:
                        self._desk = _start_desk(theirs)
                    self._serve(ours)
                    self._desk.wait()
                    return
            except (OSError, EOFError) as error:
                log.warning("The page's process is started again: %r", error)
            if self._desk is not None:
                self._desk.kill()
                self._desk.wait()
            self._closing.wait(1)

    def _serve(self, channel: socket.socket) -> None:
        # The port goes only to a desk that is up, and will so let go of it at once if the line is killed.
        channel.recv(1)
        socket.send_fds(channel, [b"."], [self._door.fileno()] if self._door else [])
        with Connection(os.dup(channel.fileno())) as desk:
            desk.send(self._welcome)
            closing = False
            while not closing:
                with suppress(Empty):
                    self._bell.get(timeout=IDLE_S)
                closing, asked = self._closing.is_set(), False
                while desk.poll():
                    asked = bool(desk.recv_bytes())
                desk.send(self._batch(asked))
            desk.send(None)

    def _batch(self, with_metrics: bool) -> Batch:
        now, outputs, frames = self._decided, self._outputs, []
        timed: list[tuple[float, Shot | Outputs | Entry]] = [self._news.popleft() for _ in range(len(self._news))]
        with suppress(IndexError):
            for _ in range(len(self._frames)):
                frames.append(self._frames.popleft())
        timed += [(seen.timing.decided, _shot_of(seen)) for seen in frames]
        warnings, view = self._status.warnings, None
        if frames:
            warnings, image = frames[-1].insight.warnings, frames[-1].image
            stride = 1 + (max(image.shape) - 1) // VIEW_SIDE
            view = image[::stride, ::stride] if self._door else None
        self._status = Status(now, outputs, self._problems.copy(), warnings, self._disk, self._recipes, self.change)
        news = [item for _, item in sorted(timed, key=lambda pair: pair[0])]
        return Batch(news, self._status, view, self._metrics() if with_metrics else None)


def _start_desk(channel: socket.socket) -> subprocess.Popen[bytes]:
    desk = subprocess.Popen(
        [sys.executable, "-P", "-m", "weldwatch.web", str(channel.fileno())],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        pass_fds=[channel.fileno()],
        process_group=0,  # Ctrl-C is for the line, which then tells the desk.
    )
    # It then never takes a core from a thread of the line, and gives one up as soon as such a thread wakes.
    with suppress(OSError):
        os.sched_setscheduler(desk.pid, os.SCHED_BATCH, os.sched_param(0))
        os.setpriority(os.PRIO_PROCESS, desk.pid, max(10, os.getpriority(os.PRIO_PROCESS, 0)))
    return desk


def _shot_of(seen: Seen) -> Shot:
    pool, insight = crop(seen.image, seen.roi), seen.insight
    # `imaging.prepare` begins with the same halving, so the network's input is still kept exactly.
    while min(pool.shape) >= POOL_SIDE:
        pool = cv2.resize(pool, (pool.shape[1] // 2, pool.shape[0] // 2), interpolation=cv2.INTER_LINEAR)
    cam = insight.cam if insight.lit else None
    point = point_of(seen.observation, insight)
    return Shot(seen.observation.start, point, pool, cam, insight.label, seen.roi, seen.camera)
