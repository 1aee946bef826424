"""A thread of the line, and what a supervisor can tell of it."""

import threading
from abc import ABC, abstractmethod


class Worker(ABC):
    name: str
    hung_after_s: float
    """The longest that one turn of its loop may take."""

    def __init__(self) -> None:
        self.turns = 0
        """Rises with every turn of the loop, idle or not."""
        self.loading = False
        """While it makes an engine, which takes as long as it takes."""
        self.error: BaseException | None = None
        self.started = threading.Event()
        self.stopping = threading.Event()
        self.thread = threading.Thread(target=self._run, name=self.name, daemon=True)

    @abstractmethod
    def work(self) -> None:
        """Sets `started` once set up, then loops until `stopping` is set."""

    def _run(self) -> None:
        try:
            self.work()
        except BaseException as error:  # noqa: BLE001 - the supervisor reports it
            self.error = error
