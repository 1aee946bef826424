"""The metrics live in the line's process, so each scrape asks it."""

import threading
from collections.abc import Callable

ANSWER_WITHIN_S = 2.0


class Scrapes:
    def __init__(self, ask: Callable[[], None]) -> None:
        self._ask, self._answered = ask, threading.Condition()
        self._text, self._asked = b"", False

    def fetch(self) -> bytes | None:
        """None if the line does not answer. Scrapes that come together share one answer."""
        with self._answered:
            if not self._asked:
                self._ask()
                self._asked = True
            return self._text if self._answered.wait(ANSWER_WITHIN_S) else None

    def answer(self, text: bytes) -> None:
        with self._answered:
            self._text, self._asked = text, False
            self._answered.notify_all()
