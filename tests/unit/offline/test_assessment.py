import numpy as np
import pytest
from scipy import stats
from sklearn import metrics

from weldwatch.config.judging import Judging
from weldwatch.datasets.samples import Sample
from weldwatch.domain.verdicts import Alarm, Reason
from weldwatch.offline.assessment import Assessment
from weldwatch.offline.bounds import more_needed, upper_bound
from weldwatch.offline.outcomes import Staging
from weldwatch.pipeline.opinions import Opinion

ALARMS = {"g": None, "p": Alarm.PENETRATION, "d": Alarm.DEFECT}
SEEN = {"g": Opinion(0, 0), "p": Opinion(1, 0), "d": Opinion(0, 1), "n": Opinion(0, 0, Reason.NOVEL)}


@pytest.mark.parametrize(("wrong", "total"), [(0, 1), (0, 59), (3, 20), (400, 5000)])
def test_bounds_are_clopper_and_pearsons(wrong, total):
    assert upper_bound(wrong, total) == pytest.approx(stats.beta.ppf(0.95, wrong + 1, total - wrong))


def test_how_many_more_welds_a_claim_needs():
    assert [more_needed(0, 0, 0.05), more_needed(0, 20, 0.01), more_needed(1, 50, 0.05)] == [59, 279, 43]
    assert (more_needed(0, 500, 0.01), upper_bound(0, 0)) == (0, 1)


def outcome(labels, seen, seconds):
    staging = Staging(
        [Sample("", c, "w", None, seconds=seconds) for c in labels], [*map(ALARMS.get, labels)], Judging()
    )
    return tuple(map(len, staging.outcomes([SEEN[c] for c in seen])))


@pytest.mark.parametrize(
    ("labels", "seen", "counts"),
    [
        ("p" * 25 + "g" * 90, "p" * 30 + "g" * 85, (0, 0, 1, 0)),  # Every good weld starts unpenetrated.
        ("g" * 90, "g" * 50 + "dd" + "g" * 38, (0, 0, 1, 0)),
        ("g" * 90, "g" * 50 + "n" * 9 + "g" * 31, (0, 0, 1, 1)),
        ("g" * 60 + "d" * 9, "g" * 60 + "d" * 9, (1, 0, 0, 0)),
        ("g" * 60 + "d" * 9, "g" * 66 + "d" * 3, (1, 1, 0, 0)),
    ],
)
def test_footage_is_judged_as_the_line_would(labels, seen, counts):
    assert outcome(labels, seen, 1 / 30) == counts


def test_each_class_of_a_welds_stills_must_be_judged_rightly():
    assert outcome("gdp", "gdp", None) == (1, 0, 1, 0)
    assert outcome("gdp", "gdg", None) == (1, 1, 1, 0)
    assert outcome("gd", "dd", None) == (1, 0, 1, 1)


@pytest.mark.parametrize(
    ("welds", "good", "faulty", "threshold"),
    [
        (5, 0.1, 0.9, 0.5),
        (5, 0.1, 0.35, 0.3),
        (5, 0.25, 0.22, 0.5),
        (5, 0.55, 0.9, 0.5),
        (30, 0.55, 0.9, 0.6),
        (30, 0.65, 0.55, 0.5),
    ],
)
def test_a_threshold_falls_for_an_escape_and_rises_only_on_good_evidence(welds, good, faulty, threshold):
    staging = Staging([Sample("", "", str(n), None) for n in range(2 * welds)], [None, Alarm.DEFECT] * welds, Judging())
    best = staging.best_thresholds([Opinion(0, good), Opinion(0, faulty)] * welds, [Alarm.DEFECT])
    assert best.defect.threshold == threshold


def assessed(demo, truth, scores, cautions=()):
    samples = [Sample("", str(label), str(n), None) for n, label in enumerate(truth)]
    manifest, flaws = demo.manifest, [None] * len(truth)
    return Assessment(manifest, Judging(), manifest.labels, samples, np.array(truth), scores, flaws, cautions).summary()


def test_the_figures_are_scikit_learns(demo):
    rng = np.random.default_rng(0)
    truth, scores = rng.integers(1, 4, 80), rng.dirichlet([1] * 4, 80).round(1)
    found, called = assessed(demo, truth, scores), scores.argmax(1)
    assert [found[key] for key in ("accuracy", "macro_f1", "balanced_accuracy", "auc")] == pytest.approx(
        [
            metrics.accuracy_score(truth, called),
            metrics.f1_score(truth, called, average="macro"),
            metrics.balanced_accuracy_score(truth != 2, called != 2),
            metrics.roc_auc_score(truth != 2, scores[:, [0, 1, 3]].sum(1)),
        ]
    )


@pytest.mark.parametrize(
    ("truth", "called", "cautions", "word"),
    [
        ([2, 0] * 60, [2, 0] * 60, [], "ready"),
        ([2, 0] * 60, [2, 0] * 60, ["The background gives it away."], "shadow"),
        ([2, 0] * 20, [2, 0] * 20, [], "shadow"),
        ([2] * 99, [2] * 99, [], "shadow"),
        ([2, 0] * 60, [2, 2] + [2, 0] * 59, [], "not_ready"),
        ([2, 0] * 60, [0, 0] * 60, [], "not_ready"),
    ],
)
def test_readiness(demo, truth, called, cautions, word):
    assert assessed(demo, truth, np.eye(4)[called], cautions)["readiness"] == word
