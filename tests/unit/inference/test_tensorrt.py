"""As much of the TensorRT engine as can be tested without a GPU."""

import inspect
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.fake_gpu import FakeGpu
from tests.support.nvidia import BUILD, assert_builds_for_tensorrt, with_nvidias
from weldwatch.bundle import folder as bundles
from weldwatch.config.schema import EngineSettings
from weldwatch.domain.errors import EngineError
from weldwatch.inference.cache import Built
from weldwatch.inference.select import open_engine
from weldwatch.inference.tensorrt_plan import load_plan

FP16 = EngineSettings(type="tensorrt", precision="fp16")


@pytest.fixture
def gpu(monkeypatch):
    return FakeGpu().install(monkeypatch)


def test_every_exported_model_builds_in_nvidias_builder(trained):
    assert_builds_for_tensorrt(trained)


def test_every_network_passes_its_self_test_on_the_stand_in(trained, gpu):
    engine, model = open_engine(trained, EngineSettings(type="tensorrt"))
    with closing(engine):
        assert (model.engine, len(engine.infer(trained.reference_images[0]).cam)) == ("tensorrt", 2)


def test_a_model_that_does_not_parse_is_explained(tmp_path):
    (tmp_path / "a.onnx").write_bytes(b"not a model")
    assert "EngineError: TensorRT cannot read" in with_nvidias("tensorrt_rtx", BUILD, tmp_path / "a.onnx").stderr


def test_the_stand_in_has_the_real_run_times_signatures(gpu):
    real = {"Runtime": "Runtime", "Engine": "ICudaEngine", "Execution": "IExecutionContext"}
    methods = {
        f"{real[name]}.{method}": list(inspect.signature(function).parameters)[1:]
        for name in real
        for method, function in vars(getattr(gpu.trt, name)).items()
        if not method.startswith("_")
    }
    code = "assert trt.nptype(trt.uint8).__name__ == 'uint8' and trt.Logger(trt.Logger.WARNING)\n"
    code += "print(json.dumps({name: eval('trt.' + name).__doc__ for name in sys.argv[1:]}))"
    done = with_nvidias("tensorrt_lean", code, *methods)
    assert done.returncode == 0, done.stderr
    signatures = json.loads(done.stdout.splitlines()[-1])
    assert len(signatures) == 6
    for name, parameters in methods.items():
        assert all(f" {parameter}: " in signatures[name] for parameter in parameters), signatures[name]


def test_buffers_and_the_stream_are_made_once_and_freed_inside_the_context(gpu, demo_copy):
    bundle = bundles.load(demo_copy)
    with closing(open_engine(bundle, FP16).engine) as engine:
        for _ in range(20):
            engine.infer(bundle.reference_images[0])
        assert (gpu.streams, gpu.allocations, len(gpu.pinned), gpu.depth) == (1, 4, 4, 1)
    assert (gpu.memory, gpu.violations, gpu.depth) == ({}, [], 0)


def test_another_thread_is_refused(gpu, demo_copy):
    bundle = bundles.load(demo_copy)
    with closing(open_engine(bundle, FP16).engine) as engine, ThreadPoolExecutor() as other:
        assert "outside the thread" in str(other.submit(engine.infer, bundle.reference_images[0]).exception())


def test_a_gpu_fault_is_an_engine_error_and_leaves_no_context_behind(gpu, demo_copy):
    bundle = bundles.load(demo_copy)
    with (
        closing(open_engine(bundle, FP16).engine) as engine,
        pytest.raises(EngineError, match="illegal memory"),
    ):
        gpu.broken = True
        engine.infer(bundle.reference_images[0])
    with pytest.raises(EngineError, match="illegal memory"):
        open_engine(bundle, FP16)
    assert gpu.depth == 0


def test_the_plan_is_built_again_only_when_it_is_stale(gpu, demo_copy):
    bundle, plan = bundles.load(demo_copy), demo_copy / "built/fp16.plan"
    changes = [
        (lambda: None, 1),
        (lambda: None, 1),
        (lambda: setattr(gpu.trt, "__version__", "11.1"), 2),
        (lambda: setattr(gpu, "name", "Another GPU"), 3),
        (lambda: bundle.manifest.sha256.update({"fp16.onnx": "another model"}), 4),
        (lambda: plan.write_bytes(plan.read_bytes()[:-1]), 5),
        (lambda: None, 5),
    ]
    for change, builds in changes:
        change()
        open_engine(bundle, FP16).engine.close()
        assert gpu.builds == builds


def test_a_plan_that_the_runtime_refuses_is_built_again(tmp_path):
    cached = Built(tmp_path / "a.plan", "key")
    cached.write(b"old")
    assert load_plan(cached, lambda: b"new", {b"new": "engine"}.get) == "engine"
    assert cached.read() == b"new"


def test_missing_libraries_never_fall_back_to_the_cpu(demo, monkeypatch):
    monkeypatch.setitem(sys.modules, "tensorrt", None)
    with pytest.raises(EngineError, match="TensorRT cannot be used here"):
        open_engine(demo, EngineSettings(type="tensorrt"))
