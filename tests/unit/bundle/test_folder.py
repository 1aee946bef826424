import json
from contextlib import closing

import pytest

from tests.support.footage import weld_frames
from tests.support.process import ROOT
from weldwatch.bundle import folder as bundles
from weldwatch.bundle.calibration import load_calibration
from weldwatch.config.schema import EngineSettings
from weldwatch.domain.errors import BundleError
from weldwatch.imaging.prepare import crop, prepare
from weldwatch.inference.select import load_checked
from weldwatch.pipeline.scoring import score

FIXTURES = ROOT / "tests/fixtures"


def test_the_demo_bundle_is_small_and_simulated(demo):
    assert sum(path.stat().st_size for path in demo.folder.rglob("*") if path.is_file()) < 5_000_000
    assert demo.manifest.training.simulated


@pytest.mark.parametrize("version", [1, 2])
def test_a_bundle_of_each_released_format_still_opens_and_judges(version):
    bundle = bundles.load(FIXTURES / f"bundle-{version}")
    assert (bundle.manifest.format, bundle.manifest.good_only) == (version, False)
    with closing(load_checked(bundle, bundle.manifest.models[1], EngineSettings())) as engine:
        pool = crop(weld_frames("good")[120], bundle.manifest.preprocessing.roi_in(640, 320))
        scores = score(bundle, engine, prepare(pool, bundle.manifest.preprocessing.size))
    assert (scores.flaw, scores.by_class[2] > 0.9) == (None, True)


def test_a_calibration_of_format_1_still_opens():
    calibration = load_calibration(FIXTURES / "calibration-1.json")
    assert (calibration.roi, list(calibration.health), calibration.arc) == ((134, 0, 371, 320), [128], None)


def test_damage_to_any_file_is_found(demo_copy):
    for path in sorted(path for path in demo_copy.rglob("*") if path.is_file()):
        whole = path.read_bytes()
        for damage in (lambda p=path, w=whole: p.write_bytes(w[: len(w) // 2]), path.unlink):
            damage()
            with pytest.raises(BundleError, match=path.name):
                bundles.load(demo_copy)
        path.write_bytes(whole)
    assert bundles.load(demo_copy).manifest.architecture == "pcscnet-slim"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 99}, "Upgrade"),
        ({"novelty_threshold": float("inf")}, "novelty_threshold"),
        ({"sha256": {"../../secret": "0"}}, "corrupt"),
        ({"labels": [{"name": "a", "alarm": None}, {"name": "b", "alarm": None}]}, "raises an alarm"),
    ],
)
def test_a_manifest_that_cannot_be_trusted(demo_copy, change, message):
    path = demo_copy / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(BundleError, match=message):
        bundles.load(demo_copy)
