import numpy as np
import pytest

from tests.support.footage import write_video
from weldwatch.datasets.read import read_with_back
from weldwatch.datasets.simulated import label_of
from weldwatch.domain.errors import DataError
from weldwatch.simulator.scene import POOL
from weldwatch.simulator.script import Kind, Purpose, script_for
from weldwatch.simulator.trials import film_trials


def test_offsets_and_labels_are_the_simulators_own(tmp_path):
    filmed = list(film_trials(tmp_path, welds=7, seed=2))
    data = read_with_back(tmp_path / "top", tmp_path / "back", POOL, None)
    scripts = [s for n in range(9) if (s := script_for(2, n, Purpose.TRAINING)).kind is not Kind.CONTAMINATION]
    assert {Kind.NO_PENETRATION, Kind.INTERMITTENT_PENETRATION} <= {kind for _, kind, _ in filmed}
    for (_, kind, offset), found, script in zip(filmed, data.alignments, scripts, strict=False):
        assert kind is Kind.NO_PENETRATION or found.offset_s == pytest.approx(offset, abs=0.01)
        pairs = [(label, label_of(script.at(n / 30))) for n, label in enumerate(found.labels) if label]
        assert len(pairs) > 90
        assert {pair for pair in pairs if pair[1] and pair[0].replace("penetrated", "good") != pair[1]} == set()


def steady(path, on, off, level, count, fps=30):
    """No flicker to go by."""
    path.parent.mkdir(exist_ok=True)
    frames = [np.full((32, 32), level if on <= n / fps < off else 2, np.uint8) for n in range(count)]
    return write_video(path, frames, fps=fps)


def test_without_flicker_the_ends_are_matched_and_not_the_starts(tmp_path):
    top, back = steady(tmp_path / "top.mkv", 1, 5, 150, 180), steady(tmp_path / "back.mkv", 3.6, 6.6, 90, 400, fps=50)
    data = read_with_back(top, back, None, None)
    assert data.alignments[0].offset_s == pytest.approx(1.6, abs=0.04)
    assert [sample.label for sample in data.samples][:29] == ["incomplete_penetration"] * 29
    assert "arc's end" in data.notes[-1]
    assert read_with_back(top, back, None, 2.0).alignments[0].offset_s == 2


@pytest.mark.parametrize(
    ("name", "shining", "message"),
    [("b", (2, 4, 90), "has no video of the other side"), ("a", (2, 4, 2), "no light"), ("a", (1, 7, 90), "be told")],
)
def test_videos_that_do_not_go_together(tmp_path, name, shining, message):
    steady(tmp_path / "top/a.mkv", 1, 4, 150, 150)
    steady(tmp_path / f"back/{name}.mkv", *shining, 240)
    with pytest.raises(DataError, match=message):
        read_with_back(tmp_path / "top", tmp_path / "back", None, None)
