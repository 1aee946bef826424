"""A cell as 0.3.0 stored it: records 1 with their clips and labels, calibration 2, tokens 1 and changes 1."""

import shutil

import pytest

from tests.support.process import ROOT
from tests.support.records import frames_in
from weldwatch.commissioning.calibrate_cell import calibrate_cell
from weldwatch.config.load import load_config
from weldwatch.config.source import Source
from weldwatch.datasets.recordings import read_recordings
from weldwatch.imaging.footage import Video
from weldwatch.imaging.video_writer import write_video
from weldwatch.records import welds
from weldwatch.records.clips import BROWSER, LOSSLESS, Clips, heat_maps
from weldwatch.records.database import opened
from weldwatch.records.events import events_before
from weldwatch.station.changes import roll_back
from weldwatch.station.recipe import recipe_from
from weldwatch.web.tokens import read_tokens


@pytest.fixture
def cell(tmp_path):
    shutil.copytree(ROOT / "tests/fixtures/bundle-2", tmp_path / "cell/engines/first")
    return shutil.copytree(ROOT / "tests/fixtures/cell-1", tmp_path / "cell", dirs_exist_ok=True)


def test_records_and_clips(cell):
    with opened(cell / "records") as database:
        raw, judged = welds.find(database, welds.Search())
        assert (raw["reason"], judged["verdict"], judged["alarms"][0]["at_mm"]) == ("no_model", "nok", 8.4)
        trace = welds.read_trace(database, 1)
        assert trace["defect"][abs(trace["t"] - 2.1) < 0.05].min() > 0.5
        assert welds.read_settings(database, judged)["travel_speed_mm_s"] == 4
        for clip in (clips := list(Clips(cell / "records").where(database, "1"))):
            assert frames_in(clip.file(BROWSER)) == round(30 * clip.facts.seconds)
        assert (len(clips), len(heat_maps(database, 1)) % 256, len(events_before(database, None, 99)) > 3) == (
            2,
            0,
            True,
        )


def test_labels_of_both_kinds_of_clip_become_frames_of_one_size(cell):
    data = read_recordings(cell, None, None)
    assert [sample.label for sample in data.samples] == ["burn_through"] * 15 + ["good"] * 15
    assert ({sample.load().shape for sample in data.samples}, data.roi) == ({(64, 128)}, (27, 0, 74, 64))
    assert 200 <= data.defaults.weld.min_end_ms <= 300


def test_calibration_tokens_and_changes(cell):
    source = Source(cell)
    assert recipe_from(load_config(source), source, 1).judging.arc.fade_level == 0.14577
    assert read_tokens(source.path).holder_of("b6944f2068261005b00f69e35c7e5362").name == "mes"
    roll_back(source.path, "someone")
    assert load_config(Source(cell)).calibration is None


def test_a_weld_without_a_fade_does_not_switch_off_the_check_of_the_end(cell):
    with opened(cell / "records") as database:
        file = Clips(cell / "records").read(database, 2).file(LOSSLESS)
    write_video(file, [still.load() for still in Video(file).stills()][:120], 30)
    assert 200 <= read_recordings(cell, None, None).defaults.weld.min_end_ms <= 300


def test_keeping_the_roi_keeps_one_that_only_the_calibration_holds(cell):
    found, kept = (calibrate_cell(Source(cell), None, [], None, find, None, "someone") for find in (True, False))
    assert kept["roi"] == found["roi"] != {"x": 27, "y": 0, "width": 74, "height": 64}
