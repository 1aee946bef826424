"""Builds a cell from its config."""

import threading
from contextlib import ExitStack

from prometheus_client import generate_latest

from weldwatch.cameras.paced import PacedCamera
from weldwatch.config.schema import Config
from weldwatch.config.source import Source
from weldwatch.domain.verdicts import WeldResult
from weldwatch.metrics.prometheus import Metrics
from weldwatch.metrics.tally import Tally
from weldwatch.records.recorder import Recorder
from weldwatch.simulator.script import SLOT_S, Script, script_for
from weldwatch.station.cameras import make_camera
from weldwatch.station.courier import Courier
from weldwatch.station.door import open_door
from weldwatch.station.line import Line
from weldwatch.station.links import make_links
from weldwatch.station.messages import WAITING, Welcome
from weldwatch.station.recipe import recipes_from, rules_for
from weldwatch.station.reloader import Reloader


class Cell:
    """Making one checks all that can be checked without touching a device or a port."""

    def __init__(self, config: Config, source: Source, json_logs: bool = False) -> None:
        self.config = config
        recipes = recipes_from(config, source)
        self.camera = make_camera(config.camera)
        links = make_links(config, self.camera)
        self.tally, metrics = Tally(), Metrics([link.name for link in links], list(recipes))
        self._recorder = Recorder(config.records.folder, config.simulated, config.shadow)
        self._courier = Courier(Welcome(config, source.path, json_logs), lambda: generate_latest(metrics.registry))
        self._observers = metrics, self.tally, self._recorder, self._courier
        rules, queue_s = rules_for(config, recipes), config.queue_ms / 1000
        self.line = Line(recipes, rules, self.camera, links, self._recorder, self._observers, queue_s)
        self._reloader = Reloader(config, source, self.line, self._on_change)

    def script_of(self, weld: WeldResult) -> Script:
        """The ground truth of a weld on the simulated cell."""
        camera, settings = self.camera, self.config.camera
        assert isinstance(camera, PacedCamera) and camera.began is not None and settings.type == "simulator"
        return script_for(settings.seed, int((weld.start - camera.began) // SLOT_S))

    def run(self, stop: threading.Event, seconds: float | None) -> None:
        with ExitStack() as stack:
            door = stack.enter_context(open_door(self.config.http)) if self.config.http.enabled else None
            self._recorder.open(self._observers, self._courier.on_recorded)
            self._courier.open(door)
            self._reloader.open()
            # The last weld's record is written first, and then goes to the desk for its clip.
            for helper in (helpers := (self._courier, self._recorder, self._reloader)):
                stack.callback(helper.close)
            self.line.run(stop, seconds, helpers)

    def _on_change(self, state: str | None) -> None:
        self._courier.change = state
        if state not in (None, WAITING):
            self._recorder.log("warning", f"A change was not taken up: {state}")
