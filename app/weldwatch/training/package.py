"""Turns a fitted network into a bundle's files, measuring each model on the way."""

import logging
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from weldwatch.bundle.folder import GOOD_NOVELTY, NOVELTY, REFERENCES
from weldwatch.bundle.manifest import Model
from weldwatch.domain.frames import Floats, Image
from weldwatch.inference.openvino_engine import OpenVinoEngine
from weldwatch.training.augment import jitter
from weldwatch.training.batches import as_batch
from weldwatch.training.deployed import Deployed
from weldwatch.training.export import FILES, FP32, IR, export, int8_for_openvino
from weldwatch.training.frames import Frames, Indices
from weldwatch.training.novelty import fit_novelty, good_threshold, novelty_threshold

log = logging.getLogger(__name__)

CALIBRATION_IMAGES = 128
NOVELTY_IMAGES = 3000
GATE_IMAGES = 2000
REFERENCE_IMAGES = 6
LEAST_GOOD_WELDS = 5
"""Fewer do not show how much good welds differ."""
MOST_DRIFT = 0.15
PIXELS = 600 * 224**2
"""The most that one of the measurements may take, so that large inputs keep to the time budget."""


class Outputs(NamedTuple):
    scores: Floats
    embeddings: Floats


def package(
    deployed: Deployed, train: Frames, validation: Frames, good: Frames, learned_all: bool, folder: Path, seed: int
) -> tuple[list[Model], float, float | None]:
    """The models, and the two novelty thresholds. `learned_all` says that the weights have seen `validation` too."""
    rng, most = np.random.default_rng(seed), PIXELS // train.size**2
    log.info("Exporting and quantising")
    calibration = np.stack(list(train.spread(min(CALIBRATION_IMAGES, most // 6), rng)))
    calibration[1::2] = np.reshape([jitter(image, rng) for image in calibration[1::2]], calibration[1::2].shape)
    export(deployed, calibration, folder)

    log.info("Measuring each precision on the validation welds")
    validation = validation.spread(min(GATE_IMAGES, most // 2), rng)
    # The very images that were learned have scores too extreme to show any drift.
    trial = [jitter(image, rng) if learned_all else image for image in validation]
    outputs = {file: _run(folder / file, trial) for file in dict.fromkeys(FILES.values())}

    def right(file: str) -> int:
        return int((outputs[file].scores.argmax(1) == validation.labels).sum())

    def is_accurate(file: str) -> bool:
        # Images that were learned keep their labels however coarse the rounding, so their odds must hold too.
        steady = not learned_all or drift_between(outputs[file].scores, outputs[FP32].scores) <= MOST_DRIFT
        return steady and passes_gate(right(FP32) - right(file), len(validation))

    if not is_accurate(IR):
        log.info("INT8 costs too much accuracy; quantising again, with the first layers left in float")
        int8_for_openvino(folder, calibration, float_stem=True)
        outputs[IR] = _run(folder / IR, trial)
    _write_references(deployed, np.stack(list(train.spread(REFERENCE_IMAGES, rng))), folder)

    # Both precisions go into the reference, so that INT8's rounding is not taken for something new.
    files = (FP32, IR) if is_accurate(IR) else (FP32,)

    def embed(frames: Frames) -> tuple[Floats, Indices]:
        chosen = frames.spread(limit := min(NOVELTY_IMAGES, most), rng)
        chosen = chosen[np.tile(np.arange(len(chosen)), min(3, limit // len(chosen)))]
        views = [jitter(image, rng) if rng.random() < 0.6 else image for image in chosen]
        rows = [_run(folder / file, views).embeddings for file in files]
        return np.concatenate(rows), np.tile(chosen.groups, len(files))

    embeddings, groups = embed(train)
    novelty = fit_novelty(embeddings)
    unseen = _run(folder / FP32, validation).embeddings if learned_all else outputs[FP32].embeddings
    threshold = novelty_threshold(novelty, embeddings, groups, unseen)
    if learned_all:
        novelty = fit_novelty(np.concatenate([embeddings, unseen]))
    np.savez(folder / NOVELTY, allow_pickle=False, **novelty._asdict())
    closer = None
    if len(set(good.groups)) >= LEAST_GOOD_WELDS:
        embeddings, groups = embed(good)
        closer = good_threshold(embeddings, groups)
        np.savez(folder / GOOD_NOVELTY, allow_pickle=False, **fit_novelty(embeddings)._asdict())

    novel = {file: sum(not novelty.distance(e) <= threshold for e in own.embeddings) for file, own in outputs.items()}
    models = [
        Model(
            engine=engine,
            precision=precision,
            file=file,
            correct=right(file),
            novel=novel[file],
            accepted=is_accurate(file) and passes_gate(novel[file] - novel[FP32], len(validation)),
        )
        for (engine, precision), file in FILES.items()
    ]
    return models, threshold, closer


def passes_gate(images_lost: int, images: int) -> bool:
    """Reduced precision may cost half a point or one image, whichever is more."""
    return images_lost <= max(1, 0.005 * images)


def drift_between(scores: Floats, exact: Floats) -> float:
    """The mean change in the log odds of the two likeliest classes."""
    pair = np.argsort(exact, axis=1)[:, -2:]
    odds = [np.diff(np.log(np.take_along_axis(one, pair, axis=1) + 1e-4)) for one in (scores, exact)]
    return float(np.abs(odds[0] - odds[1]).mean())


def _write_references(deployed: Deployed, images: Image, folder: Path) -> None:
    # OpenVINO also runs TensorRT's files, with their rounding, which spares training a GPU.
    expected = {file: _run(folder / file, images) for file in FILES.values() if file != FP32}
    with torch.no_grad():  # Full precision must reproduce the network itself, not just its own export.
        expected[FP32] = Outputs(*(output.numpy() for output in deployed(as_batch(images))[:2]))
    references = {"images": images}
    for file, (scores, embeddings) in expected.items():
        references |= {f"{file}.scores": scores, f"{file}.embedding": embeddings}
    np.savez_compressed(folder / REFERENCES, allow_pickle=False, **references)


def _run(model: Path, images: Iterable[Image]) -> Outputs:
    with closing(OpenVinoEngine(model)) as engine:
        predictions = [engine.infer(image)[:2] for image in images]
    return Outputs(*map(np.stack, zip(*predictions, strict=True)))
