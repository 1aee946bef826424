"""`weldwatch evaluate`: a bundle on labelled data, through the deployed engine."""

from collections.abc import Sequence
from pathlib import PurePath

import numpy as np

from weldwatch.bundle.manifest import Label, Manifest
from weldwatch.datasets.cautions import BACKGROUNDS, background_of, few_welds, telltale_backgrounds
from weldwatch.datasets.classes import assign_alarms, fold
from weldwatch.datasets.groups import ALIKE
from weldwatch.datasets.samples import Dataset
from weldwatch.domain.errors import DataError
from weldwatch.domain.ports import Engine
from weldwatch.domain.verdicts import Reason
from weldwatch.offline.assessment import Assessment
from weldwatch.offline.reading import prepared_for, read_ahead
from weldwatch.pipeline.recipe import Recipe
from weldwatch.pipeline.scoring import score


def evaluate(recipe: Recipe, engine: Engine, data: Dataset) -> Assessment:
    manifest, samples = recipe.bundle.manifest, data.samples
    labels, numbers = _match(manifest, sorted({sample.label for sample in samples}))
    scores, flaws, backgrounds = np.empty((len(samples), len(manifest.labels)), np.float32), [], []
    stride = 1 + len(samples) // BACKGROUNDS
    footage = any(sample.seconds for sample in samples)
    reading = read_ahead(lambda sample: prepared_for(recipe, sample.load(), sample.name), samples, footage)
    for index, (sample, image) in enumerate(reading):
        found = score(recipe.bundle, engine, image.result())
        if found.flaw is Reason.BAD_SCORES:
            raise DataError(f"The network gave no valid score for {sample.name}.", "Set `engine.precision: fp32`.")
        scores[index] = found.by_class
        flaws.append(found.flaw)
        if index % stride == 0:
            backgrounds.append(background_of(image.result()))

    cautions = [*data.cautions, *few_welds(samples), *telltale_backgrounds(np.stack(backgrounds), samples[::stride])]
    if unknown := [label.name for label in labels[len(manifest.labels) :]]:
        cautions.append(
            f"The bundle was not taught these classes, so their images count as wrong: {', '.join(unknown)}."
        )
    trained = {_own_name(group) for group in manifest.training.groups}
    if seen := {sample.group for sample in samples if _own_name(sample.group) in trained}:
        cautions.append(
            f"{len(seen)} of these welds have the names of welds that it was trained on, which flatters it."
        )
    truth = np.array([numbers[sample.label] for sample in samples])
    return Assessment(manifest, recipe.judging, labels, samples, truth, scores, flaws, cautions)


def _own_name(group: str) -> str:
    """An inferred group is a path, which depends on where the command was run."""
    return PurePath(group.removeprefix(ALIKE)).name.casefold()


def _match(manifest: Manifest, names: Sequence[str]) -> tuple[list[Label], dict[str, int]]:
    """All classes, and the number of each name among them."""
    labels = list(manifest.labels)
    known = {fold(label.name): number for number, label in enumerate(labels)}
    goods = [number for number, label in enumerate(labels) if label.alarm is None]
    numbers = {}
    for name in names:
        _, meaning = assign_alarms(["good", name])
        if fold(name) in known:
            numbers[name] = known[fold(name)]
        elif meaning.alarm is None and len(goods) == 1:
            numbers[name] = goods[0]
        elif meaning.alarm is not None and manifest.good_only:
            numbers[name] = len(manifest.labels) - 1
        else:
            numbers[name] = len(labels)
            labels.append(meaning)
    return labels, numbers
