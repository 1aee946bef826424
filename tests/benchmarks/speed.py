"""pcscnet on our engine beside the same network on stock ONNX Runtime, from raw frame to scores.

python -m tests.benchmarks.speed [BUNDLE]

They take turns in blocks, so that a noisy machine slows both alike. ONNX Runtime gets the network as
PyTorch exports it. Its threads spin between frames and ours sleep, so ours is also timed back to back.
"""

import json
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from tests.benchmarks.folds import bundle_without
from tests.support.footage import cell_frames
from weldwatch.bundle import folder as bundles
from weldwatch.config.schema import EngineSettings
from weldwatch.imaging.prepare import prepare
from weldwatch.inference.select import open_engine
from weldwatch.pipeline.scoring import score

BLOCKS = 12


def stock_session(classes):
    # After weldwatch, which switches ONNX Runtime's usage reports off.
    import onnxruntime
    import torch

    from weldwatch.training.networks.base import Shape
    from weldwatch.training.networks.pcscnet import pcscnet

    with tempfile.TemporaryDirectory() as folder:
        image = torch.zeros(1, 1, 224, 224, dtype=torch.uint8)
        torch.onnx.export(
            pcscnet(Shape([True] * classes, 224)).eval(),
            (image,),
            f"{folder}/a.onnx",
            input_names=["image"],
            verbose=False,
        )
        return onnxruntime.InferenceSession(f"{folder}/a.onnx", providers=["CPUExecutionProvider"])


def timed(judge, frames, period):
    times = []
    for frame in frames:
        began = time.perf_counter()
        judge(frame)
        times.append(time.perf_counter() - began)
        time.sleep(max(0, period - times[-1]))
    time.sleep(0.3)  # Until the runtime's threads have stopped spinning.
    return times[3:]


def main():
    bundle = bundles.load(Path(sys.argv[1]) if sys.argv[1:] else bundle_without("pool-tig", 0, "--arch", "pcscnet"))
    session, frames = stock_session(len(bundle.manifest.labels)), cell_frames(0, 105)[60:]
    engine, model = open_engine(bundle, EngineSettings())

    def ours(frame):
        score(bundle, engine, prepare(frame, 224))

    def theirs(frame):
        session.run(None, {"image": prepare(frame, 224)[None, None]})

    runs = {
        "onnxruntime fp32, 30 fps": (theirs, 1 / 30),
        f"weldwatch {model.precision}, 30 fps": (ours, 1 / 30),
        f"weldwatch {model.precision}, back to back": (ours, 0),
    }
    times = {name: [] for name in runs}
    for _ in range(BLOCKS):
        for name, (judge, period) in runs.items():
            times[name] += timed(judge, frames, period)
    stock = np.median(next(iter(times.values()))) * 1000
    for name, values in times.items():
        p50, p99 = np.percentile(values, [50, 99]) * 1000
        print(
            json.dumps(
                {"run": name, "p50": round(p50, 2), "p99": round(p99, 2), "times_as_fast": round(stock / p50, 2)}
            )
        )


if __name__ == "__main__":
    main()
