"""The running line: its threads, started in order, watched, and stopped with the outputs low."""

import gc
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

import cv2

from weldwatch.decision.policy import Rules
from weldwatch.domain.errors import WeldwatchError
from weldwatch.domain.frames import CameraInfo
from weldwatch.domain.observer import Observer
from weldwatch.domain.ports import Camera, Link, Records
from weldwatch.domain.signals import Stop
from weldwatch.domain.verdicts import WeldResult
from weldwatch.pipeline.alarm import Alarms
from weldwatch.pipeline.capture import Capture, Captured
from weldwatch.pipeline.frame_queue import FrameQueue
from weldwatch.pipeline.inference import Inference
from weldwatch.pipeline.recipe import Recipes
from weldwatch.pipeline.worker import Worker
from weldwatch.station.service import tell_systemd
from weldwatch.station.watchdog import Alive, Watched, died, hung

POLL_S = 0.05
LINGER_S = 0.3
"""Links stay open this long after the outputs fall, so that a polling PLC sees them low."""
LINK_HUNG_AFTER_S = 20.0
"""The camera's lines wait while the camera is being opened."""


class Line:
    def __init__(
        self,
        recipes: Recipes,
        rules: Rules,
        camera: Camera,
        links: Sequence[Link],
        records: Records,
        observers: Sequence[Observer],
        queue_s: float,
    ) -> None:
        self._links = links
        queue: FrameQueue[Captured] = FrameQueue()
        self._alarms = alarms = Alarms(recipes, rules, links, records, observers)
        self._inference = Inference(recipes, queue, alarms.post, observers)
        self._capture = Capture(camera, lambda: (alarms.recipes, alarms.state.wanted), queue, queue_s, observers)

    @property
    def engine_name(self) -> str:
        return self._inference.engine_name

    @property
    def camera_info(self) -> CameraInfo | None:
        return self._capture.info

    def offer(self, recipes: Recipes, rules: Rules) -> None:
        """They go live at the next gap between welds. Only one offer may be waiting."""
        self._alarms.offer = recipes, rules

    @property
    def has_offer(self) -> bool:
        return self._alarms.offer is not None

    def was_cut_short(self, weld: WeldResult) -> bool:
        """Whether the line was stopped in the middle of this weld."""
        return weld is self._alarms.open_at_stop and not self._capture.footage_ended

    def run(self, stop: threading.Event, seconds: float | None = None, helpers: Sequence[Alive] = ()) -> None:
        """Until `stop` is set, `seconds` after the first fresh frame, or the end of a replay."""
        with ExitStack() as stack:
            for link in self._links:
                link.open(self._alarms)
                stack.callback(link.close)
            stack.enter_context(_tuned_for_latency())
            stack.callback(self._stop)
            # The camera comes last, so that no frame waits for the engine.
            for worker in (self._alarms, self._inference, self._capture):
                if not self._start(worker, stop):
                    return
            tell_systemd("READY=1")
            self._supervise(stop, seconds, helpers)

    def _start(self, worker: Worker, stop: threading.Event) -> bool:
        if worker is self._capture:
            # A full collection over all that has been imported and loaded would stall several frames.
            gc.freeze()
        worker.thread.start()
        deadline = time.monotonic() + worker.hung_after_s
        while not worker.started.wait(POLL_S):
            if isinstance(worker.error, WeldwatchError):
                raise worker.error
            if worker.error is not None:
                raise died(worker)
            if not (worker.loading or worker.started.is_set()) and time.monotonic() > deadline:
                raise hung(worker.name, worker.hung_after_s)
            if stop.is_set() or self._capture.footage_ended:
                return False
        return True

    def _supervise(self, stop: threading.Event, seconds: float | None, helpers: Sequence[Alive]) -> None:
        workers: list[Worker] = [self._alarms, self._inference, self._capture]
        watched = [Watched(worker, worker.thread.is_alive, worker.hung_after_s) for worker in workers]
        watched += [Watched(link, link.is_alive, LINK_HUNG_AFTER_S) for link in self._links]
        rounds = 0
        while not stop.is_set():
            time.sleep(POLL_S)
            if self._capture.footage_ended:
                self._inference.stopping.set()
                self._inference.thread.join(self._inference.hung_after_s)
                self._alarms.post(Stop())
                self._alarms.thread.join(1)
                return
            for thread in watched:
                if not thread.is_alive() and not self._capture.footage_ended:
                    raise died(thread.of)
                thread.poll(POLL_S)
            for helper in helpers:  # These wait for the disk or the desk, so none is ever taken to have hung.
                if not helper.is_alive():
                    raise died(helper)
            if (rounds := rounds + 1) % 10 == 0:
                tell_systemd("WATCHDOG=1")
            began = self._alarms.first_fresh
            if seconds is not None and began is not None and time.monotonic() - began >= seconds:
                return

    def _stop(self) -> None:
        self._alarms.post(Stop())
        # The camera stays open meanwhile, because its lines may be among the outputs.
        if self._links and self._alarms.first_fresh is not None:
            time.sleep(LINGER_S)
        deadline = time.monotonic() + 3
        for worker in (self._alarms, self._capture, self._inference):
            worker.stopping.set()
            if worker.thread.is_alive():
                worker.thread.join(max(0.0, deadline - time.monotonic()))


@contextmanager
def _tuned_for_latency() -> Iterator[None]:
    interval, threads = sys.getswitchinterval(), cv2.getNumThreads()
    # By default a thread that wants the interpreter waits 5 ms for it, behind a scrape or the terminal.
    sys.setswitchinterval(0.0002)
    cv2.setNumThreads(1)  # Its pool takes longer to wake than one ROI takes to resize.
    try:
        yield
    finally:
        sys.setswitchinterval(interval)
        cv2.setNumThreads(threads)
        gc.unfreeze()
