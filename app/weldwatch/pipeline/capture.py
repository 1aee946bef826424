"""The capture thread: grabs and queues, and keeps the camera connected and on the wanted recipe."""

import math
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from weldwatch.domain.errors import CameraError, EndOfFootage
from weldwatch.domain.frames import CameraInfo, Frame, Roi
from weldwatch.domain.observer import Observer
from weldwatch.domain.ports import Camera
from weldwatch.pipeline.frame_queue import FrameQueue
from weldwatch.pipeline.recipe import Recipes
from weldwatch.pipeline.worker import Worker

READ_TIMEOUT_S = 0.25
STALLED_AFTER_S = 2.0
RETRY_S = 0.5
SETTLING_FRAMES = 4
"""How many frames may already have been exposed, or be waiting in the driver, when the exposure changes."""


class Captured(NamedTuple):
    frame: Frame
    camera: CameraInfo
    recipes: Recipes
    recipe: int
    roi: Roi
    queued: float


def rois_in(recipes: Recipes, info: CameraInfo) -> dict[int, Roi]:
    return {number: recipe.roi_in(info.width, info.height, info.name) for number, recipe in recipes.items()}


class Capture(Worker):
    name = "capture"
    hung_after_s = 15.0  # Opening a network camera can take ten.

    def __init__(
        self,
        camera: Camera,
        wanted: Callable[[], tuple[Recipes, int]],
        queue: FrameQueue[Captured],
        queue_s: float,
        observers: Sequence[Observer],
    ) -> None:
        super().__init__()
        self._camera, self._wanted, self._observers = camera, wanted, observers
        self._queue, self._queue_s = queue, queue_s
        self._last_id: int | None = None
        self.footage_ended = False
        self.info: CameraInfo | None = None

    def work(self) -> None:
        """A camera that cannot be opened at the start is an error. Later, it is waited for."""
        while not self.stopping.is_set():
            self.turns += 1
            try:
                self._stream(self._camera.open())
            except EndOfFootage:
                self.footage_ended = True
                return
            except CameraError as error:
                if not self.started.is_set():
                    raise
                for observer in self._observers:
                    observer.on_camera(error)
            finally:
                self._camera.close()
            self.stopping.wait(RETRY_S)

    def _stream(self, info: CameraInfo) -> None:
        self.info, (recipes, number) = info, self._wanted()
        rois, active, applied = rois_in(recipes, info), number, recipes[number].exposure
        # Each is tried now, so that the camera cannot refuse one in the middle of a shift.
        for recipe in (*recipes.values(), recipes[number]):
            self._camera.adjust(recipe.exposure)
        settling = 0
        capacity = max(1, math.ceil(self._queue_s * info.fps))
        first = True
        while (frame := self._next_frame(info)) is not None:
            settling -= 1
            wanted, number = self._wanted()
            if wanted is not recipes:
                recipes, rois = wanted, rois_in(wanted, info)
            if recipes[number].exposure != applied:
                self._camera.adjust(applied := recipes[number].exposure)
                settling = SETTLING_FRAMES
            active = number if settling <= 0 else active

            waiting = len(self._queue)
            dropped = self._queue.put(Captured(frame, info, recipes, active, rois[active], time.monotonic()), capacity)
            lost = 0 if self._last_id is None else frame.id - self._last_id - 1
            self._last_id = frame.id
            for observer in self._observers:
                observer.on_capture(lost, dropped, waiting)
                if first:
                    observer.on_camera(None)
            if first:
                self.started.set()
                first = False

    def _next_frame(self, info: CameraInfo) -> Frame | None:
        """None once the line is stopping."""
        deadline = time.monotonic() + STALLED_AFTER_S
        while not self.stopping.is_set():
            self.turns += 1
            if (frame := self._camera.read(READ_TIMEOUT_S)) is not None:
                if frame.image.shape != (info.height, info.width):
                    raise CameraError(f"{info.name} has changed its frame size.", "Check the camera's settings.")
                return frame
            if time.monotonic() > deadline:
                raise CameraError(
                    f"No sound frame has come from {info.name} for {STALLED_AFTER_S:g} s.",
                    "Check its cable and trigger mode; on GigE, the MTU and the inter-packet delay.",
                )
        return None
