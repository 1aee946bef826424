"""A weld's scores along its length."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from weldwatch.domain.observer import Insight
from weldwatch.domain.signals import Observation

POINT = np.dtype(
    [("t", "<f4"), ("level", "<f2"), ("penetration", "<f2"), ("defect", "<f2"), ("novelty", "<f2"), ("flaw", "u1")]
)
"""As stored. `t` is the frame's end in seconds from the weld's start; `flaw` is a reason's code, or 0."""

Trace = NDArray[np.void]
Point = tuple[float, float, float, float, float, int]


def point_of(frame: Observation, insight: Insight) -> Point:
    """The scores of a dark frame mean nothing, and are not kept."""
    if not insight.lit:
        return frame.end, frame.level, 0.0, 0.0, 0.0, 0
    return frame.end, frame.level, frame.penetration, frame.defect, min(insight.novelty, 999.0), frame.flaw or 0


def trace_of(points: Sequence[Point], start: float) -> Trace:
    return np.array([(t - start, *rest) for t, *rest in points], POINT)


def thinned(trace: Trace, most: int) -> Trace:
    """Each point is the worst of its stretch of time, so that no peak is lost."""
    if len(trace) <= most:
        return trace
    firsts = np.unique(np.searchsorted(trace["t"], np.linspace(trace["t"][0], trace["t"][-1], most, endpoint=False)))
    thin = np.empty(len(firsts), POINT)
    for name in POINT.fields or ():
        thin[name] = np.maximum.reduceat(trace[name], firsts)
    return thin


def columns_of(trace: Trace) -> dict[str, list[float | None]]:
    """For JSON, which has no NaN."""
    columns = {name: trace[name].astype(float).round(3).tolist() for name in POINT.fields or ()}
    return {name: [value if value == value else None for value in values] for name, values in columns.items()}


def doubt_of(trace: Trace, since: float, until: float) -> float:
    """How much a label would teach: 0 to 1 by how torn the network was in this span, and over 1 if it was novel."""
    steady = trace[(trace["t"] >= since) & (trace["t"] <= until)]
    if not len(steady := steady if len(steady) else trace):
        return 0.0
    if (novel := float(np.mean(steady["novelty"] > 1))) > 0.05:
        return 1 + novel
    fault = np.nan_to_num(steady["penetration"] + steady["defect"]).astype(float)
    return float(np.sort(1 - np.abs(2 * fault - 1))[-max(5, len(fault) // 10) :].mean())
