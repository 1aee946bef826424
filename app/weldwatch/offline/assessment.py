"""How well a bundle's scores match the labels, image by image and weld by weld."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from weldwatch.bundle.manifest import Label, Manifest
from weldwatch.config.judging import Judging
from weldwatch.datasets.samples import Sample
from weldwatch.domain.frames import Floats
from weldwatch.domain.verdicts import Reason
from weldwatch.offline.bounds import upper_bound
from weldwatch.offline.outcomes import Outcomes, Staging
from weldwatch.pipeline.opinions import Opinion, opinion_of

Numbers = NDArray[np.int64]
ESCAPES_PROVEN, REJECTS_PROVEN = 0.05, 0.1
"""The bounds that make a bundle ready."""


@dataclass(frozen=True)
class Assessment:
    manifest: Manifest
    judging: Judging
    labels: Sequence[Label]
    """The bundle's, and then those that only the data has."""
    samples: Sequence[Sample]
    truth: Numbers
    scores: Floats
    """Images by the bundle's classes."""
    flaws: Sequence[Reason | None]
    cautions: Sequence[str] = ()

    @cached_property
    def confusion(self) -> Numbers:
        return confusion_of(self.truth, self.scores.argmax(1), len(self.labels))

    @cached_property
    def opinions(self) -> list[Opinion]:
        rows = zip(self.scores.tolist(), self.flaws, strict=True)
        return [opinion_of(self.manifest, scores, flaw, self.judging) for scores, flaw in rows]

    @cached_property
    def staging(self) -> Staging:
        return Staging(self.samples, [self.labels[index].alarm for index in self.truth], self.judging)

    @cached_property
    def outcomes(self) -> Outcomes:
        return self.staging.outcomes(self.opinions)

    @property
    def readiness(self) -> tuple[str, str]:
        """A word for programs, and a sentence for people."""
        faulty, escapes, good, rejects = map(len, self.outcomes)
        if escapes > 0.01 * faulty:
            return "not_ready", f"Not ready: {escapes} of {faulty} faulty welds would have been reported OK."
        if rejects > REJECTS_PROVEN * good:
            return "not_ready", f"Not ready: {rejects} of {good} good welds would have been rejected."
        if not faulty:
            return "shadow", "Ready for shadow mode only: with no faulty weld to try, nothing is known of escapes."
        if upper_bound(escapes, faulty) > ESCAPES_PROVEN or upper_bound(rejects, good) > REJECTS_PROVEN:
            return "shadow", "Ready for shadow mode only: it did well, but on too few welds to rely on."
        if self.cautions:
            return "shadow", "Ready for shadow mode only: it did well, but the cautions may explain why."
        return "ready", "Ready for the line, on welds like these. Keep your present inspection beside it at first."

    def summary(self) -> dict[str, Any]:
        faulty, escapes, good, rejects = map(len, self.outcomes)
        is_fault = np.array([label.alarm is not None for label in self.labels])
        truth, called = is_fault[self.truth], is_fault[self.scores.argmax(1)]
        both = truth.any() and not truth.all()
        fault_score = self.scores[:, is_fault[: self.scores.shape[1]]].sum(1)
        return {
            "accuracy": accuracy_of(self.confusion),
            "macro_f1": macro_f1_of(self.confusion),
            "balanced_accuracy": float(called[truth].mean() + 1 - called[~truth].mean()) / 2 if both else None,
            "auc": auc_of(fault_score[truth], fault_score[~truth]) if both else None,
            "scored_images": len(self.truth),
            "novel_images": sum(flaw is not None for flaw in self.flaws),
            "classes": [label.name for label in self.labels],
            "confusion": self.confusion.tolist(),
            "escapes": {"welds": escapes, "of": faulty, "at_most": upper_bound(escapes, faulty)},
            "false_rejects": {"welds": rejects, "of": good, "at_most": upper_bound(rejects, good)},
            "readiness": self.readiness[0],
            "verdict": self.readiness[1],
            "cautions": list(self.cautions),
        }


def confusion_of(truth: Numbers, predicted: Numbers, classes: int) -> Numbers:
    """Rows are the labels."""
    return np.bincount(truth * classes + predicted, minlength=classes**2).reshape(classes, classes)


def accuracy_of(confusion: Numbers) -> float:
    return float(confusion.trace() / confusion.sum())


def macro_f1_of(confusion: Numbers) -> float:
    """Over the classes that are labelled or predicted."""
    sizes = confusion.sum(0) + confusion.sum(1)
    return float(np.mean(2 * confusion.diagonal()[sizes > 0] / sizes[sizes > 0]))


def auc_of(faulty: Floats, good: Floats) -> float:
    below = [np.searchsorted(np.sort(good), faulty, side).mean() for side in ("left", "right")]
    return float(np.mean(below) / len(good))
