"""Builds a cell from its config."""

import threading
from contextlib import ExitStack

from weldwatch.cameras.paced import PacedCamera
from weldwatch.config.schema import Config
from weldwatch.config.source import Source
from weldwatch.decision.policy import Rules
from weldwatch.domain.verdicts import WeldResult
from weldwatch.metrics.prometheus import Metrics
from weldwatch.metrics.tally import Tally
from weldwatch.records import NoRecords
from weldwatch.simulator.script import SLOT_S, Script, script_for
from weldwatch.station.cameras import make_camera
from weldwatch.station.line import Line
from weldwatch.station.links import make_links
from weldwatch.station.recipe import recipes_from


class Cell:
    """Making one checks all that can be checked without touching a device or a port."""

    def __init__(self, config: Config, source: Source) -> None:
        self.config = config
        recipes, inputs = recipes_from(config, source), config.plc.inputs()
        policies = {n: recipe.judging.policy("weld_active" in inputs, "ack" in inputs) for n, recipe in recipes.items()}
        self.camera = make_camera(config.camera)
        links = make_links(config, self.camera)
        self.tally, self._metrics = Tally(), Metrics([link.name for link in links])
        observers = self._metrics, self.tally
        self.line = Line(
            recipes, Rules(policies, config.shadow), self.camera, links, NoRecords(), observers, config.queue_ms / 1000
        )

    def script_of(self, weld: WeldResult) -> Script:
        """The ground truth of a weld on the simulated cell."""
        camera, settings = self.camera, self.config.camera
        assert isinstance(camera, PacedCamera) and camera.began is not None and settings.type == "simulator"
        return script_for(settings.seed, int((weld.start - camera.began) // SLOT_S))

    def run(self, stop: threading.Event, seconds: float | None) -> None:
        with ExitStack() as stack:
            if self.config.http.enabled:
                self._metrics.serve(self.config.http)
                stack.callback(self._metrics.close)
            self.line.run(stop, seconds)
