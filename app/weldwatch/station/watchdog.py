"""Tells a thread that has died or hung from one that works."""

from collections.abc import Callable
from typing import Protocol

from weldwatch.domain.errors import WeldwatchError, WorkerError
from weldwatch.domain.ports import Link
from weldwatch.pipeline.worker import Worker


class Alive(Protocol):
    @property
    def name(self) -> str: ...

    def is_alive(self) -> bool: ...


class Watched:
    def __init__(self, of: Worker | Link, is_alive: Callable[[], bool], hung_after_s: float) -> None:
        self.of, self.is_alive, self._hung_after_s = of, is_alive, hung_after_s
        self._turns, self._waited_s = of.turns, 0.0

    def poll(self, interval_s: float) -> None:
        """Waiting is counted in polls, not by the clock: after the whole process was paused, nothing has hung."""
        at_rest = self.of.turns == self._turns and not (isinstance(self.of, Worker) and self.of.loading)
        self._waited_s = self._waited_s + interval_s if at_rest else 0.0
        self._turns = self.of.turns
        if self._waited_s > self._hung_after_s:
            raise hung(self.of.name, self._hung_after_s)


def died(thread: Worker | Alive) -> WorkerError:
    error = thread.error if isinstance(thread, Worker) else None
    if isinstance(error, WeldwatchError):
        return WorkerError(f"The {thread.name} thread has stopped: {error.cause}", error.remedy)
    why = f": {error!r}" if error else ""
    return WorkerError(f"The {thread.name} thread has died{why}.", "Start weldwatch again, and report this bug.")


def hung(name: str, seconds: float) -> WorkerError:
    return WorkerError(
        f"The {name} thread has hung for {seconds:g} s.",
        "Start weldwatch again. If it recurs, check the driver of the camera, the GPU or the I/O device.",
    )
