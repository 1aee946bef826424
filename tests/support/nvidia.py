"""NVIDIA's own builder and run time, as far as they go without a GPU."""

import importlib.util
import json
import subprocess
import sys

import pytest


def with_nvidias(module, code, *arguments):
    """Each of NVIDIA's packages gets a process of its own, because they define the same native types."""
    if importlib.util.find_spec(module) is None:
        pytest.skip(f"{module} is not installed")
    command = [sys.executable, "-c", f"import sys, json, {module} as trt\n{code}", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=600)


BUILD = """
from pathlib import Path
from weldwatch.inference.tensorrt_plan import build_plan
logger = trt.Logger(trt.Logger.ERROR)
print(json.dumps([len(build_plan(trt, logger, Path(path))) for path in sys.argv[1:]]))
"""


def assert_builds_for_tensorrt(bundle):
    models = [bundle.path_of(model) for model in bundle.manifest.models if model.engine == "tensorrt"]
    done = with_nvidias("tensorrt_rtx", BUILD, *models)
    assert done.returncode == 0, done.stderr
    assert [size > 100_000 for size in json.loads(done.stdout.splitlines()[-1])] == [True] * 3
