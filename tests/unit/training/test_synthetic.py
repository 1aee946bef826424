"""Synthetic images are learned from, and reach nothing else."""

import numpy as np
import pytest

from tests.support.parts import write_parts
from tests.support.stripes import SLIM, striped
from weldwatch.bundle.manifest import Plan, Preprocessing
from weldwatch.datasets.read import read_dataset
from weldwatch.domain.errors import ConfigError
from weldwatch.training.batches import Batches
from weldwatch.training.fit import Run
from weldwatch.training.options import Options
from weldwatch.training.synthetic import teacher_of, with_synthesis


def teacher(folder, sources, size=32):
    real = striped()
    made = [real[1]._replace(group="synthetic", sources=frozenset(groups)) for groups in sources]
    run = Run((True, False), 0, folder)
    return teacher_of(real, made, {"w0", "w1"}, ["good", "fault"], Preprocessing(size=32), [size], Options(), run)


def test_only_what_was_made_from_training_welds_alone_is_kept(tmp_path):
    found = teacher(tmp_path, [{"w2", "w3"}, {"w2", "w1"}, {"w2", "removed"}])
    assert (found.synthetic.rows.tolist(), found.frames.synthetic.any()) == ([60], False)


@pytest.mark.parametrize(
    ("count", "balanced", "faulty", "synthetic"), [(200, True, 0.5, 0.25), (6, True, 0.5, 0.1), (48, False, 0.75, 0.5)]
)
def test_their_share_of_the_draws(count, balanced, faulty, synthetic, tmp_path, monkeypatch):
    found, plan = teacher(tmp_path, [{"w2"}] * count), SLIM.model_copy(update={"balanced": balanced, "batch": 3000})
    monkeypatch.setattr(Batches, "_view", lambda self, index, *_: (self._frames.synthetic[[index]], np.zeros(1)))
    made, labels, _ = Batches(found.with_synthetic(found.sides(plan)[0]), plan, (True, False), 0).at(0)
    assert (labels.float().mean(), made.float().mean()) == pytest.approx((faulty, synthetic), abs=0.03)


def test_a_frozen_head_that_learns_from_them_is_scored_on_the_held_back_welds_alone(tmp_path):
    taught = teacher(tmp_path, [{"w2"}] * 9, 64).teach(Plan(network="efficientnet-frozen", size=64, pooling="mean"))
    assert (set(taught.validation.groups.tolist()), len(taught.validation), taught.curve[-1].step) == ({1, 2}, 12, 57)


def test_when_fusion_is_used_unasked(tmp_path):
    def classes(labels, **given):
        data, options = read_dataset(labels), Options(**given)
        (plan,) = with_synthesis([options.stated_plan(1)], options, data, data.samples, {"good"})
        return plan.synthesis and plan.synthesis.classes

    labels = write_parts(tmp_path)
    assert classes(labels, arch="resnet18-pro") == ("pore",)
    assert classes(labels, arch="resnet18-pro", augment="none") is classes(labels, arch="vgg16") is None
    labels.write_text(labels.read_text().replace(",mask", ",box"))
    assert classes(labels, arch="resnet18-pro") is None


@pytest.mark.parametrize("given", [{"plan": SLIM, "augment": "none"}, {"natural": True}])
def test_options_that_do_not_go_together(given):
    with pytest.raises(ConfigError):
        Options(**given)
