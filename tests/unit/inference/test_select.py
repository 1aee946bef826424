import json

import pytest

from weldwatch.bundle import folder as bundles
from weldwatch.config.schema import EngineSettings
from weldwatch.domain.errors import EngineError
from weldwatch.inference import select


def chosen(folder, monkeypatch, times, **settings):
    monkeypatch.setattr(select, "median_seconds", lambda *_: times.pop(0))
    engine, model = select.open_engine(bundles.load(folder), EngineSettings(**settings))
    engine.close()
    return model.precision


@pytest.mark.parametrize(("int8_time", "precision"), [(0.5, "int8"), (0.97, "fp32"), (1.5, "fp32")])
def test_int8_is_used_only_if_it_is_faster_and_the_choice_is_kept(demo_copy, monkeypatch, int8_time, precision):
    assert chosen(demo_copy, monkeypatch, [1.0, int8_time]) == precision
    assert chosen(demo_copy, monkeypatch, []) == precision


def test_int8_that_failed_the_accuracy_gate_is_never_used(demo_copy, monkeypatch):
    manifest = json.loads((demo_copy / "manifest.json").read_text())
    for model in manifest["models"]:
        model["accepted"] = model["precision"] != "int8"
    (demo_copy / "manifest.json").write_text(json.dumps(manifest))
    assert chosen(demo_copy, monkeypatch, [1.0, 0.1]) == "fp32"
    with pytest.raises(EngineError, match="lost too much accuracy"):
        chosen(demo_copy, monkeypatch, [], precision="int8")


def test_int8_that_this_cpu_gets_wrong_is_passed_over_aloud(demo_copy, caplog):
    bundle = bundles.load(demo_copy)
    bundle.references["int8.xml.embedding"] *= 2
    assert select.open_engine(bundle, EngineSettings()).model.precision == "fp32"
    assert "int8 is not used" in caplog.text
    with pytest.raises(EngineError, match="self-test"):
        select.open_engine(bundle, EngineSettings(precision="int8"))


def test_a_precision_that_the_engine_lacks(demo):
    with pytest.raises(EngineError, match="fp32, int8"):
        select.open_engine(demo, EngineSettings(precision="fp16"))
