"""Frames of videos as samples, without holding them in memory."""

import threading
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from weldwatch.datasets.listing import Listed
from weldwatch.datasets.samples import Sample
from weldwatch.domain.errors import DataError
from weldwatch.domain.frames import Image, Roi, Still
from weldwatch.imaging.arc_levels import ArcLevels, arc_levels_in, levels_of
from weldwatch.imaging.footage import Video
from weldwatch.imaging.prepare import check_roi


class Trace(NamedTuple):
    """A video's time and brightness, frame by frame."""

    video: Video
    times: NDArray[np.float64]
    levels: NDArray[np.float64]
    arc: ArcLevels | None
    """None if the video does not show both darkness and an arc."""

    def samples(self, labels: Sequence[str | None], group: str) -> list[Sample]:
        """Of the frames that have a label."""
        info = self.video.info
        return [
            Sample(
                f"{info.name} at {self.times[index]:.2f} s",
                label,
                group,
                partial(_reader.frame, self.video, index),
                seconds=1 / info.fps,
                bit_depth=info.bit_depth,
            )
            for index, label in enumerate(labels)
            if label
        ]


def trace_of(path: Path, roi: Roi | None) -> Trace:
    video = Video(path)
    info = video.info
    roi = roi or Roi(0, 0, info.width, info.height)
    check_roi(roi, info.width, info.height, info.name)
    return trace_in(video, roi)


def trace_in(video: Video, roi: Roi) -> Trace:
    times, levels = np.array(list(levels_of(video, roi))).reshape(-1, 2).T
    return Trace(video, times, levels, arc_levels_in(levels))


def check_spans(trace: Trace, spans: Sequence[Listed]) -> None:
    name = trace.video.info.name
    for one, other in combinations(spans, 2):
        if (at := max(one.span[0], other.span[0])) < min(one.span[1], other.span[1]):
            if one.label != other.label:
                raise DataError(f"{name} is both {one.label} and {other.label} at {at:g} s.", "Part the two spans.")
            if one.group != other.group:
                raise DataError(f"{name} is in two groups at {at:g} s.", "Part the two spans.")
    if (start := max(entry.span[0] for entry in spans)) > trace.times[-1]:
        raise DataError(
            f"{name} is {trace.times[-1] + 1 / trace.video.info.fps:.1f} s long, and a span starts at {start:g} s.",
            "Give times in seconds from the start of that video.",
        )


def labels_of(trace: Trace, spans: Sequence[Listed]) -> list[str | None]:
    """Dark frames get none. Nor do the arc's rise and fall, unless a span marks them as a fault or as good."""
    labels: list[str | None] = [None] * len(trace.times)
    for entry in spans:
        start, end = entry.span
        least = 0.0 if trace.arc is None else trace.arc.fade if entry.span == (0, np.inf) else trace.arc.on
        middles = trace.times + 0.5 / trace.video.info.fps
        for index in np.flatnonzero((middles >= start) & (middles < end) & (trace.levels >= least)):
            labels[index] = entry.label
    return labels


class _Reader(threading.local):
    """Keeps one video open, so that the next frame costs one decode."""

    video: Video | None = None
    position = 0
    stills: Iterator[Still]

    def frame(self, video: Video, index: int) -> Image:
        if video is not self.video or index < self.position:
            self.video, self.position, self.stills = video, 0, video.stills()
        for still in self.stills:
            self.position += 1
            if self.position > index:
                return still.load()
        raise DataError(f"{video.info.name} changed while it was being read.", "Wait until it is complete.")


_reader = _Reader()
