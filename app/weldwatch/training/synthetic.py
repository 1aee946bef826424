"""Synthetic images within a training run: whether to make any, and which may be learned from."""

import logging
from collections.abc import Collection, Iterable, Sequence

import numpy as np

from weldwatch.bundle.manifest import Gan, Plan, Preprocessing, Synthesis
from weldwatch.datasets.region import preprocessing_for
from weldwatch.datasets.samples import Dataset, Sample, sample_of
from weldwatch.datasets.split import trainable
from weldwatch.domain.errors import DataError
from weldwatch.synthesis.defects import Unsuitable, are_small, cut_out
from weldwatch.synthesis.make import make, poisson
from weldwatch.training.fit import Run
from weldwatch.training.frames import load_frames
from weldwatch.training.gan.method import GanMethod
from weldwatch.training.options import Options
from weldwatch.training.teach import Teacher

log = logging.getLogger(__name__)

IMAGES = 1000
"""For each class."""


def with_synthesis(
    plans: Sequence[Plan], options: Options, data: Dataset, training: Sequence[Sample], good: Collection[str]
) -> list[Plan]:
    """Unasked, fusion goes only with the network that it was found to help. Training on crops has its transplants."""
    if options.augment:
        gan = (options.gan or Gan()) if options.augment == "gan" else None
        synthesis = None if options.augment == "none" else Synthesis(images=IMAGES, gan=gan)
    elif options.arch == "resnet18-pro" and not options.paper and not data.synthetic:
        how = preprocessing_for(data.samples[0], data.roi)
        faults = sorted({sample.label for sample in training if sample.label not in good})
        small = tuple(label for label in faults if _suit_fusion([s for s in training if s.label == label], how))
        synthesis = Synthesis(images=IMAGES, classes=small) if small else None
    else:
        return list(plans)
    return [plan.model_copy(update={"synthesis": synthesis, "transplants": False}) for plan in plans]


def _suit_fusion(samples: Sequence[Sample], how: Preprocessing) -> bool:
    """By their masks alone: a column called box may mean something else to a user who has not asked for fusion."""
    if not all(sample.mask for sample in samples if sample.box):
        return False
    try:
        defects = cut_out(samples, how, crops=False)
    except DataError:  # A bad file is named with all the others, when they are read.
        return False
    return len(defects) > 1 and are_small(defects)


def synthesise(
    plan: Plan, training: Sequence[Sample], good: Collection[str], how: Preprocessing, run: Run, options: Options
) -> list[Sample]:
    if plan.synthesis is None:
        return []
    method = GanMethod(plan.synthesis.gan, run.folder, options.weights) if plan.synthesis.gan else poisson
    try:
        written = make(method, plan.synthesis, training, good, how, run.seed, run.folder)
    except Unsuitable as refusal:
        if options.augment:
            raise
        log.warning("%s Training goes on without synthetic images.", refusal.cause)
        return []
    for label, found in written.findings.items():
        log.info("Made %d images of %s from %d", found["made"], label, found["real"])
        if found.get("size", plan.size) < plan.size and not found["patches"]:
            log.warning("They are coarser than the network's input, which may learn the blur: match --size to them.")
    return [sample_of(entry) for entry, _ in written.images]


def teacher_of(
    real: Sequence[Sample],
    synthetic: Sequence[Sample],
    held: Collection[str],
    names: Sequence[str],
    how: Preprocessing,
    sizes: Iterable[int],
    options: Options,
    run: Run,
) -> Teacher:
    """The one way by which a synthetic image, whoever made it, comes to be learned from."""
    usable = trainable(synthetic, [sample for sample in real if sample.group not in held])
    if len(usable) < len(synthetic):
        log.warning(
            "%d of %d synthetic images are left out: they come from welds that are held back, or not listed.",
            len(synthetic) - len(usable),
            len(synthetic),
        )
    both = load_frames([*real, *usable], names, how, sizes, options.bit_depth, run.folder)
    frames = both[: len(real)]
    numbers = np.unique(frames.groups[[sample.group in held for sample in real]])
    return Teacher(frames, numbers, run, options.weights, both[len(real) :])
