"""SIGKILL at random moments: is every result that the PLC read in the records, once, and does every clip play?

python -m tests.benchmarks.kills [KILLS] [CELLS]
"""

import json
import multiprocessing
import random
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.rig.rig import Rig
from tests.rig.stage import COMMAND_S, KINDS
from tests.support.records import frames_in
from weldwatch.domain.verdicts import Reason
from weldwatch.records.clips import BROWSER, LOSSLESS, Clips
from weldwatch.records.database import opened


def run_cell(count, seed):
    rng = random.Random(seed)
    with tempfile.TemporaryDirectory() as name, Rig(Path(name), False, records={"clips": {"good_every": 1}}) as rig:
        for number in range(count):
            assert rig.request(1, 60) is not None, rig.cell.stderr
            rig.until(lambda: False, 0.5)
            # In turn: during the weld, around its commit, and around the writing of its clip.
            if number % 3 < 2:
                delay = COMMAND_S + rng.uniform(0.1, 0.6) if number % 3 else rng.uniform(0, COMMAND_S)
                rig.at(time.monotonic() + delay, rig.process.kill)
            files = set(rig.folder.glob("records/clips/*/*"))
            rig.weld(1000 * seed + number, rng.choice(KINDS), await_result=number % 3 < 2)
            if number % 3 == 2:
                rig.until(lambda: set(rig.folder.glob("records/clips/*/*")) - files, 10)  # noqa: B023
                rig.at(time.monotonic() + rng.uniform(0, 1.5), rig.process.kill)
            assert rig.until(lambda: rig.restarts > number, 30)  # noqa: B023
        assert rig.request(1, 60) is not None
        read, recorded = set(rig.results_read()), rig.results_recorded()
        with opened(rig.folder / "records") as database:
            assert database.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
            clips = list(Clips(rig.folder / "records").where(database, "1"))
        # A weld that outlasts a restart also has a record of its first part, whose result was never published.
        parts = Counter(part for part, _, code in recorded if code != Reason.END_UNSEEN)
        return Counter(
            kills=rig.restarts,
            results_read=len(read),
            not_recorded_exactly_once=sum(result not in recorded or parts[result[0]] != 1 for result in read),
            left_open=sum(code == Reason.END_UNSEEN for _, _, code in recorded),
            in_two_parts=sum(code == Reason.END_UNSEEN and part in parts for part, _, code in recorded),
            clips=len(clips),
            unplayable=sum(not 1 < frames_in(clip.file(BROWSER)) == frames_in(clip.file(LOSSLESS)) for clip in clips),
        )


def kills(count=100, cells=4):
    total = Counter()
    with ProcessPoolExecutor(cells, multiprocessing.get_context("spawn")) as pool:
        for counts in pool.map(run_cell, [count // cells] * cells, range(cells)):
            total.update(counts)
    return total


if __name__ == "__main__":
    print(json.dumps(kills(*map(int, sys.argv[1:]))))
