import csv

import numpy as np
import pytest

from tests.support.footage import weld_frames, write_frames
from weldwatch.commissioning.calibrate import calibrate
from weldwatch.domain.errors import DataError
from weldwatch.imaging.footage import open_footage
from weldwatch.station.recipe import recipe_of


def calibrated(demo, *paths, bit_depth=None):
    return calibrate(recipe_of(demo), [open_footage(path, 30, bit_depth) for path in paths], True).calibration


def assert_holds(roi, left, top, right, bottom):
    """The box of arc and pool is model-labelled, from the mean frame. A margin is a share of the ROI's side."""
    margins = np.array([left - roi.x, top - roi.y, roi.x + roi.width - right, roi.y + roi.height - bottom])
    assert (margins >= 0).all() and (margins <= 0.2 * np.array(roi[2:] * 2)).all(), (roi, margins)


def test_the_real_clip(demo, data):
    found = calibrated(demo, data / "clips/arc-start-stop.avi")
    assert_holds(found.roi, 175, 125, 570, 292)
    assert found.arc[0] < found.arc[1]
    assert 224 in found.health


@pytest.mark.parametrize(
    ("group", "box"),
    [
        ("160708-095147", (180, 20, 1030, 470)),
        ("160708-115129", (180, 20, 1040, 560)),
        ("160705-150850", (300, 20, 970, 690)),
    ],
)
def test_single_real_welds_of_a_few_stills(demo, data, group, box):
    with (data / "pool-tig/labels.csv").open() as file:
        stills = [data / "pool-tig" / row["path"] for row in csv.DictReader(file) if row["group"] == group]
    found = calibrated(demo, *stills)
    assert_holds(found.roi, *box)
    assert (found.arc, found.health) == (None, {})


def test_twelve_bits_give_what_eight_do(demo, tmp_path):
    frames = weld_frames("good")[::3]
    eight = calibrated(demo, write_frames(tmp_path / "8", frames))
    twelve = calibrated(
        demo, write_frames(tmp_path / "12", [one.astype(np.uint16) * 16 for one in frames]), bit_depth=12
    )
    assert (twelve.roi, twelve.arc) == (pytest.approx(eight.roi, abs=3), pytest.approx(eight.arc, rel=0.02))


def test_footage_without_an_arc_is_refused(demo, tmp_path):
    with pytest.raises(DataError, match="no arc"):
        calibrated(demo, write_frames(tmp_path, weld_frames("good")[:20]))
