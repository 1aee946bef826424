"""Finds and judges the welds in footage, with the line's own decision function."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from weldwatch.config.judging import ArcSettings, Judging
from weldwatch.decision.policy import Rules
from weldwatch.decision.step import begin, step
from weldwatch.domain.frames import CameraInfo, Frame, Still
from weldwatch.domain.ports import Footage
from weldwatch.domain.signals import Committed, Observation, Stop
from weldwatch.domain.verdicts import WeldResult
from weldwatch.imaging.arc_levels import arc_levels_in, levels_of
from weldwatch.imaging.prepare import crop
from weldwatch.pipeline.engines import Engines
from weldwatch.pipeline.recipe import Recipe
from weldwatch.pipeline.scoring import Scorer


def observe(recipe: Recipe, engines: Engines, info: CameraInfo, stills: Iterable[Still]) -> Iterator[Observation]:
    """Times count from the start of the first frame."""
    roi, scorer = recipe.roi_in(info.width, info.height, info.name), Scorer([recipe], engines)
    for still in stills:
        yield scorer.observe(
            Frame(still.id, still.offset_s + 1 / info.fps, crop(still.load(), roi)), info, recipe.number
        )


def welds_in(judging: Judging, observations: Iterable[Observation]) -> Iterator[WeldResult]:
    """Footage holds no PLC signals, so the arc marks each weld, and its fading stands in for DOWNSLOPE."""
    policy = judging.policy()
    rules = Rules({1: replace(policy, end_source="fade") if policy.end_source == "downslope" else policy})
    state, now = begin(rules), 0.0
    for observation in observations:
        now = observation.end
        state, outputs = step(rules, state, now, observation._replace(recipe=1))
        if outputs.finished:
            state, _ = step(rules, state, now, Committed(outputs.finished))
            yield outputs.finished
    if cut_short := step(rules, state, now, Stop())[1].finished:
        yield cut_short


def levels_in(recipe: Recipe, footage: Footage) -> list[float]:
    info = footage.info
    return [level for _, level in levels_of(footage, recipe.roi_in(info.width, info.height, info.name))]


def with_levels_from(frame_levels: Sequence[float], judging: Judging) -> Judging:
    """Arc levels estimated from footage that holds both darkness and an arc. Otherwise they stay as they are."""
    if (arc := arc_levels_in(frame_levels)) is None:
        return judging
    return judging.overridden_by(Judging(arc=ArcSettings(on_level=arc.on, fade_level=arc.fade)))
