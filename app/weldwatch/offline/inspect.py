"""`weldwatch inspect`: images, folders and videos."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from itertools import count, groupby
from pathlib import Path
from typing import Any

from weldwatch.bundle.folder import Bundle
from weldwatch.domain.errors import DataError, WeldwatchError
from weldwatch.domain.frames import Image
from weldwatch.domain.verdicts import Alarm, Reason
from weldwatch.imaging.files import IMAGE_SUFFIXES, VIDEO_SUFFIXES, files_in, is_video, read_image, write_png
from weldwatch.imaging.heat import heat_of, overlay
from weldwatch.imaging.prepare import crop, prepare, stretch
from weldwatch.offline.reading import prepared_for, read_ahead
from weldwatch.offline.welds import levels_in, observe, welds_in, with_levels_from
from weldwatch.pipeline.engines import Engines, engines_for
from weldwatch.pipeline.recipe import Recipe
from weldwatch.pipeline.scoring import score

Finding = dict[str, Any]


def inspect(
    recipe: Recipe, paths: Sequence[str], estimate_levels: bool, heat_maps: Path | None = None
) -> Iterator[Finding | WeldwatchError]:
    """A finding for each image and each weld. A bad file gives its error, and the others are still judged."""
    files = [file for path in paths for file in _expand(path)]
    with engines_for([recipe]) as engines:
        inspector = _Inspector(recipe, engines, heat_maps)
        for videos, run in groupby(files, lambda file: is_video(Path(file))):
            if videos:
                jobs = (partial(inspector.video, file, estimate_levels) for file in run)
            else:
                reading = read_ahead(lambda file: prepared_for(recipe, read_image(Path(file)), file), run)
                jobs = (partial(inspector.image, *read) for read in reading)
            for job in jobs:
                try:
                    yield from job()
                except WeldwatchError as error:
                    yield error


def _expand(path: str) -> list[str]:
    given = Path(path)
    if not given.exists():
        raise DataError(f"There is no file or folder {path}.", "Check the path.")
    if not given.is_dir():
        return [path]
    found = files_in(given, IMAGE_SUFFIXES | VIDEO_SUFFIXES, recursive=True)
    if not found:
        raise DataError(f"{path} holds no images or videos.", "Name a folder that does.")
    # Joined as text, because Path would tidy away a "./" that the user gave.
    return [os.path.join(path, file.relative_to(given)) for file in found]  # noqa: PTH118


class _Inspector:
    def __init__(self, recipe: Recipe, engines: Engines, heat_maps: Path | None) -> None:
        self._recipe, self._engines, self._heat_maps = recipe, engines, heat_maps

    def image(self, file: str, prepared: Future[Image]) -> list[Finding]:
        bundle = self._recipe.bundle
        scores = score(bundle, self._engines[bundle.folder], prepared.result())
        if scores.flaw is Reason.BAD_SCORES:
            raise DataError(f"The network gave no valid score for {file}.", "Set `engine.precision: fp32`.")
        by_name = dict(zip((label.name for label in bundle.manifest.labels), scores.by_class, strict=True))
        finding = {
            "path": file,
            "label": max(by_name, key=by_name.__getitem__),
            "scores": {name: round(value, 6) for name, value in by_name.items()},
            "novel": scores.flaw is not None,
            "novelty": round(scores.novelty, 3),
        }
        if self._heat_maps:
            finding["heat_map"] = self._heat_map(bundle, read_image(Path(file)), file, "")
        return [finding]

    def video(self, file: str, estimate_levels: bool) -> list[Finding]:
        from weldwatch.imaging.footage import Video  # FFmpeg is slow to load, and images do without it.

        recipe, video = self._recipe, Video(Path(file))
        if estimate_levels:
            recipe = replace(recipe, judging=with_levels_from(levels_in(recipe, video), recipe.judging))
        findings, stills = [], video.stills()
        for weld in welds_in(recipe.judging, observe(recipe, self._engines, video.info, video.stills())):
            finding: Finding = {
                "path": file,
                "start_s": round(weld.start, 3),
                "end_s": round(weld.end, 3),
                "verdict": weld.verdict.word,
                "reason": weld.reason.word,
                "coverage": round(weld.coverage, 3),
                "alarms": {alarm.value: round(at, 3) for alarm, at in weld.alarms},
            }
            for alarm, at in weld.alarms if self._heat_maps else ():
                # An alarm's time is that of its frame's end.
                if still := next((still for still in stills if still.offset_s + 1.5 / video.info.fps >= at), None):
                    bundle = recipe.bundles[-1 if alarm is Alarm.DEFECT else 0]
                    written = self._heat_map(bundle, still.load(), file, f"-{at:.2f}s-{alarm}")
                    finding.setdefault("heat_maps", {})[alarm.value] = written
            findings.append(finding)
        return findings

    def _heat_map(self, bundle: Bundle, image: Image, file: str, detail: str) -> str:
        """Writes the ROI with the top class's heat over it, under a name that no file has yet."""
        assert self._heat_maps is not None
        pool = crop(image, self._recipe.roi_in(image.shape[1], image.shape[0], file))
        scores = score(bundle, self._engines[bundle.folder], prepare(pool, bundle.manifest.preprocessing.size))
        heat = heat_of(scores.cam, scores.by_class.index(max(scores.by_class)))
        self._heat_maps.mkdir(parents=True, exist_ok=True)
        names = (f"{Path(file).stem}{detail}-heat{f'-{n}' * (n > 1)}.png" for n in count(1))
        path = next(path for name in names if not (path := self._heat_maps / name).exists())
        write_png(path, overlay(stretch(pool), heat, *pool.shape[::-1]))
        return str(path)
