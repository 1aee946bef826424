import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from weldwatch.bundle import folder as bundles

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """In CI a missing program is a fault of the set-up, not a reason to skip."""
    report = yield
    if report.skipped and os.environ.get("CI") and not item.get_closest_marker("gpu"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def data():
    if "WELDWATCH_DATA" not in os.environ:
        pytest.skip("WELDWATCH_DATA does not name the folder of real images")
    return Path(os.environ["WELDWATCH_DATA"])


@pytest.fixture(scope="session")
def demo():
    return bundles.load_named("demo")


@pytest.fixture
def demo_copy(demo, tmp_path):
    return Path(shutil.copytree(demo.folder, tmp_path / "bundle", ignore=shutil.ignore_patterns(bundles.BUILT)))


@pytest.fixture(scope="session")
def tiny_set(tmp_path_factory):
    from tests.support.footage import write_labelled

    write_labelled(folder := tmp_path_factory.mktemp("tiny"))
    return folder


TINY_RUNS = {
    "pcscnet": (96, 4),
    "pcscnet-slim": (128, 150),
    "ec": (128, 4),
    "resnet18-pro": (128, 20),
    "mobilenetv3": (128, 4),
    "vgg16": (64, 4),
}


@pytest.fixture(scope="session", params=TINY_RUNS)
def trained(request, tiny_set, tmp_path_factory):
    """Each architecture, through the real command."""
    from tests.support.process import weldwatch

    out, (size, steps) = tmp_path_factory.mktemp(request.param), TINY_RUNS[request.param]
    options = "--arch", request.param, "--size", size, "--steps", steps, "--roi", "134,0,371,320"
    done = weldwatch("train", tiny_set, "--out", out, *options, timeout=900)
    assert done.returncode == 0, done.stderr
    return bundles.load(out)
