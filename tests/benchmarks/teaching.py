"""What training and its bundles cost, and whether labels from the back side are enough.

python -m tests.benchmarks.teaching [back-side] [memory] [busy] [live]
"""

import itertools
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cv2
import psutil

from tests.benchmarks.folds import RUNS, bundle_without, rows_of, trained, weldwatch, write_labels
from tests.benchmarks.simulated_welds import judge_welds
from tests.support.process import COMMAND, Cell
from weldwatch.bundle import folder as bundles
from weldwatch.datasets.simulated import simulated_dataset
from weldwatch.inference.openvino_engine import OpenVinoEngine
from weldwatch.offline.inspect import inspect
from weldwatch.station.recipe import recipe_of


def back_side():
    folder = RUNS / "back-side"
    if not (folder / "trials").exists():
        weldwatch("simulate", folder / "trials")
    bundle = trained(folder, folder / "trials/top", "--back", folder / "trials/back", "--roi", "134,0,371,320")
    return judge_welds(bundles.load(bundle), seed=4242, welds=200)


def memory():
    """The peak, for a tenth of the frames and for all. Each file is a link to one of 1,000 simulated frames."""
    peaks, samples = {}, simulated_dataset(0, welds=30).samples[:1000]
    with tempfile.TemporaryDirectory() as name:
        folder, rows = Path(name), []
        for number, sample in enumerate(samples):
            cv2.imwrite(str(folder / f"{number}.jpg"), sample.load())
        for copy, (number, sample) in itertools.product(range(50), enumerate(samples)):
            (path := folder / f"{copy}-{number}.jpg").hardlink_to(folder / f"{number}.jpg")
            rows.append({"path": path, "label": sample.label, "group": f"{copy}-{sample.group}"})
        for count in (5000, 50_000):
            labels, began = write_labels(folder / "labels.csv", rows[:count]), time.monotonic()
            command = [*COMMAND, "train", labels, "--out", folder / "bundle", "--steps", "160"]
            with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
                peak = 0
                while process.poll() is None:
                    peak = max(peak, process.memory_info().rss)
                    time.sleep(0.1)
            assert process.returncode == 0
            peaks[count] = f"{peak / 1e6:.0f} MB, {time.monotonic() - began:.0f} s"
    return peaks


def busy():
    """The share of `inspect`'s time, from its first finding to its last, that is spent in the engine."""
    real, spent, shares = OpenVinoEngine.infer, [], {}

    def timed(engine, image):
        began = time.perf_counter()
        prediction = real(engine, image)
        spent.append(time.perf_counter() - began)
        return prediction

    OpenVinoEngine.infer = timed
    for name, options in (("pool-tig", ()), ("xray", ()), ("tile", ()), ("pool-tig", ("--arch", "pcscnet"))):
        recipe, paths = recipe_of(bundles.load(bundle_without(name, 0, *options))), [r["path"] for r in rows_of(name)]
        findings = inspect(recipe, list(map(str, paths)), estimate_levels=False)
        next(findings)
        spent.clear()
        began = time.perf_counter()
        count, seconds = len(list(findings)), time.perf_counter() - began
        shares[" ".join([name, *options])] = f"{sum(spent) / seconds:.0%} busy, {count / seconds:.0f} images a second"
    OpenVinoEngine.infer = real
    return shares


def live():
    """A minute of the simulated cell. The bundles are the real sets', which changes nothing about their speed."""
    ec, pcscnet = (
        str(bundle_without(name, 0, "--arch", arch)) for name, arch in (("xray", "ec"), ("pool-tig", "pcscnet"))
    )
    results = {}
    for name, keys in (("ec", {"bundle": ec}), ("pcscnet and ec", {"bundle": pcscnet, "defect_bundle": ec})):
        with tempfile.TemporaryDirectory() as folder:
            config = Cell(folder, arc={"on_level": 0.045, "fade_level": 0.145}, **keys).config
            summary = json.loads(weldwatch("run", config, "--seconds", 60, "--json"))
        results[name] = {key: summary[key] for key in ("frames", "dropped", "latency_ms", "engine")}
    return results


if __name__ == "__main__":
    for part in sys.argv[1:] or ["back-side", "memory", "busy", "live"]:
        print(part, json.dumps(globals()[part.replace("-", "_")]()), flush=True)
