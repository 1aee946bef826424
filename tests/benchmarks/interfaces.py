"""How long each command takes, on a small input and on one ten times as large.

python -m tests.benchmarks.interfaces [WORD...]
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np

from tests.rig.peers import Client
from tests.support.footage import cell_frames, write_frames, write_video
from tests.support.process import COMMAND, READY, Cell, wait_for


def seconds_to_ready(cell):
    plc, began = Client(cell.port), time.monotonic()
    with cell:
        wait_for(lambda: (plc.input_registers() or [0, 0])[1] & READY, every=0.01)
        return time.monotonic() - began


def timed(name, *arguments, repeats=1):
    if not any(word in name for word in sys.argv[1:] or [""]):
        return
    times = []
    for _ in range(repeats):
        began = time.monotonic()
        subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, check=True)
        times.append(time.monotonic() - began)
    print(f"{name}: {statistics.median(times):.2f} s", flush=True)


def main(folder):
    timed("--help", "--help", repeats=9)
    timed("init", "init", folder / "new")
    cell = Cell(folder)
    print(f"start to READY: {statistics.median(seconds_to_ready(cell) for _ in range(5)):.2f} s")
    timed("check", "check", folder)

    frames = cell_frames(41, 240)
    for times in (1, 10):
        video = write_video(folder / f"{times}.mkv", frames * times)
        images = write_frames(folder / f"{times}/good", frames[40:140] * times)
        (images.parent / "labels.csv").write_text(
            "path,label,group\n" + "".join(f"good/{file.name},good,{file.name[:5]}\n" for file in images.iterdir())
        )
        timed(f"inspect, {100 * times} images", "inspect", "demo", images)
        timed(f"inspect, {8 * times} s of video", "inspect", "demo", video)
        timed(f"evaluate, {100 * times} images", "evaluate", "demo", images.parent)
        timed(
            f"calibrate, {8 * times} s of video",
            "calibrate",
            video,
            "--config",
            folder,
            "--out",
            folder / f"{times}.json",
        )

    replay = Cell(folder, camera={"type": "replay", "path": "10.mkv"}, records={"clips": {"good_every": 1}})
    shutil.rmtree(folder / "records")
    timed("compare: the run that makes its clips", "run", replay.config)
    for clips in (1, 10):
        timed(f"compare, {clips} clips", "compare", "demo", "--config", folder, "--last", clips)

    large = [cv2.resize(frame, (2448, 2048)).astype(np.uint16) * 16 for frame in frames[20:200:6]]
    images = write_frames(folder / "large", large)
    timed("inspect, 30 images of 5 megapixels and 12 bits", "inspect", "demo", images)
    timed("calibrate, the same", "calibrate", images, "--bit-depth", 12, "--config", folder, "--out", folder / "l.json")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
