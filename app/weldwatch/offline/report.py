"""The report: one HTML file that needs nothing else."""

import base64
import math
import time
from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

import cv2
import jinja2
import numpy as np

from weldwatch.datasets.samples import Alignment, Dataset
from weldwatch.domain.frames import Image
from weldwatch.domain.ports import Engine
from weldwatch.imaging.heat import heat_of, overlay
from weldwatch.inference.select import Opened
from weldwatch.offline.assessment import Assessment
from weldwatch.offline.bounds import more_needed
from weldwatch.offline.reading import prepared_for
from weldwatch.pipeline.recipe import Recipe
from weldwatch.pipeline.scoring import score

MISTAKES = 12
SIDE = 192
TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("weldwatch.offline"), autoescape=True, undefined=jinja2.StrictUndefined
)


class Picture(NamedTuple):
    name: str
    label: str
    called: str
    score: float
    plain: str
    heat: str


def facts_of(recipe: Recipe, opened: Opened, found: Assessment) -> dict[str, Any]:
    """The report's figures. The latency is that of the network and the novelty check, back to back."""
    engine, model = opened
    times: list[float] = []
    while len(times) < 20 or sum(times) < 0.5:
        began = time.perf_counter()
        score(recipe.bundle, engine, recipe.bundle.reference_images[0])
        times.append(time.perf_counter() - began)
    latency = {f"p{share}": round(1000 * float(np.percentile(times, share)), 2) for share in (50, 99)}
    return found.summary() | {"engine": f"{model.engine} {model.precision}", "latency_ms": latency}


def report(
    recipe: Recipe, engine: Engine, data: Dataset, found: Assessment, facts: dict[str, Any], validation: bool
) -> str:
    """`validation` says that the scores are training's own."""
    called = found.scores.argmax(1)
    by_confidence = np.argsort(-found.scores.max(1), kind="stable")
    passed_as_good = np.array([label.alarm is None for label in found.labels])[called]
    # Faults that were called good come first, and no weld's mistake is shown twice.
    wrong: dict[tuple[str, int], int] = {}
    for index in sorted(by_confidence[(called != found.truth)[by_confidence]], key=lambda n: not passed_as_good[n]):
        wrong.setdefault((found.samples[index].group, found.truth[index]), index)
    right = by_confidence[(called == found.truth)[by_confidence]]
    typical = [own[len(own) // 2] for n in np.unique(found.truth) if len(own := right[found.truth[right] == n])]

    def pictures(indices: Sequence[int]) -> list[Picture]:
        made = {}
        for index in sorted(indices):
            sample, top = found.samples[index], int(called[index])
            image = prepared_for(recipe, sample.load(), sample.name)
            heat = overlay(image, heat_of(score(recipe.bundle, engine, image).cam, top), SIDE, SIDE)
            views = map(_data_url, (cv2.resize(image, (SIDE, SIDE)), heat))
            made[index] = Picture(sample.name, sample.label, found.labels[top].name, found.scores[index, top], *views)
        return [made[index] for index in indices]

    return TEMPLATES.get_template("report.html").render(
        facts,
        data=data,
        found=found,
        manifest=found.manifest,
        validation=validation,
        mistakes=pictures(list(wrong.values())[:MISTAKES]),
        typical=pictures(typical),
        more_needed=more_needed,
        points=_points,
        bands=_bands,
    )


def _data_url(image: Image) -> str:
    return "data:image/jpeg;base64," + base64.b64encode(cv2.imencode(".jpg", image)[1].tobytes()).decode()


def _points(xs: Sequence[float], ys: Sequence[float | None], x_top: float, y_top: float) -> str:
    """For a polyline on a plot of 100 by 100."""
    known = [(x, y) for x, y in zip(xs, ys, strict=True) if y is not None and math.isfinite(y)]
    return " ".join(
        f"{100 * x / x_top:.2f},{100 - 100 * min(1, max(0, y / y_top)):.1f}"
        for x, y in known[:: 1 + len(known) // 2000]
    )


def _bands(alignment: Alignment) -> list[tuple[str, float, float]]:
    """Each run of one label, with its start and width in hundredths of the video."""
    bands, start = [], 0.0
    for label, run in groupby(alignment.labels):
        width = 100 * len(list(run)) / len(alignment.labels)
        bands += [(label, start, width)] if label else []
        start += width
    return bands
