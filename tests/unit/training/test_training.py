from contextlib import closing

import numpy as np
import pytest

from tests.support.process import ROOT
from weldwatch.config.schema import EngineSettings
from weldwatch.datasets.simulated import simulated_dataset
from weldwatch.domain.errors import ConfigError, DataError
from weldwatch.inference.select import load_checked
from weldwatch.pipeline.scoring import score
from weldwatch.training.options import Options
from weldwatch.training.package import drift_between, passes_gate
from weldwatch.training.train import train


@pytest.mark.parametrize(
    ("lost", "images", "passes"), [(1, 30, True), (2, 30, False), (5, 1000, True), (6, 1000, False)]
)
def test_the_accuracy_gate(lost, images, passes):
    assert passes_gate(lost, images) == passes


def test_drift_shows_where_the_label_stays():
    exact = np.array([[0.9, 0.09, 0.01]])
    assert drift_between(np.array([[0.95, 0.035, 0.015]]), exact) == pytest.approx(1, abs=0.01)


def test_a_bundle_is_validated_by_weld_and_has_learned(trained):
    training = trained.manifest.training
    assert training.validation_groups
    assert not set(training.groups) & set(training.validation_groups)
    assert training.accuracy >= 0.8
    assert [label.alarm for label in trained.manifest.labels] == [None, "penetration"]


def test_every_bundle_knows_its_own_kind_of_image_from_others(trained):
    size, rng = trained.manifest.preprocessing.size, np.random.default_rng(0)
    stripes = np.tile(np.arange(size) // 8 % 2 * 255, (size, 1))
    strangers = [
        np.zeros((size, size)),
        rng.integers(0, 256, (size, size)),
        stripes,
        255 - trained.reference_images[0],
    ]
    for model in (model for model in trained.manifest.models[:2] if model.accepted):
        with closing(load_checked(trained, model, EngineSettings())) as engine:
            assert all(score(trained, engine, image.astype(np.uint8)).novelty > 1 for image in strangers)
            assert all(score(trained, engine, image).novelty < 1 for image in trained.reference_images)


def test_a_bundle_holds_no_path_of_the_machine_that_made_it(trained):
    for path in (trained.folder / "models").iterdir():
        assert not any(place.encode() in path.read_bytes() for place in (str(ROOT), "site-packages")), path


def test_a_failed_run_leaves_the_old_bundle_whole(demo_copy):
    def unreadable():
        raise DataError("Unreadable.", "None.")

    data = simulated_dataset(0, welds=10)
    data.samples[5] = data.samples[5]._replace(load=unreadable)
    before = sorted(demo_copy.parent.rglob("*"))
    with pytest.raises(DataError, match="Unreadable"):
        train(data, demo_copy, Options("pcscnet-slim"), 0)
    assert sorted(demo_copy.parent.rglob("*")) == before


def test_a_folder_that_is_no_bundle_is_never_replaced(tmp_path):
    (tmp_path / "holiday.jpg").touch()
    with pytest.raises(ConfigError, match="other than a bundle"):
        train(simulated_dataset(0, welds=10), tmp_path, Options("pcscnet-slim"), 0)
