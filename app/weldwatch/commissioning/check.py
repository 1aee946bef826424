"""`weldwatch check`: is this cell fit to run?"""

import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from weldwatch.bundle.folder import Bundle
from weldwatch.commissioning.probe import Probe
from weldwatch.config.load import load_config
from weldwatch.config.schema import EngineSettings
from weldwatch.config.source import Source
from weldwatch.domain.errors import CameraError, ConfigError, EndOfFootage, EngineError, WeldwatchError
from weldwatch.domain.frames import CameraInfo, Frame
from weldwatch.domain.ports import Link
from weldwatch.domain.signals import Signals
from weldwatch.imaging.prepare import crop
from weldwatch.inference.select import Opened, open_engine
from weldwatch.pipeline.engines import engines_for
from weldwatch.pipeline.recipe import Recipe
from weldwatch.pipeline.scoring import Scorer
from weldwatch.records.clips import LEAST_FREE_BYTES
from weldwatch.records.database import opened
from weldwatch.station.cameras import make_camera
from weldwatch.station.door import open_door
from weldwatch.station.links import make_links
from weldwatch.station.recipe import check_taught_for, recipes_from

WATCH_S = 2.0
MOST_LOST = 0.05
MOST_BUSY = 0.8


class Finding(NamedTuple):
    check: str
    ok: bool
    detail: str


def check(source: Source) -> Iterator[Finding]:
    """Goes on after a failure, to whatever does not depend on it. No output is ever driven high."""
    cell = _Checks(source)
    yield (config := _attempt("config", cell.read_config))
    if not config.ok:
        return
    yield _attempt("bundles", cell.read_bundles)
    try:
        yield _attempt("camera", cell.watch_camera)
        for link in cell.links:
            yield _attempt("PLC link", partial(_link, link))
    finally:
        cell.close()
    if cell.config.http.enabled:
        yield _attempt("metrics", cell.open_port)
    for recipe in cell.recipes.values():
        times: list[float] = []
        yield _attempt(f"engine, recipe {recipe.number}", partial(cell.run_engine, recipe, times))
        if times:
            yield _attempt(f"headroom, recipe {recipe.number}", partial(cell.headroom, times))
    yield _attempt("disk", partial(_disk, cell.config.records.folder))


def _attempt(name: str, action: Callable[[], str]) -> Finding:
    try:
        return Finding(name, True, action())
    except WeldwatchError as error:
        return Finding(name, False, str(error))


class _Checks:
    """Each method returns what it found, or raises what is wrong."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.recipes: dict[int, Recipe] = {}
        self.links: list[Link] = []
        self.close: Callable[[], None] = lambda: None
        self._info: CameraInfo | None = None

    def read_config(self) -> str:
        self.config = load_config(self._source)
        return f"{self._source.path}, inputs: {', '.join(self.config.plc.inputs()) or 'none'}"

    def read_bundles(self) -> str:
        self.recipes = recipes_from(self.config, self._source)
        for recipe in self.recipes.values():
            for bundle in recipe.bundles:
                check_taught_for(self.config, bundle)
        return ", ".join(
            f"{number}: {' and '.join(bundle.folder.name for bundle in recipe.bundles)}"
            for number, recipe in self.recipes.items()
        )

    def watch_camera(self) -> str:
        camera = make_camera(self.config.camera)
        self.links, self.close = make_links(self.config, camera), camera.close
        info = camera.open()
        for recipe in self.recipes.values():
            recipe.roi_in(info.width, info.height, info.name)
            camera.adjust(recipe.exposure)
        self._info = info

        frames, began = [], time.monotonic()
        with suppress(EndOfFootage):
            while time.monotonic() - began < WATCH_S:
                if (frame := camera.read(0.25)) is not None:
                    frames.append((frame.id, frame.captured))
        remedy = "Check its trigger mode, exposure time and cable; on GigE, the MTU and the inter-packet delay."
        if len(frames) < 2:
            raise CameraError(f"{info.name} sends no sound frames.", remedy)
        (first, began), (last, ended) = frames[0], frames[-1]
        lost, fps = last - first + 1 - len(frames), (len(frames) - 1) / (ended - began)
        if lost > MOST_LOST * len(frames) or fps < (1 - 2 * MOST_LOST) * info.fps:
            raise CameraError(f"{info.name} gives {fps:.1f} of its {info.fps:.1f} fps, and lost {lost} frames.", remedy)
        return f"{info.name}, {info.width}x{info.height}, {info.bit_depth} bits, {fps:.1f} fps, {lost} lost"

    def open_port(self) -> str:
        open_door(self.config.http).close()
        return f"port {self.config.http.port} is free"

    def run_engine(self, recipe: Recipe, times: list[float]) -> str:
        """Fills `times` with how long each frame of this camera's size takes, if there is a camera."""
        names = []

        def open_named(bundle: Bundle, settings: EngineSettings) -> Opened:
            opened = open_engine(bundle, settings)
            names.append(f"{opened.model.engine} {opened.model.precision}")
            return opened

        with engines_for([recipe], open_named) as engines:
            if (info := self._info) is not None:
                scorer, roi = Scorer([recipe], engines), recipe.roi_in(info.width, info.height, info.name)
                dtype, rng = np.uint8 if info.bit_depth == 8 else np.uint16, np.random.default_rng(0)
                images = rng.integers(0, 1 << info.bit_depth, (2, info.height, info.width), dtype)
                while len(times) < 10 or sum(times) < 0.5:
                    began = time.monotonic()
                    scorer.observe(Frame(len(times), began, crop(images[len(times) % 2], roi)), info, recipe.number)
                    times.append(time.monotonic() - began)
        return f"{' and '.join(names)} passed the self-test"

    def headroom(self, times: list[float]) -> str:
        assert self._info is not None
        taken, period = float(np.quantile(times, 0.9)), 1 / self._info.fps
        found = f"a frame takes {1000 * taken:.1f} ms of the {1000 * period:.1f} ms between frames"
        if taken > MOST_BUSY * period:
            raise EngineError(
                f"Frames will be dropped: {found}.", "Lower `camera.fps`, or use pcscnet-slim, a GPU or a faster PC."
            )
        return found


def _link(link: Link) -> str:
    probe = Probe([link])
    with probe.connected():
        probe.hold(Signals(), 0.3)
    return f"{link.name} works"


def _disk(folder: Path) -> str:
    try:
        with opened(folder, create=True), tempfile.TemporaryFile(dir=folder) as file:
            file.write(b"weldwatch")
    except OSError as error:
        raise ConfigError(f"Cannot write to {folder}: {error.strerror}.", "Let this user write there.") from error
    free = shutil.disk_usage(folder).free
    if free < LEAST_FREE_BYTES:
        raise ConfigError(f"Only {free / 1e6:.0f} MB are free in {folder}.", "Free at least 500 MB.")
    return f"{free / 1e9:.1f} GB free"
