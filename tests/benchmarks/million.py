"""Start-up, search, paging and export, with no welds stored and with a million.

python -m tests.benchmarks.million [WELDS]
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.interfaces import seconds_to_ready
from tests.support.process import COMMAND, Cell
from tests.support.records import add_weld
from weldwatch.domain.verdicts import Reason
from weldwatch.records.database import opened

QUERIES = (
    "welds",
    "welds?before=500000",
    "welds?after=999000&limit=1000",
    "welds?part_id=PART-0000007",
    "welds?search=0000007",
    "welds?search=nowhere",
    "welds?verdict=not_inspected",
    "welds?verdict=nok&recipe=9",
    "welds?until=2026-01-01",
    "welds?since=2020-01-01&search=part&verdict=nok",
    "welds/500000",
    "shift",
    "review",
)


def fill(folder, count):
    """Copies of one weld with its trace, half a minute apart up to now. One in fifty is NOK."""
    with opened(folder, create=True) as database, database:
        add_weld(database, 1, b"PART-0000001", Reason.DEFECT)
        changed = {
            "id": "n",
            "started": f"{time.time()} - 30 * ({count} - n)",
            "part_id": "printf('PART-%07d', n)",
            "recipe": "1 + n % 5",
            "verdict": "iif(n % 50, 'ok', 'nok')",
        }
        columns = ", ".join(
            changed.get(row["name"], row["name"]) for row in database.execute("PRAGMA table_info(welds)")
        )
        numbers = f"WITH RECURSIVE numbers(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})"
        database.execute(f"INSERT INTO welds {numbers} SELECT {columns} FROM numbers, welds WHERE id = 1")
        database.execute(f"INSERT INTO traces {numbers} SELECT n, points FROM numbers, traces WHERE weld = 1")


def main(count=1_000_000):
    for welds in (2, count // 10, count):
        with tempfile.TemporaryDirectory() as folder:
            cell = Cell(Path(folder))
            fill(cell.folder / "records", welds)
            size = sum(path.stat().st_size for path in (cell.folder / "records").iterdir())
            ready = statistics.median(seconds_to_ready(cell) for _ in range(3))
            print(f"{welds} welds, {size / 1e6:.0f} MB: READY after {ready:.2f} s")
            for form in ("csv", "json"):
                began = time.monotonic()
                export = subprocess.Popen([*COMMAND, "export", folder, "--format", form], stdout=subprocess.DEVNULL)
                _, export.returncode, usage = os.wait4(export.pid, 0)
                print(f"  export as {form}: {time.monotonic() - began:.1f} s, {usage.ru_maxrss / 1000:.0f} MB")
            if welds == count:
                with cell:
                    cell.wait_ready()
                    cell.api.get("status")
                    for query in QUERIES:
                        times = [cell.api.get(query).raise_for_status().elapsed.total_seconds() for _ in range(3)]
                        print(f"  {query}: at worst {1000 * max(times):.0f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
