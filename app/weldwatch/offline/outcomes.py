"""What the line would make of labelled welds, by its own decision function."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from weldwatch.config.judging import Alarms, AlarmSettings, Judging, WeldSettings
from weldwatch.datasets.samples import Sample
from weldwatch.domain.signals import Observation
from weldwatch.domain.verdicts import Alarm, Verdict
from weldwatch.offline.welds import welds_in
from weldwatch.pipeline.opinions import Opinion

PERIOD = 1 / 30
ESCAPE_COST = 10
"""In false rejects."""
THRESHOLDS = (0.4, 0.6, 0.3, 0.7, 0.2, 0.1)
"""Nearest to one half first, because a later one must do better to be taken."""
RAISING_WELDS = 30
"""With fewer faulty welds than this, no escape among them is too little reason to raise a threshold."""
MOST_REJECTED = 0.2
"""No threshold is lowered so far that more of the good welds are lost: rejecting all of them has no escapes."""
_PERFECT = {None: Opinion(0, 0), Alarm.PENETRATION: Opinion(1, 0), Alarm.DEFECT: Opinion(0, 1)}


class Outcomes(NamedTuple):
    """Welds, by their groups. One with both good and faulty stills is in both counts."""

    faulty: set[str]
    escapes: set[str]
    good: set[str]
    false_rejects: set[str]

    @property
    def cost(self) -> int:
        return ESCAPE_COST * len(self.escapes) + len(self.false_rejects)


class Staging:
    """Plays samples as welds. Footage plays as it is; a weld's stills of one class are looped into a weld."""

    def __init__(self, samples: Sequence[Sample], alarms: Sequence[Alarm | None], judging: Judging) -> None:
        """`alarms` holds what each sample's label should raise."""
        # The arc is staged too, so nothing but the scores may decide.
        weld = WeldSettings(end="fade", time_ms=0, min_ms=0, min_end_ms=0)
        self.judging = judging.overridden_by(Judging(weld=weld))
        self._lasting = judging.weld.start_cap_ms / 1000 + 1 + 4 * judging.alarms.defect.debounce_ms / 1000
        runs: dict[tuple[str, str], list[int]] = defaultdict(list)
        for index, sample in enumerate(samples):
            runs[sample.group, "" if sample.seconds else sample.label].append(index)
        self._samples, perfect = samples, [_PERFECT[alarm] for alarm in alarms]
        # A run's truth is the verdict that its labels would get, so a weld's unpenetrated start is no fault.
        self._runs = [(run, self._is_ok(run, perfect, self.judging)) for run in runs.values()]

    def outcomes(self, opinions: Sequence[Opinion], alarms: Alarms | None = None) -> Outcomes:
        judging = self.judging if alarms is None else self.judging.overridden_by(Judging(alarms=alarms))
        found = Outcomes(set(), set(), set(), set())
        for run, good in self._runs:
            every, wrong = found[2:] if good else found[:2]
            every.add(group := self._samples[run[0]].group)
            if self._is_ok(run, opinions, judging) != good:
                wrong.add(group)
        return found

    def best_thresholds(self, opinions: Sequence[Opinion], alarms: Sequence[Alarm]) -> Alarms:
        """Each alarm's in turn. None is raised at the price of an escape."""
        best: dict[str, AlarmSettings] = {}
        least = self.outcomes(opinions)
        bearable = max(len(least.false_rejects), MOST_REJECTED * len(least.good))
        for alarm in alarms:
            for threshold in (one for one in THRESHOLDS if one < 0.5 or len(least.faulty) >= RAISING_WELDS):
                tried = best | {alarm.value: AlarmSettings(threshold=threshold)}
                found = self.outcomes(opinions, Alarms(**tried)) if least.cost else least
                allowed = len(found.escapes) <= len(least.escapes) and len(found.false_rejects) <= bearable
                if allowed and found.cost < least.cost:
                    best, least = tried, found
        return Alarms(**best)

    def _is_ok(self, run: list[int], opinions: Sequence[Opinion], judging: Judging) -> bool:
        if self._samples[run[0]].seconds:
            frames = [(opinions[index], self._samples[index].seconds or PERIOD) for index in run]
        else:
            looped = islice(cycle(run), max(len(run), round(self._lasting / PERIOD)))
            frames = [(opinions[index], PERIOD) for index in looped]
        (result,) = welds_in(judging, _observations(frames, judging.arc.out_ms / 1000 + 0.5))
        return result.verdict is Verdict.OK


def _observations(frames: list[tuple[Opinion, float]], dark_s: float) -> Iterator[Observation]:
    dark = [(_PERFECT[None], PERIOD)] * round(dark_s / PERIOD)
    # A good second after the last frame, so that a short span of good footage is a whole weld.
    lit = frames + [(_PERFECT[None], PERIOD)] * 30
    now = 0.0
    for level, part in ((0.0, dark), (1.0, lit), (0.0, dark)):
        for opinion, seconds in part:
            yield Observation(now, now := now + seconds, level, opinion.penetration, opinion.defect, opinion.flaw)
