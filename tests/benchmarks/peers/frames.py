"""The frames that every row gets, decoded once."""

import numpy as np

from tests.benchmarks.folds import RUNS, rows_of

SET, TIMED_FOLD, SIZE = "pool-tig", 0, 224
KEPT = RUNS / "peers"


def write():
    from weldwatch.imaging.files import read_image

    KEPT.mkdir(parents=True, exist_ok=True)
    np.save(KEPT / "frames.npy", [read_image(row["path"]) for row in rows_of(SET)])


def column(name):
    return np.array([row[name] for row in rows_of(SET)])


def read(chosen=slice(None)):
    return np.array(np.load(KEPT / "frames.npy", mmap_mode="r")[chosen])


def timed():
    return read(column("fold") == TIMED_FOLD)


def for_calibration():
    return read(column("fold") != TIMED_FOLD)
