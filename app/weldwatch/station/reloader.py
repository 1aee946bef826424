"""Takes up a journalled change of the config, and offers its recipes to the running line."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from weldwatch.config.load import load_config
from weldwatch.config.schema import Config, PartSettings
from weldwatch.config.source import Source
from weldwatch.domain.errors import ConfigError, WeldwatchError
from weldwatch.pipeline.capture import rois_in
from weldwatch.station.changes import journal_path
from weldwatch.station.line import Line
from weldwatch.station.messages import WAITING
from weldwatch.station.recipe import recipes_from, rules_for

log = logging.getLogger(__name__)

POLL_S = 0.25


class Reloader:
    name = "reloader"

    def __init__(self, config: Config, source: Source, line: Line, tell: Callable[[str | None], None]) -> None:
        """`tell` gets `WAITING`, then None once the change is live, or else why it was refused."""
        self._config, self._path, self._line, self._tell = config, source.path, line, tell
        self._seen = self._stamp()
        if self._seen is not None and self._seen[1] >= source.read_at_ns:  # It came while the line started.
            self._seen = None
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._work, name=self.name, daemon=True)
        self.open, self.is_alive, self.close = self._thread.start, self._thread.is_alive, self._closing.set

    def _work(self) -> None:
        while not self._closing.wait(POLL_S):
            if (stamp := self._stamp()) == self._seen or self._line.camera_info is None:
                continue
            self._seen = stamp
            self._tell(WAITING)
            try:
                self._offer()
            except WeldwatchError as error:
                log.warning("The change was not taken up: %s", error)
                self._tell(f"{error.cause} {error.remedy}")
                continue
            while self._line.has_offer and not self._closing.wait(0.05):
                pass
            self._tell(None)

    def _offer(self) -> None:
        source, running = Source(self._path), self._config
        new = load_config(source)
        config = running.model_copy(update={key: getattr(new, key) for key in (*PartSettings.model_fields, "recipes")})
        cameras = [{n: own.camera for n, own in one.all_recipes().items()} for one in (config, running)]
        if cameras[0] != cameras[1]:
            raise ConfigError("The recipes' numbers or exposures have changed too.", "Restart the line.")
        recipes = recipes_from(config, source)
        assert self._line.camera_info is not None
        rois_in(recipes, self._line.camera_info)
        self._line.offer(recipes, rules_for(config, recipes))

    def _stamp(self) -> tuple[int, int] | None:
        with suppress(OSError):
            stat = journal_path(self._path).stat()
            return stat.st_ino, stat.st_mtime_ns
        return None
