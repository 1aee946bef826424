"""The frames of the weld in hand, in bounded memory."""

from collections import deque

from weldwatch.config.keeping import ClipSettings
from weldwatch.station.messages import Shot

MARGIN_S = 1.0
"""Of darkness before a weld, without which its start could not be judged again."""
IDLE_S = 2.5


class Reel:
    """A weld that fits is kept whole. Of a longer one, the seconds around each mark are kept, and then its end."""

    def __init__(self, settings: ClipSettings) -> None:
        self._around_s, self._budget = settings.around_s, settings.memory_mb * 1e6
        self._recent: deque[Shot] = deque()
        self._kept: list[Shot] = []
        self._bytes = self._kept_bytes = 0
        self._marks: list[float] = []
        self._start: float | None = None
        self._blind_since: float | None = None
        self._marked_blind = False

    def begin(self, start: float) -> None:
        self._start, self._marks, self._marked_blind = start, [], False

    def mark(self) -> None:
        if self._recent:
            self._marks.append(self._recent[-1].end)

    def add(self, shot: Shot) -> None:
        if self._recent and shot.end <= self._recent[-1].end:
            return  # A frame from the past was not judged either.
        self._recent.append(shot)
        self._bytes += shot.pool.nbytes
        self._blind_since = (self._blind_since or shot.end) if shot.point[-1] else None
        if self._blind_since and shot.end - self._blind_since >= 0.1 and not self._marked_blind:
            self._marked_blind = True
            self.mark()
        earliest = shot.end - IDLE_S if self._start is None else self._start - MARGIN_S
        while self._recent and (self._bytes > self._budget or self._recent[0].end < earliest):
            oldest = self._recent.popleft()
            wanted = any(abs(oldest.end - mark) <= self._around_s for mark in self._marks)
            if wanted and self._start is not None and self._kept_bytes < 0.8 * self._budget:
                self._kept.append(oldest)
                self._kept_bytes += oldest.pool.nbytes
            else:
                self._bytes -= oldest.pool.nbytes

    def end(self) -> list[Shot]:
        shots = self._kept + list(self._recent)
        self._bytes -= self._kept_bytes
        self._start, self._kept, self._kept_bytes = None, [], 0
        return shots
