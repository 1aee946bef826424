"""One Prometheus, with the files that `init` writes, on a plant of cells that weld around the clock.

python -m tests.benchmarks.plant [CELLS]

The cells are stand-ins: the line's own metrics, fed made-up frames and welds. Prometheus scrapes all of them and
runs the rules for a few minutes. The day before is backfilled for the one series that the plant dashboard reads
back in time. Bytes per sample come from a two-hour block of every series of ten cells.
"""

import json
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import psutil
import yaml
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from tests.support.observed import READY, RECIPE, seen, steady_at
from tests.support.prometheus import prometheus_on, promtool, read_yaml, targets_of
from weldwatch.domain.observer import Disk
from weldwatch.domain.verdicts import Alarm, Reason, WeldResult
from weldwatch.metrics.prometheus import Metrics
from weldwatch.monitoring.folder import write_monitoring

SCRAPE_S, BLOCK_S, DAY_S, LIVE_S = 15, 7200, 86400, 150
REASONS = [Reason.NONE, Reason.PENETRATION_LOST, Reason.DEFECT, Reason.NO_PENETRATION, Reason.NOVEL, Reason.BLOCKED]
SHARES = [0.95, 0.02, 0.01, 0.005, 0.01, 0.005]
STAGES_S = [1e-4, 1e-4, 3e-4, 1e-3, 1e-4, 5e-5]


def history(seed, scrapes):
    """A cell's /metrics at each scrape. It finishes a weld between any two, and its arc burns half of the time."""
    metrics, rng, free = Metrics(["Modbus server"]), np.random.default_rng(seed), 200e9
    metrics.on_recipes({1: RECIPE})
    metrics.on_camera(None)
    metrics.on_link("Modbus server", None)
    for _ in range(scrapes):
        lit = 30 * SCRAPE_S // 2 + rng.integers(-5, 5)
        for _ in range(30 * SCRAPE_S + rng.integers(-1, 2)):
            metrics.on_capture(0, 0, 0)
        metrics.on_outputs(steady_at(1))
        for stages, values in zip(rng.lognormal(0, 0.6, (lit, 6)) * STAGES_S, rng.random((lit, 8)) / 4, strict=True):
            metrics.on_frame(seen(1, stages.tolist(), True, values[:2], values[2], values[3:]))
        weld = WeldResult(0, 1, Reason(rng.choice(REASONS, p=SHARES)), rng.uniform(0.97, 1), recipe=1)
        metrics.on_outputs(READY._replace(finished=weld, raised=(Alarm.DEFECT,) * (weld.verdict.word == "nok")))
        metrics.on_disk(Disk(int(free := free - rng.uniform(1e4, 1e5)), 256 * 10**9, None))
        yield generate_latest(metrics.registry)


def backfill(lines, data):
    (file := data.with_suffix(".txt")).write_text("\n".join([*lines, "# EOF\n"]))
    promtool("tsdb", "create-blocks-from", "openmetrics", file, data)


def bytes_per_sample(texts, data, cells=10):
    def lines():
        for number, text in enumerate(texts):
            samples = [line.rpartition(" ") for line in text.decode().splitlines() if line[0] != "#"]
            for cell in range(cells):
                for series, _, value in samples:
                    labelled = series[:-1] + "," if "{" in series else series + "{"
                    yield f'{labelled}cell="{cell}"}} {value} {BLOCK_S + number * SCRAPE_S}'

    backfill(lines(), data)
    (meta,) = data.glob("*/meta.json")
    size = sum(file.stat().st_size for file in data.rglob("*") if file.is_file())
    return size / json.loads(meta.read_text())["stats"]["numSamples"]


def backfill_welds(names, until, data):
    """Returns how many there were."""
    rng, count = np.random.default_rng(0), 0
    labels = [f'recipe="1",verdict="{reason.verdict.word}",reason="{reason.word}"' for reason in REASONS]
    for start in range((until - DAY_S) // BLOCK_S * BLOCK_S, until, BLOCK_S):
        times = range(start, min(start + BLOCK_S, until), SCRAPE_S)
        lines = [
            f'cell:weldwatch_welds:new{{cell="{name}",{labels[reason]}}} 1 {at}'
            for name in names
            for at, reason in zip(times, rng.choice(len(REASONS), len(times), p=SHARES), strict=True)
        ]
        backfill(lines, data)
        count += len(lines)
    return count


def serving(texts):
    """Each path is a cell, which moves on by one scrape whenever it is asked."""
    asked = Counter()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked[self.path] += 1
            self.send_response(200)
            self.send_header("Content-Type", CONTENT_TYPE_LATEST)
            self.end_headers()
            self.wfile.write(texts[hash(self.path) % (len(texts) // 2) + asked[self.path]])

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"127.0.0.1:{server.server_port}"


def scrape(monitoring, names, address):
    config = read_yaml(file := monitoring / "prometheus/prometheus.yml")
    (job,) = config["scrape_configs"]
    (first,) = job["static_configs"]
    job["static_configs"] = [
        {"targets": [address], "labels": first["labels"] | {"cell": n, "instance": n, "__metrics_path__": f"/{n}"}}
        for n in names
    ]
    file.write_text(yaml.safe_dump(config))


def time_queries(server, monitoring, hours):
    times, seconds = {}, hours * 3600
    for name, target in targets_of(monitoring, "plant").items():
        times[name] = []
        for _ in range(5):
            began = time.perf_counter()
            found = server.ask(target, time.time(), seconds, seconds // 120)
            times[name].append(time.perf_counter() - began)
        assert found or name[0] == "Alerts", name
    slowest = max(times, key=lambda name: statistics.median(times[name]))
    medians = {name: statistics.median(values) for name, values in times.items()}
    print(
        f"plant dashboard over {hours} h: the slowest query, {slowest}, takes {medians[slowest]:.2f} s (median of 5);"
        f" the worst single run {max(map(max, times.values())):.2f} s; all {len(times)} {sum(medians.values()):.2f} s"
    )


def main(folder, cells):
    names, texts = [f"cell-{number}" for number in range(cells)], list(history(0, BLOCK_S // SCRAPE_S))
    size = bytes_per_sample(texts, folder / "sample")
    write_monitoring(monitoring := folder / "monitoring", names[0])
    scrape(monitoring, names, serving(texts))
    print(f"{backfill_welds(names, int(time.time()), monitoring / 'data'):,} welds backfilled", flush=True)
    with prometheus_on(monitoring) as server:
        process = psutil.Process(server.process.pid)
        time.sleep(LIVE_S - 60)
        process.cpu_percent()
        time.sleep(60)
        print(f"Prometheus: {process.cpu_percent():.0f}% of a core, {process.memory_info().rss / 1e6:.0f} MB")

        def count(query):
            return int(server.query(f"count({query})")[0]["value"][1])

        assert count('up{job="weldwatch"} == 1') == cells
        assert all(rule["health"] == "ok" for rule in server.rules())
        scraped, series = count('{job="weldwatch"}'), count('{cell=~".+"}')
        daily = series * size * DAY_S / SCRAPE_S
        print(f"series per cell: {scraped / cells:.0f} scraped, {(series - scraped) / cells:.0f} recorded")
        print(f"storage per day: {daily / cells / 1e6:.1f} MB a cell, {daily / 1e9:.2f} GB, at {size:.2f} B a sample")
        for hours in 8, 24:
            time_queries(server, monitoring, hours)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 500)
