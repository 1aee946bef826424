"""A stand-in for TensorRT alone. It launches a slow kernel on the real stream and buffers that it is given."""

import ctypes
from functools import cache
from pathlib import Path

import numpy as np

from weldwatch.inference import tensorrt_engine

SIDE = 64
SHAPES = {"image": (1, 1, SIDE, SIDE), "scores": (1, 2), "embedding": (1, SIDE * SIDE), "cam": (1, 2, 1, 1)}
KERNEL = """
extern "C" __global__ void run(const unsigned char *image, float *scores, float *embedding, float *cam, int gain) {
    for (long long began = clock64(); clock64() - began < 3000000;);
    for (int i = threadIdx.x; i < 64 * 64; i += blockDim.x) embedding[i] = gain * image[i];
    if (threadIdx.x < 2) scores[threadIdx.x] = image[threadIdx.x], cam[threadIdx.x] = gain;
}
"""


@cache
def _driver():
    return ctypes.CDLL("libcuda.so.1")


class _Plan:
    """Both the engine and its execution context."""

    def __init__(self, plan):
        self._gain, self._addresses = plan[0], {}
        module, self._kernel = ctypes.c_void_p(), ctypes.c_void_p()
        assert _driver().cuModuleLoadData(ctypes.byref(module), plan[1:]) == 0
        assert _driver().cuModuleGetFunction(ctypes.byref(self._kernel), module, b"run") == 0

    def create_execution_context(self):
        return self

    def get_tensor_shape(self, name):
        return SHAPES[name]

    def get_tensor_dtype(self, name):
        return np.uint8 if name == "image" else np.float32

    def set_tensor_address(self, name, memory):
        self._addresses[name] = memory
        return True

    def execute_async_v3(self, stream_handle):
        values = [*(ctypes.c_void_p(self._addresses[name]) for name in SHAPES), ctypes.c_int(self._gain)]
        arguments = (ctypes.c_void_p * len(values))(*map(ctypes.addressof, values))
        stream = ctypes.c_void_p(stream_handle)
        return _driver().cuLaunchKernel(self._kernel, 1, 1, 1, 256, 1, 1, 0, stream, arguments, None) == 0


class _Trt:
    __version__ = "stand-in"
    nptype = staticmethod(lambda dtype: dtype)

    class Logger:
        WARNING = 2

        def __init__(self, level):
            pass

    class Runtime:
        deserialize_cuda_engine = _Plan

        def __init__(self, logger):
            pass


def install(patch=setattr):
    """A model's name is the number that it multiplies the image by."""
    from pycuda import compiler, driver

    patch(tensorrt_engine, "_libraries", lambda: (_Trt, driver))
    patch(
        tensorrt_engine,
        "build_plan",
        lambda trt, logger, model: bytes([int(model.name)]) + compiler.compile(KERNEL, no_extern_c=True),
    )


def engine(folder, gain):
    return tensorrt_engine.TensorRtEngine(Path(str(gain)), "hash", Path(folder) / f"{gain}.plan", 0)


def wrong_of(opened, gain, frames):
    """Results are compared at the end, so that one which a later frame overwrote shows too."""
    images = np.random.default_rng(gain).integers(0, 256, (frames, SIDE, SIDE), np.uint8)
    results = [opened.infer(image) for image in images]
    return sum(
        not (
            (embedding == float(gain) * image.ravel()).all() and (scores == image[0, :2]).all() and (cam == gain).all()
        )
        for image, (scores, embedding, cam) in zip(images, results, strict=True)
    )
