"""Validation by weld: no weld lies on both sides."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence

from weldwatch.datasets.samples import Sample
from weldwatch.domain.errors import DataError

VALIDATION_SHARE = 0.2


def validation_groups(samples: Sequence[Sample], seed: int, synthetic: Sequence[Sample] = ()) -> set[str]:
    """About a fifth of each class's welds. A class of one or two welds needs them for training.

    The sources of `synthetic` come last, because what was made from a held-back weld is lost to training.
    """
    labels_of: dict[str, set[str]] = defaultdict(set)
    for sample in samples:
        labels_of[sample.group].add(sample.label)
    groups = sorted(labels_of)
    random.Random(seed).shuffle(groups)
    sources = {group for sample in synthetic for group in sample.sources}
    groups.sort(key=sources.__contains__)
    welds = Counter(label for group in groups for label in sorted(labels_of[group]))

    for must_stay in (2, 1):
        held: set[str] = set()
        left = welds.copy()
        for label in sorted(welds, key=lambda label: (welds[label], label)):
            for group in groups:
                if welds[label] - left[label] >= max(1, round(VALIDATION_SHARE * welds[label])):
                    break
                labels = labels_of[group]
                if group not in held and label in labels and all(left[other] > must_stay for other in labels):
                    held.add(group)
                    left.subtract(labels)
        if held:
            return held
    raise DataError(
        f"No weld can be held back for validation: there are only {len(groups)}, and training needs each.",
        "Give images of at least two welds for a class, and five or more where you can.",
    )


def trainable(synthetic: Sequence[Sample], training: Sequence[Sample]) -> list[Sample]:
    """Those made from these real images' welds alone. A weld that is no longer listed may be someone's test data."""
    groups, labels = {sample.group for sample in training}, {sample.label for sample in training}
    return [sample for sample in synthetic if sample.sources <= groups and sample.label in labels]
