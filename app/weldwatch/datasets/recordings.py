"""A cell's own clips, with the labels that were given in the page."""

import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from weldwatch.config.judging import ArcSettings, Judging, WeldSettings
from weldwatch.config.load import load_config, recipe_number
from weldwatch.config.source import Source
from weldwatch.datasets.classes import fold
from weldwatch.datasets.samples import Dataset, Sample
from weldwatch.datasets.videos import Trace, trace_in
from weldwatch.domain.errors import DataError
from weldwatch.domain.frames import Image, Roi
from weldwatch.imaging.arc_levels import of_the_dimmer
from weldwatch.imaging.prepare import check_roi, crop
from weldwatch.pipeline.recipe import Recipe
from weldwatch.records import welds
from weldwatch.records.clip_footage import ClipVideo
from weldwatch.records.clips import Clip, Clips
from weldwatch.records.database import opened
from weldwatch.records.labels import labels_of
from weldwatch.station.recipe import recipe_from

LEAST_FADE_S = 0.25


def is_cell(data: Path) -> bool:
    if data.is_dir():
        names = {path.name.lower() for path in data.iterdir()}
        return "config.yaml" in names and "labels.csv" not in names and bool(names & {"calibration", "records"})
    return data.suffix.lower() in (".yaml", ".yml")


def read_recordings(cell: Path, roi: Roi | None, named: str | None) -> Dataset:
    """Each weld is a group. All frames come at the size of the newest, with the pool at the recipe's present ROI."""
    source = Source(cell)
    config = load_config(source)
    recipe = recipe_from(config, source, recipe_number(config, source, named))
    with opened(config.records.folder) as database:
        labelled = "weld IN (SELECT weld FROM labels JOIN welds ON weld = welds.id WHERE recipe = ?)"
        clips = list(Clips(config.records.folder).where(database, labelled, recipe.number))
        if not clips:
            raise DataError(
                f"No clip of recipe {recipe.number} in {config.records.folder} has a label.",
                "Label some in the page, under Review.",
            )
        frame = clips[-1].facts.frame
        roi = roi or recipe.roi_in(*frame, "the recordings")
        check_roi(roi, *frame, "the recordings")
        # A clip of the line shows its ROI and no more. One that was only moved, with the camera, is the same view.
        others = [clip for clip in clips if clip.facts.roi and clip.facts.roi[2:] != roi[2:]]
        clips = [clip for clip in clips if clip not in others]
        found = [_samples(database, clip, recipe, frame, roi) for clip in clips]
        simulated = any(record["simulated"] for clip in clips if (record := welds.read(database, clip.weld)))
    spelling: dict[str, str] = {}
    samples = [one._replace(label=spelling.setdefault(fold(one.label), one.label)) for own, _ in found for one in own]
    if not samples:
        raise DataError(
            "The labels cover no frame of a steady arc, at this ROI.", "Mark spans of the welds in the page."
        )
    arc = recipe.judging.arc
    if levels := of_the_dimmer(trace.arc for _, trace in found):
        arc = ArcSettings(on_level=levels.on, fade_level=levels.fade)
    # Where welds end by fading, an arc that stops dead is no proper end. A few that did, or were cut off, say nothing.
    fades = [fade for _, trace in found if (fade := _fade_s(trace, arc)) >= LEAST_FADE_S]
    min_end_ms = min(500, round(400 * min(fades))) if 2 * len(fades) >= len(found) else 0
    judging = Judging(arc=arc, weld=WeldSettings(min_end_ms=min_end_ms))
    notes = [
        f"Weld {clip.weld} is left out: its labels cover no frame of a steady arc."
        for clip, (own, _) in zip(clips, found, strict=True)
        if not own
    ]
    notes += [f"Weld {clip.weld} is left out: its clip shows a ROI of another size." for clip in others]
    if not min_end_ms:
        notes.append("Most of these welds do not end by fading, so an arc that stops dead can be OK.")
    return Dataset(source.path.parent.resolve().name, samples, simulated, roi, judging, tuple(notes))


def _samples(
    database: sqlite3.Connection, clip: Clip, recipe: Recipe, frame: tuple[int, int], roi: Roi
) -> tuple[list[Sample], Trace]:
    facts, video, record = clip.facts, ClipVideo(clip), welds.read(database, clip.weld)
    assert record is not None
    if facts.roi is None and facts.frame != frame:
        raise DataError(f"Weld {clip.weld} was recorded at another frame size than the newest.", "Remove its labels.")
    pool = roi if facts.roi is None else Roi(0, 0, video.info.width, video.info.height)
    _, times, levels, _ = trace = trace_in(video, pool)
    middles = times + facts.start_s + 0.5 / facts.fps
    lit = levels >= (trace.arc.on if trace.arc else recipe.judging.arc.on_level)

    labels = np.full(len(times), None)
    # A span overrules what is said of the whole weld, and a later label an earlier one.
    for label in sorted(labels_of(database, clip.weld), key=lambda label: label["start_s"] is not None):
        start, end = (label["start_s"], label["end_s"]) if label["start_s"] is not None else _steady(record, recipe)
        labels[(middles >= start) & (middles < end) & lit] = label["label"]
    samples = trace.samples(labels.tolist(), f"weld {clip.weld} of {record['started'].replace(':', '')}")
    if facts.roi is not None:
        samples = [one._replace(load=partial(_in_frame, one.load, frame, roi)) for one in samples]
    return samples, trace


def _fade_s(trace: Trace, arc: ArcSettings) -> float:
    lit, strong = (trace.times[trace.levels >= level].max(initial=0) for level in (arc.on_level, arc.fade_level))
    return float(lit - strong)


def _steady(record: dict[str, Any], recipe: Recipe) -> tuple[float, float]:
    """What is said of a whole weld is not said of its unpenetrated start, nor of its crater."""
    phases = record["phases"]
    start = phases["penetration_from_s"] or (phases["struck_s"] or 0) + recipe.judging.weld.start_cap_ms / 1000
    return start, phases["steady_until_s"] or record["duration_s"]


def _in_frame(load: Callable[[], Image], frame: tuple[int, int], roi: Roi) -> Image:
    pool = load()
    image = np.zeros(frame[::-1], pool.dtype)
    crop(image, roi)[:] = cv2.resize(pool, (roi.width, roi.height))
    return image
