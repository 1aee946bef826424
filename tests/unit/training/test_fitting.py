"""Batches, schedules, calibration and the choice of a plan."""

import time

import cv2
import numpy as np
import pytest
import torch

from tests.support.stripes import SLIM, striped, teacher
from weldwatch.bundle.manifest import Check, Plan
from weldwatch.datasets.samples import Sample
from weldwatch.datasets.workspace import NEW
from weldwatch.domain.errors import ConfigError, DataError
from weldwatch.training.batches import Batches
from weldwatch.training.confidence import calibrate, calibrate_departure
from weldwatch.training.crops import crop_of, transplant
from weldwatch.training.plans import paper_plan
from weldwatch.training.schedule import has_stalled, rate_share
from weldwatch.training.search import Search, candidates
from weldwatch.training.workspace import workspace


def test_every_bad_file_is_named_at_once(tmp_path):
    def unreadable(name):
        raise DataError(f"{name} is cut short.", "Copy it again.")

    samples = striped()
    for index in (3, 50):
        samples[index] = samples[index]._replace(load=lambda index=index: unreadable(f"{index}.png"))
    cv2.imwrite(str(tmp_path / "mask.png"), np.ones((9, 9), np.uint8))
    samples[7] = samples[7]._replace(mask=tmp_path / "mask.png")
    with pytest.raises(DataError, match=r"(?s)3 files.*3.png.*mask.png is not the size.*50.png"):
        teacher(tmp_path, samples)


def test_classes_come_equally_often_and_a_batch_depends_on_its_step_alone(tmp_path):
    samples = [sample for n, sample in enumerate(striped()) if sample.label == "good" or n < 6]
    batches = Batches(teacher(tmp_path, samples).frames, SLIM, (True, False), 0)
    assert np.mean([batches.at(step)[1].float().mean() for step in range(20)]) == pytest.approx(0.5, abs=0.06)
    assert torch.equal(batches.at(3)[0], batches.at(3)[0])
    assert not torch.equal(batches.at(3, 0, 2)[0], batches.at(3, 1, 2)[0])


@pytest.mark.parametrize("top", [0, 100])
def test_a_defect_stays_under_its_mask_and_at_its_edge(top):
    rng, good = np.random.default_rng(0), np.full((256, 256), 200, np.uint8)
    image, mask = good // 2, np.zeros_like(good)
    image[top : top + 9, 50:59], mask[top : top + 9, 50:59] = 10, 255
    for _ in range(30):
        moved, marks = transplant(image, mask, good, rng)
        assert (np.median(moved), np.median(moved[marks > 200]) < 110, marks[0].any()) == (200, True, top == 0)
        crop, marks = crop_of(moved, marks, 96, rng)
        assert np.median(crop[marks > 128]) < 0.75 * np.median(crop)


def test_the_papers_schedules():
    curve = [Check(step=n, training_loss=None, validation_loss=1 + (n > 0), accuracy=0) for n in range(21)]
    plateau, decaying = paper_plan("pcscnet", 320), paper_plan("resnet18-pro", 320)
    assert [rate_share(plateau, 0, curve[:n]) for n in (5, 6, 11, 21)] == pytest.approx([1, 0.2, 0.1, 0.1])
    assert (has_stalled(plateau, curve[:20]), has_stalled(plateau, curve)) == (False, True)
    assert [rate_share(decaying, step, []) for step in (9, 10, 25)] == pytest.approx([1, 0.95, 0.95**2])


def test_calibration_undoes_overconfidence_and_a_bias():
    rng = np.random.default_rng(0)
    odds = rng.normal(-0.5, 2, 4000)
    labels = (rng.random(4000) < 1 / (1 + np.exp(-odds))).astype(np.int64)
    logits = torch.tensor(np.c_[np.zeros(4000), 3 * odds + 2]).float()
    scores = calibrate(logits, labels, np.arange(4000), (True, False)).scores(logits)[:, 1]
    assert np.abs(scores.numpy() - 1 / (1 + np.exp(-odds))).max() < 0.04


def test_hardly_any_good_frame_is_a_departure():
    logits = torch.stack([torch.randn(2000, generator=torch.manual_seed(0)) + 9, torch.zeros(2000)], 1)
    assert 0 < (calibrate_departure(logits).scores(logits)[:, 1] > 0.5).float().mean() < 0.01


def test_no_weld_is_scored_by_a_head_that_has_seen_it(tmp_path):
    """Each weld has a look of its own and a label by lot, so only a leak could score well."""
    rng = np.random.default_rng(0)
    looks = [cv2.resize(rng.integers(0, 256, (8, 8), np.uint8), (64, 64)) for _ in range(30)]
    samples = [Sample("", ("good", "fault")[n % 2], f"w{n}", lambda n=n: looks[n]) for n in list(range(30)) * 3]
    taught = teacher(tmp_path, samples, [64]).teach(Plan(network="efficientnet-frozen", size=64, pooling="mean"))
    assert len(taught.validation) == 90
    assert (taught.logits.argmax(1).numpy() == taught.validation.labels).mean() < 0.7


def test_two_processes_train_one_network(tmp_path):
    one, two = (teacher(tmp_path / str(n), devices=n).teach(SLIM) for n in (1, 2))
    assert [check.step for check in two.curve] == [0, 10, 20, 30, 40]
    assert (two.logits.argmax(1).numpy() == two.validation.labels).all()
    assert not torch.equal(one.logits, two.logits)


def test_plans_suit_the_data(tmp_path):
    def first(samples):
        plan = candidates(samples, {"good"}, None)[0]
        return plan.network, plan.pooling, plan.augmentation, plan.size

    def masked(side):
        cv2.imwrite(str(path := tmp_path / f"{side}.png"), np.pad(np.ones((side, side), np.uint8), (0, 500 - side)))
        return [sample._replace(mask=path) for sample in striped()]

    assert first(striped()[::2]) == ("efficientnet-frozen", "nearest", "none", 224)
    assert first(striped()) == ("efficientnet-frozen", "peak", "none", 224)
    assert first(striped(400))[0] == "resnet18-short"
    assert first(masked(100)) == ("resnet18-short", "peak", "crops", 128)
    assert first(masked(11)) == ("resnet18-short", "peak", "crops", 320)


def test_the_search_takes_a_plan_that_is_clearly_better_and_keeps_to_the_latency(tmp_path):
    plans = [SLIM.model_copy(update={"rate": 0}), SLIM]
    plan, trials = Search(teacher(tmp_path), 1000, time.monotonic(), 1e4, 400).choose(plans)
    assert (plan.rate, plan.steps + plan.final_steps, trials[1].score) == (SLIM.rate, 400, 1)
    with pytest.raises(ConfigError, match="--latency-ms"):
        Search(teacher(tmp_path), 0, time.monotonic(), 1e4, 400).choose(plans[:1])


def test_a_killed_runs_files_serve_only_the_same_run_and_two_runs_never_share_them(tmp_path):
    def killed(key):
        with pytest.raises(KeyboardInterrupt), workspace(tmp_path / "out", key) as work:
            found = (work / "kept").exists()
            (work / "kept").touch()
            with pytest.raises(ConfigError, match="Another run"), workspace(tmp_path / "out", key):
                pass
            raise KeyboardInterrupt
        return found

    assert [killed(key) for key in "aab"] == [False, True, False]
    with workspace(tmp_path / "out", "b") as work:
        (work / NEW / "manifest.json").touch()
    assert [path.name for path in tmp_path.rglob("*")] == ["out", "manifest.json"]


def test_a_budget_that_is_spent_does_not_leave_a_network_untrained(tmp_path):
    plan, _ = Search(teacher(tmp_path, striped()), 10_000, time.monotonic() - 60, 0.1, None).choose([SLIM])
    assert plan.steps + plan.final_steps == 200
