"""Real frames through the real driver: a staged replay of pool-tig.

python -m tests.benchmarks.staged_replay

Each weld's stills are resized to the camera's size and looped for 5 s with seeded noise, between dark
frames. Basler's emulator plays them into `weldwatch run`, and mbpoll reads the results. The bundle for each
fold is trained on the other folds.
"""

import tempfile
import time
from itertools import groupby
from pathlib import Path

import cv2
import numpy as np

from tests.benchmarks.folds import bundle_without, folds_of, rows_of
from tests.support.cameras import emulator_playing
from tests.support.footage import write_frames
from tests.support.process import RESULT_VALID, WELD_OK, Cell
from weldwatch.domain.verdicts import Reason
from weldwatch.imaging.files import read_image

LIT, DARK, NOISE = 150, 36, 2.0


def staged(welds, seed):
    rng, dark = np.random.default_rng(seed), [np.full((320, 640), 4, np.uint8)] * DARK
    images = list(dark)
    for rows in welds:
        stills = [cv2.resize(read_image(row["path"]), (640, 320), interpolation=cv2.INTER_AREA) for row in rows]
        images += [stills[number % len(stills)] for number in range(LIT)] + dark
    for image in images + dark:
        yield np.clip(image + rng.normal(0, NOISE, image.shape), 0, 255).round().astype(np.uint8)


def play(bundle, welds, seed, folder):
    """The registers that stood for each weld, and the line's own summary."""
    camera = emulator_playing(write_frames(folder / "frames", staged(welds, seed)), folder / "camera.pfs")
    with Cell(folder, camera=camera, bundle=str(bundle)) as cell:
        cell.wait_ready(120)
        results, deadline = {}, time.monotonic() + (len(welds) * (LIT + DARK) + 2 * DARK) / 30
        while len(results) < len(welds) and time.monotonic() < deadline:
            registers = cell.plc.registers()
            if registers[1] & RESULT_VALID:
                results[registers[2]] = registers
            time.sleep(0.1)
        assert list(results) == list(range(1, len(welds) + 1)), cell.stderr
        return list(results.values()), cell.stop()


def welds_of(fold):
    rows = sorted((row for row in rows_of("pool-tig") if row["fold"] == fold), key=lambda row: row["group"])
    return [list(weld) for _, weld in groupby(rows, lambda row: row["group"])]


def main():
    bundles = {fold: bundle_without("pool-tig", fold) for fold in folds_of("pool-tig")}
    total = right = escapes = 0
    for fold, bundle in bundles.items():
        with tempfile.TemporaryDirectory() as folder:
            results, summary = play(bundle, welds := welds_of(fold), fold, Path(folder))
        for (first, *_), registers in zip(welds, results, strict=True):
            good, ok = first["label"] == "good_weld", bool(registers[1] & WELD_OK)
            total, right, escapes = total + 1, right + (good == ok), escapes + (ok and not good)
            print(f"  {first['group']} {first['label']:<22} {Reason(registers[4]).word:<16}", "WRONG" * (good != ok))
        print(
            f"Fold {fold}:",
            {key: summary[key] for key in ("engine", "frames", "dropped", "latency_ms")},
            flush=True,
        )
    print(f"Staged replay: {right} of {total} welds rightly OK or not OK; {escapes} defective weld(s) OK.")


if __name__ == "__main__":
    main()
