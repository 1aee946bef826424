"""Verdicts and alarm delay on simulated welds that training never saw.

python -m tests.benchmarks.simulated_welds [SEED] [WELDS]
"""

import itertools
import json
import statistics
import sys
from collections import Counter

from weldwatch.bundle.folder import load_named
from weldwatch.domain.verdicts import Verdict
from weldwatch.offline.welds import observe, welds_in
from weldwatch.pipeline.engines import engines_for
from weldwatch.simulator.cell import SimulatedCell
from weldwatch.simulator.script import SLOT_S, script_for
from weldwatch.station.recipe import recipe_of


def judge_welds(bundle, seed, welds):
    recipe, cell = recipe_of(bundle), SimulatedCell(seed)
    policy = recipe.judging.policy()
    with engines_for([recipe]) as engines:
        stills = itertools.takewhile(lambda still: still.offset_s < welds * SLOT_S, cell.stills())
        results = list(welds_in(recipe.judging, observe(recipe, engines, cell.info, stills)))
    assert [int(result.start // SLOT_S) for result in results] == list(range(welds))

    counts, delays = Counter(good=0, bad=0, good_not_ok=0, bad_called_ok=0, wrong_alarm=0), []
    for index, result in enumerate(results):
        script, ok = script_for(seed, index), result.verdict is Verdict.OK
        if script.truth is Verdict.OK:
            counts.update(good=1, good_not_ok=int(not ok))
            continue
        alarm_at = dict(result.alarms).get(script.alarm)
        counts.update(bad=1, bad_called_ok=int(ok), wrong_alarm=int(alarm_at is None))
        # A keyhole that never opens is a fault from the start cap on.
        plain = script.episodes[0].start if script.episodes else script.strike + policy.start_cap
        if alarm_at is not None:
            # Offline times are those of a frame's end, and the simulator draws it at its start.
            delays.append(1000 * (alarm_at - 1 / cell.info.fps - index * SLOT_S - plain))
    return dict(counts) | {
        "alarm_delay_ms": {"median": round(statistics.median(delays)), "worst": round(max(delays))},
        "reasons": dict(Counter(result.reason.word for result in results)),
    }


if __name__ == "__main__":
    seed, welds = (*map(int, sys.argv[1:]), *(2027, 200)[len(sys.argv) - 1 :])
    print(json.dumps(judge_welds(load_named("demo"), seed, welds)))
