"""Penetration labels from the light that an open keyhole lets through the plate."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from weldwatch.datasets.samples import Alignment, Sample
from weldwatch.datasets.videos import Trace, trace_of
from weldwatch.domain.errors import DataError
from weldwatch.domain.frames import Roi
from weldwatch.imaging.files import VIDEO_SUFFIXES, files_in

Signal = NDArray[np.float64]

BANDS = (("incomplete_penetration", -np.inf, 0.5), ("penetrated", 0.7, 1.4), ("burn_through", 1.8, np.inf))
"""In shares of an open keyhole's usual light. A frame between two bands is left out."""
LEAST_LIGHT = 0.002
"""Of full scale, over the whole back image: less than this is no keyhole."""
SURE, LEAST_FRAMES = 6.5, 15
"""The standard errors that the flicker's correlation must reach to fix an offset, and on how many frames."""
BY_FLICKER = "found by the arc's flicker"
BY_END = "found by the arc's end, which holds only if the keyhole was open until then"
LEFT_OUT = "not sure, so this weld is left out"


def label_from_back(
    top: Path, back: Path, roi: Roi | None, offset_s: float | None
) -> tuple[list[Sample], list[Trace], list[Alignment]]:
    """`top` and `back` are two videos, or two folders of videos that are paired by name."""
    pairs = [(trace_of(above, roi), trace_of(below, None)) for above, below in _pairs(top, back)]
    for above, _ in pairs:
        if above.arc is None:
            raise DataError(
                f"{above.video.info.name} does not show the arc strike or stop.", "Record from before the weld."
            )
    # Over all welds, because in some the keyhole never opens.
    lights = [_light(below) for _, below in pairs]
    pooled = np.concatenate(lights)
    if (bright := np.quantile(pooled, 0.9)) < LEAST_LIGHT:
        raise DataError(f"{back} shows next to no light of an open keyhole.", "Check the back camera's exposure.")
    usual = float(np.median(pooled[pooled > bright / 3]))
    lights = [light / usual for light in lights]

    offsets = [
        (offset_s, "as given") if offset_s is not None else find_offset(above, below.times, light)
        for (above, below), light in zip(pairs, lights, strict=True)
    ]
    flickers = any(method == BY_FLICKER for _, method in offsets)
    samples, alignments = [], []
    for (above, below), light, (offset, method) in zip(pairs, lights, offsets, strict=True):
        assert above.arc is not None
        keyhole = np.interp(above.times + offset, below.times, light, left=np.nan, right=np.nan)
        if flickers and method == BY_END:
            # The other welds show that flicker can be matched. This keyhole was open too briefly to end with the arc.
            keyhole, method = keyhole * np.nan, LEFT_OUT
        steady = above.levels >= above.arc.fade
        # The keyhole's light rises and falls with the arc's.
        strength = above.levels / np.median(above.levels[steady])
        labels = [
            next((name for name, low, high in BANDS if low <= share <= high), None) if lit else None
            for share, lit in zip(keyhole / np.clip(strength, 0.5, 1), steady, strict=True)
        ]
        info = above.video.info
        samples += above.samples(labels, info.name)
        alignments.append(Alignment(info.name, offset, method, info.fps, strength.tolist(), keyhole.tolist(), labels))
    return samples, [above for above, _ in pairs], alignments


def find_offset(top: Trace, times: Signal, light: Signal) -> tuple[float, str]:
    """The keyhole opens some time after the arc strikes, so lining up the two starts would be wrong."""
    assert top.arc is not None
    period = 1 / top.video.info.fps
    arc = np.interp(np.arange(0, top.times[-1] + period / 2, period), top.times, top.levels)
    keyhole = np.interp(np.arange(0, times[-1] + period / 2, period), times, light)
    lags = np.arange(1 - len(arc), len(keyhole))

    def along(back: NDArray[Any], above: NDArray[Any]) -> Signal:
        return np.correlate(back.astype(float), above.astype(float), "full")

    lit, shining = arc >= top.arc.on, keyhole > 0.3
    # A keyhole cannot shine while the arc is seen to be out.
    possible = along(shining, ~lit) <= 0.02 * shining.sum() + 3
    above, below = _flicker(arc, arc >= top.arc.fade), _flicker(keyhole, keyhole > 0.6)
    frames = along(below != 0, above != 0)
    likeness = along(below, above) / np.sqrt(along(below**2, above != 0) * along(below != 0, above**2) + 1e-12)
    sureness = np.arctanh(np.clip(likeness, -0.99, 0.99)) * np.sqrt(frames) * (frames >= LEAST_FRAMES)
    best = np.argmax(np.where(possible, sureness, -np.inf))
    if possible[best] and sureness[best] >= SURE:
        return float(lags[best] * period), BY_FLICKER
    if not shining.any():
        # Every frame is unpenetrated whatever the offset, so long as the back video covers the weld.
        return float(lags[np.argmax(along(np.ones_like(keyhole), lit))] * period), "of no account: it never opens"
    lag = np.flatnonzero(shining)[-1] - np.flatnonzero(arc >= top.arc.fade)[-1]
    if shining[-1] or lit[-1] or not possible[lag - lags[0]]:
        raise DataError(
            f"The time offset of the back video of {top.video.info.name} cannot be told.",
            "Check that both show the same weld to its end, or give --back-offset.",
        )
    return float(lag * period), BY_END


def _flicker(levels: Signal, lit: NDArray[np.bool_]) -> Signal:
    """How much brighter each lit frame is than its neighbours. Edges are left out, so that no one of them decides."""
    around = sliding_window_view(np.log(np.pad(levels, 1, "edge").clip(1e-6)), 3)
    change = np.round(2 * around[:, 1] - around[:, 0] - around[:, 2], 9)
    usual = np.median(np.abs(change[lit])) if lit.any() else 0
    return np.where(lit & (np.abs(change) <= 4 * usual), change, 0)


def _light(back: Trace) -> Signal:
    light: Signal = back.levels - np.quantile(back.levels, 0.02)
    return light


def _pairs(top: Path, back: Path) -> Sequence[tuple[Path, Path]]:
    if not top.is_dir() and not back.is_dir():
        return [(top, back)]
    above, below = (
        {file.relative_to(folder).with_suffix(""): file for file in files_in(folder, VIDEO_SUFFIXES, recursive=True)}
        for folder in (top, back)
    )
    if (alone := sorted(above.keys() ^ below.keys())) or not above:
        cause = f"{(above | below)[alone[0]]} has no video of the other side." if alone else f"{top} holds no videos."
        raise DataError(cause, "Give each weld's two videos the same name, in the two folders.")
    return [(above[name], below[name]) for name in above]
