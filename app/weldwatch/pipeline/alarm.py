"""The alarm thread: feeds the decision function, and hands its outputs to the links."""

import time
from collections.abc import Mapping, Sequence
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any

from weldwatch.decision.policy import Rules
from weldwatch.decision.step import FRESH_S, begin, is_between_welds, step
from weldwatch.domain.errors import WeldwatchError
from weldwatch.domain.observer import Observer, Seen, Timing
from weldwatch.domain.ports import Link, Records
from weldwatch.domain.signals import Changing, Committed, Input, Tick
from weldwatch.domain.verdicts import WeldResult
from weldwatch.pipeline.inference import Scored
from weldwatch.pipeline.recipe import Recipes
from weldwatch.pipeline.worker import Worker

TICK_S = 0.04
"""Longer than a frame at 30 fps, so that a running line never wakes for a tick."""


class Alarms(Worker):
    """Also the links' listener."""

    name = "alarm"
    hung_after_s = 2.0

    def __init__(
        self, recipes: Recipes, rules: Rules, links: Sequence[Link], records: Records, observers: Sequence[Observer]
    ) -> None:
        super().__init__()
        self._rules, self._links, self._records, self._observers = rules, links, records, observers
        self._inbox: SimpleQueue[Input | Scored | dict[str, Any]] = SimpleQueue()
        self.post = self._inbox.put
        """For any thread. `Stop` takes the outputs low and ends this one."""
        self.state, self.recipes = begin(rules), recipes
        self.offer: tuple[Recipes, Rules] | None = None
        """For one other thread to set: recipes of the same numbers, to go live between welds. None once they have."""
        self.first_fresh: float | None = None
        self.open_at_stop: WeldResult | None = None

    def on_inputs(self, inputs: Mapping[str, Any]) -> None:
        self.post(dict(inputs))

    def on_link(self, name: str, problem: WeldwatchError | None) -> None:
        for observer in self._observers:
            observer.on_link(name, problem)

    def work(self) -> None:
        self.started.set()
        while not self.state.stopped:
            self.turns += 1
            message = self._next_message()
            if self.offer is None:
                self._step(message)
            else:
                self._step_while_changing(message, *self.offer)

    def _step_while_changing(self, message: Input | Scored, recipes: Recipes, rules: Rules) -> None:
        """READY is low from asking for the new recipes until their first frame has been judged."""
        if arrived := isinstance(message, Scored) and message.captured.recipes is recipes:
            self._rules = rules
        self._step(message)
        if arrived:
            self._step(Changing(False))
            self.offer = None
        elif self.recipes is not recipes and is_between_welds(self._rules, self.state, time.monotonic()):
            self._step(Changing(True))
            self.recipes = recipes

    def _step(self, message: Input | Scored) -> None:
        event = message.observation if isinstance(message, Scored) else message
        self.state, outputs = step(self._rules, self.state, time.monotonic(), event)
        decided = time.monotonic()
        for link in self._links:
            link.publish(outputs)
        published = time.monotonic()

        if outputs.finished is not None:
            self._records.commit(outputs.finished, partial(self.post, Committed(outputs.finished)))
        if outputs.fresh and self.first_fresh is None:
            self.first_fresh = published
        if self.state.stopped:
            self.open_at_stop = outputs.finished
        for observer in self._observers:
            observer.on_outputs(outputs)
        if isinstance(message, Scored):
            observation, insight, (frame, camera, _, _, roi, queued), times = message
            timing = Timing(frame.captured, queued, *times, decided, published)
            seen = Seen(observation, insight, timing, frame.image, roi, camera)
            for observer in self._observers:
                observer.on_frame(seen)

    def _next_message(self) -> Input | Scored:
        until_stale = self.state.fresh_at + FRESH_S - time.monotonic()
        try:
            message = self._inbox.get(timeout=until_stale + 0.001 if 0 <= until_stale < TICK_S else TICK_S)
        except Empty:
            return Tick()
        # Each link knows only its own inputs.
        return self.state.inputs._replace(**message) if isinstance(message, dict) else message
