"""From class scores to a score for each alarm."""

from collections.abc import Iterable
from typing import NamedTuple

from weldwatch.bundle.manifest import Manifest
from weldwatch.config.judging import Judging
from weldwatch.domain.verdicts import Alarm, Reason


class Opinion(NamedTuple):
    """What one bundle, or two together, make of a frame."""

    penetration: float
    defect: float
    flaw: Reason | None = None
    departs: bool = False
    """The defect is no more than a likeness to good frames that is lacking."""


def opinion_of(manifest: Manifest, by_class: Iterable[float], flaw: Reason | None, judging: Judging) -> Opinion:
    by_alarm = dict.fromkeys((None, *Alarm), 0.0)
    for label, value in zip(manifest.labels, by_class, strict=True):
        by_alarm[label.alarm] += value
    if not manifest.good_only or flaw is Reason.BAD_SCORES:
        return Opinion(by_alarm[Alarm.PENETRATION], by_alarm[Alarm.DEFECT], flaw)
    defect = 1.0 if flaw else by_alarm[Alarm.DEFECT]
    return Opinion(0.0, defect, departs=defect >= judging.alarms.defect.threshold)


def jointly(opinions: list[Opinion], judging: Judging) -> Opinion:
    """A frame is good only if both say so. A fault that one knows is often novel to the other, and still alarms."""
    if len(opinions) == 1:
        return opinions[0]
    if not (sure := [opinion for opinion in opinions if opinion.flaw is None]) or any(
        opinion.flaw is Reason.BAD_SCORES for opinion in opinions
    ):
        return min(opinions, key=lambda opinion: opinion.flaw is not Reason.BAD_SCORES)
    penetration, defect = max(one.penetration for one in sure), max(one.defect for one in sure)
    bad = penetration >= judging.alarms.penetration.threshold or defect >= judging.alarms.defect.threshold
    flaw = None if bad or len(sure) == len(opinions) else Reason.NOVEL
    return Opinion(penetration, defect, flaw, any(opinion.departs for opinion in sure))
