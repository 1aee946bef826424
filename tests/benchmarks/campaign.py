"""The fault campaign.

python -m tests.benchmarks.campaign [FAULTS] [SEED] [CELLS]

Half of the cells are wired to remote I/O, and half use the Modbus server. Each kind of fault takes its turn.
"""

import json
import multiprocessing
import random
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.rig.faults import FAULTS, trial
from tests.rig.rig import Rig


def run_cell(faults, seed, wired):
    with tempfile.TemporaryDirectory() as folder, Rig(Path(folder), wired) as rig:
        outcomes = [
            trial(rig, fault, random.Random(f"{seed} {number}")) | {"number": number} for number, fault in faults
        ]
        assert "Traceback" not in rig.cell.stderr, rig.cell.stderr.partition("Traceback")[2][:3000]
        assert set(rig.results_read()) <= set(rig.results_recorded())
        return outcomes, rig.restarts


def campaign(count=320, seed=1, cells=6):
    kinds = list(FAULTS)
    # Each round of the kinds starts one cell further on, so that every kind meets both ways of connecting.
    plan = [
        (number, kinds[number % len(kinds)], (number + number // len(kinds) + seed) % cells) for number in range(count)
    ]
    with ProcessPoolExecutor(cells, multiprocessing.get_context("spawn")) as pool:
        jobs = [
            pool.submit(run_cell, [p[:2] for p in plan if p[2] == cell], seed, cell % 2 == 0) for cell in range(cells)
        ]
        results = [job.result() for job in jobs]
    outcomes = [outcome for cell, _ in results for outcome in cell]
    signs = {outcome["sign"] for outcome in outcomes if "sign" in outcome}
    return {
        "faults": len(outcomes),
        "restarts": sum(restarts for _, restarts in results),
        **{key: sum(outcome[key] for outcome in outcomes) for key in ("welds", "bad_or_unseen", "wrongly_released")},
        "welds_to_recover": dict(Counter(outcome["welds_to_recover"] for outcome in outcomes)),
        "slowest_ms": {s: round(1000 * max(o["noticed_s"] for o in outcomes if o.get("sign") == s)) for s in signs},
        "failures": [
            outcome
            for outcome in outcomes
            if outcome["wrongly_released"]
            or outcome["harmed"]
            or not outcome["welds_to_recover"]
            or outcome.get("in_time") is False
        ],
    }


if __name__ == "__main__":
    report = campaign(*map(int, sys.argv[1:]))
    print(json.dumps(report, indent=1))
    sys.exit(bool(report["failures"]))
