"""How far a long job has come, and how long it has left."""

import logging
import time

log = logging.getLogger(__name__)

EVERY_S = 15.0


class Progress:
    def __init__(self, job: str, total: int, done: int = 0) -> None:
        self._job, self._total, self._first = job, total, done
        self._began = self._told = time.monotonic()

    def reached(self, done: int, news: str = "") -> None:
        now = time.monotonic()
        if news or now - self._told >= EVERY_S:
            self._told = now
            left = round((self._total - done) * (now - self._began) / max(1, done - self._first))
            log.info("%s: %d of %d, %d:%02d left%s", self._job, done, self._total, *divmod(left, 60), news)
