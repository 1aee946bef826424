"""A data set that any network learns in a few steps."""

import numpy as np

from weldwatch.bundle.manifest import Plan, Preprocessing
from weldwatch.datasets.samples import Sample
from weldwatch.training.fit import Run
from weldwatch.training.frames import load_frames
from weldwatch.training.teach import Teacher

SLIM = Plan(network="pcscnet-slim", size=32, steps=40, rate=3e-3, checks=4, batch_statistics=True)


def striped(count=60, welds=10):
    """Good images have stripes across, and faulty ones have them down."""
    rng, stripes = np.random.default_rng(0), np.tile(np.arange(64) // 8 % 2 * 120, (64, 1))
    images = [
        ((stripes if n % 2 else stripes.T) + rng.integers(0, 99, (64, 64))).astype(np.uint8) for n in range(count)
    ]
    return [Sample(str(n), ("good", "fault")[n % 2], f"w{n // 2 % welds}", lambda i=i: i) for n, i in enumerate(images)]


def teacher(folder, samples=None, sizes=(32,), weights=None, **run):
    folder.mkdir(exist_ok=True)
    frames = load_frames(samples or striped(), ["good", "fault"], Preprocessing(size=32), sizes, None, folder)
    return Teacher(frames, np.array([0, 1]), Run((True, False), 0, folder, **run), weights)
