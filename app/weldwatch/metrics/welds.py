"""Counts of finished welds and of alarms."""

from collections.abc import Iterator, Sequence

from prometheus_client.core import Metric

from weldwatch.domain.signals import Outputs
from weldwatch.domain.verdicts import Alarm, Reason, Verdict
from weldwatch.metrics.families import Histogram, counter, histogram

COVERAGE_BUCKETS = (0.5, 0.9, 0.95, 0.99)


class Welds:
    def __init__(self, recipes: Sequence[int]) -> None:
        self._reasons = {(recipe, reason): 0 for recipe in recipes for reason in Reason}
        self._alarms = dict.fromkeys(Alarm, 0)
        self._coverage = Histogram(COVERAGE_BUCKETS)
        self._overruns = 0

    def add(self, outputs: Outputs) -> None:
        for alarm in outputs.raised:
            self._alarms[alarm] += 1
        if (weld := outputs.finished) is not None:
            self._reasons[weld.recipe, weld.reason] += 1
            self._coverage.add(weld.coverage)
            self._overruns += weld.overrun

    def collect(self) -> Iterator[Metric]:
        reasons, verdicts = self._reasons.copy(), dict.fromkeys(Verdict, 0)
        for (_, reason), count in reasons.items():
            verdicts[reason.verdict] += count
        yield counter("welds", "Finished welds.", {(one.word,): n for one, n in verdicts.items()}, "verdict")
        yield counter(
            "weld_reasons",
            "Finished welds, by recipe and reason.",
            {(str(recipe), reason.verdict.word, reason.word): n for (recipe, reason), n in reasons.items()},
            "recipe",
            "verdict",
            "reason",
        )
        yield counter("alarms", "Alarms raised.", {(one.value,): n for one, n in self._alarms.items()}, "alarm")
        yield counter("overruns", "Welds that began before the last result was acknowledged.", {(): self._overruns})
        yield histogram(
            "weld_coverage_ratio", "The share of a weld's steady phase that was seen.", {(): self._coverage}
        )
