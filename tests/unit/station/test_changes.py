import shutil

import pytest

from weldwatch.bundle.folder import shipped
from weldwatch.config.load import load_config
from weldwatch.config.source import Source
from weldwatch.domain.errors import ConfigError
from weldwatch.station.changes import change, roll_back
from weldwatch.station.deploy import deploy_bundle

ROI = {"x": 1, "y": 2, "width": 300, "height": 200}
TEXT = shipped("config.yaml").read_text()


@pytest.fixture
def config(tmp_path, demo_copy):
    shutil.copytree(demo_copy, tmp_path / "engines/demo")
    return tmp_path / "config.yaml"


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode(),
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        (TEXT + "# 焊接\n").encode("utf-16"),
        (
            TEXT
            + "recipes:\n  01:\n  2: {name: 4711-20-03, weld: {min_ms: 1e3}}\n  3: {name: 12e4567}\n  4: {name: True}\n"
        ).encode(),
        (TEXT + "recipes:\n  '1':\n    name: no\n    roi: {x: 0, y: 0, width: 99, height: 99}\n  2: ~\n").encode(),
        (TEXT + "recipes:\n  1: &both {name: a}\n  2: *both\n").encode(),
        (TEXT + "recipes: ~\nroi:\n").encode(),
    ],
    ids=["plain", "windows", "utf-16", "empty recipe", "own roi", "alias", "empty keys"],
)
def test_a_change_keeps_all_else_and_a_roll_back_undoes_it(config, content):
    config.write_bytes(content)
    before = load_config(Source(config))
    change(config, 1, {"roi": ROI}, "someone")
    after = load_config(Source(config))
    assert (after.all_recipes()[1].roi or after.roi).model_dump() == ROI
    others = {"roi": True, "recipes": {1: {"roi"}}}
    assert after.model_dump(exclude=others) == before.model_dump(exclude=others)
    assert all(line.partition("#")[2] in config.read_text() for line in TEXT.splitlines())
    roll_back(config, "someone")
    assert load_config(Source(config)).model_dump() == before.model_dump()


def test_a_change_that_cannot_run_writes_nothing(config):
    config.write_text(TEXT)
    with pytest.raises(ConfigError, match="not a bundle"):
        change(config, 1, {"bundle": "nowhere"}, "someone")
    assert config.read_text() == TEXT
    with pytest.raises(ConfigError, match="no change"):
        roll_back(config, "someone")


def test_a_roll_back_keeps_what_was_edited_by_hand_since(config, demo):
    config.write_text(TEXT)
    copy = deploy_bundle(Source(config), 1, demo, "someone")
    assert load_config(Source(config)).bundle == config.parent / copy
    config.write_text(config.read_text().replace("shadow: false", "shadow: true"))
    roll_back(config, "someone")
    after = load_config(Source(config))
    assert (after.bundle, after.shadow) == (config.parent / "engines/demo", True)
