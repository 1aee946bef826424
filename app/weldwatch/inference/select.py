"""Opens a bundle on the configured engine, at the fastest precision that it can be trusted with."""

import logging
import statistics
import time
from contextlib import closing
from typing import NamedTuple

from weldwatch.bundle.folder import BUILT, Bundle
from weldwatch.bundle.manifest import Model
from weldwatch.config.schema import EngineSettings
from weldwatch.domain.errors import EngineError
from weldwatch.domain.frames import Image
from weldwatch.domain.ports import Engine
from weldwatch.inference import openvino_engine, tensorrt_engine
from weldwatch.inference.cache import Built
from weldwatch.inference.selftest import self_test

log = logging.getLogger(__name__)

FASTER = 0.9
"""Reduced precision must win by more than the noise of timing it."""
SMALL_INPUT = 128
"""Up to this size a network is done before a second thread has woken up."""


class Opened(NamedTuple):
    engine: Engine
    model: Model


def open_engine(bundle: Bundle, settings: EngineSettings, measure_again: bool = False) -> Opened:
    """Self-tested and warm. The calling thread owns the engine."""
    models = {model.precision: model for model in bundle.manifest.models if model.engine == settings.type}
    if settings.precision == "auto":
        model = _fastest(bundle, [model for model in models.values() if model.accepted], settings, measure_again)
    elif settings.precision not in models:
        raise EngineError(
            f"{bundle.folder} has no {settings.precision} model for {settings.type}.",
            f"Set `engine.precision` to auto, or to one of: {', '.join(models)}.",
        )
    elif not (model := models[settings.precision]).accepted:
        raise EngineError(
            f"The {model.precision} model of {bundle.folder} lost too much accuracy on the validation welds.",
            "Set `engine.precision: auto`.",
        )
    return Opened(load_checked(bundle, model, settings), model)


def threads_for(size: int) -> int:
    """0 is one for each core."""
    return int(size <= SMALL_INPUT)


def load_checked(bundle: Bundle, model: Model, settings: EngineSettings) -> Engine:
    engine: Engine
    if model.engine == "openvino":
        threads = settings.threads or threads_for(bundle.manifest.preprocessing.size)
        engine = openvino_engine.OpenVinoEngine(bundle.path_of(model), threads)
    else:
        plan = bundle.folder / BUILT / f"{model.precision}.plan"
        model_hash = bundle.manifest.sha256[model.file]
        engine = tensorrt_engine.TensorRtEngine(bundle.path_of(model), model_hash, plan, settings.gpu)
    try:
        self_test(engine, bundle, model)
    except EngineError:
        engine.close()
        raise
    return engine


def describe_machine(settings: EngineSettings) -> str:
    if settings.type == "openvino":
        return openvino_engine.describe_machine()
    return tensorrt_engine.describe_machine(settings.gpu)


def _fastest(bundle: Bundle, models: list[Model], settings: EngineSettings, measure_again: bool) -> Model:
    """The choice is kept, so that one machine makes the same one at every start."""
    if not models:
        raise EngineError(f"{bundle.folder} has no model for {settings.type}.", "Train the bundle again.")
    key = describe_machine(settings), str(settings.threads), *bundle.manifest.sha256.values()
    kept = Built(bundle.folder / BUILT / f"{settings.type}.choice", *key)
    choice = None if measure_again else kept.read()
    for model in models:
        if choice == model.precision.encode():
            return model

    timings = []
    for model in models:
        try:
            with closing(load_checked(bundle, model, settings)) as engine:
                seconds = median_seconds(engine, bundle.reference_images[0])
        except EngineError as error:
            if model.precision == "fp32":
                raise
            log.warning("%s is not used. %s", model.precision, error.cause)
            continue
        log.info("%s %s passes its self-test and takes %.2f ms", model.engine, model.precision, seconds * 1000)
        timings.append((seconds * (FASTER if model.precision == "fp32" else 1), model))
    best = min(timings, key=lambda timing: timing[0])[1]
    kept.write(best.precision.encode())
    return best


def median_seconds(engine: Engine, image: Image) -> float:
    times: list[float] = []
    while len(times) < 7 or sum(times) < 0.05:
        began = time.perf_counter()
        engine.infer(image)
        times.append(time.perf_counter() - began)
    return statistics.median(times)
