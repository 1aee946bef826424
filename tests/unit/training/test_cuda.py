"""Training on a real GPU. WELDWATCH_WEIGHTS may name a folder of pretrained weights."""

import signal
import subprocess
import sys

import numpy as np
import pytest
import torch

from tests.benchmarks.folds import weights
from tests.support.stripes import SLIM, striped, teacher
from weldwatch.bundle.manifest import Gan, Plan
from weldwatch.training import fit
from weldwatch.training.gan.learn import Learner
from weldwatch.training.hardware import precision_for
from weldwatch.training.plans import QUICK

pytestmark = [pytest.mark.gpu, pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no CUDA device")]

KILLED = """
import os, signal, sys
from pathlib import Path
from tests.support.stripes import SLIM, teacher
from weldwatch.datasets.progress import Progress
Progress.reached = lambda self, done, news="": done == 25 and self._job == "Training" and os.killpg(0, signal.SIGKILL)
teacher(Path(sys.argv[1])).teach(SLIM)
"""


@pytest.fixture
def steps(monkeypatch):
    """The device and the mixed precision of each training step."""
    seen, loss_of = [], fit.loss_of

    def spy(network, plan, batch, good):
        seen.append((batch[0].device.type, torch.is_autocast_enabled("cuda") and torch.get_autocast_dtype("cuda")))
        return loss_of(network, plan, batch, good)

    monkeypatch.setattr(fit, "loss_of", spy)
    return seen


def is_right(taught):
    on_cpu = {tensor.device.type for tensor in (taught.logits, *taught.network.state_dict().values())} == {"cpu"}
    return on_cpu and (taught.logits.argmax(1).numpy() == taught.validation.labels).all()


@pytest.mark.parametrize("arch", QUICK)
def test_every_network_learns_in_mixed_precision(arch, steps, tmp_path):
    plan = QUICK[arch].model_copy(update={"size": 64, "steps": 40, "checks": 2})
    taught = teacher(tmp_path, sizes=[64], weights=weights()).teach(plan)
    half = {"bf16-mixed": torch.bfloat16, "16-mixed": torch.float16}[precision_for(taught.network)]
    assert steps == [("cuda", half)] * 40
    assert is_right(taught)


def test_a_gpu_without_bfloat16_learns_in_float16(steps, monkeypatch, tmp_path):
    monkeypatch.setattr(fit, "precision_for", lambda network: "16-mixed")
    assert is_right(teacher(tmp_path).teach(SLIM))
    assert set(steps) == {("cuda", torch.float16)}


@pytest.mark.parametrize(
    "plan",
    [
        Plan(network="efficientnet-frozen", size=64, pooling="peak"),
        Plan(network="resnet18-short", size=64, pooling="mean", steps=30, final_steps=5, rate=3e-4, checks=2),
    ],
    ids=lambda plan: plan.network,
)
def test_the_default_plans_learn(plan, tmp_path):
    assert is_right(teacher(tmp_path, sizes=[64], weights=weights()).teach(plan))


def test_a_killed_run_carries_on_to_the_same_weights(steps, tmp_path):
    command = [sys.executable, "-c", KILLED, tmp_path / "killed"]
    assert subprocess.run(command, start_new_session=True, timeout=600).returncode == -signal.SIGKILL
    resumed = teacher(tmp_path / "killed").teach(SLIM)
    assert len(steps) == 20
    torch.testing.assert_close(resumed.logits, teacher(tmp_path / "whole").teach(SLIM).logits, atol=0.05, rtol=0)


@pytest.mark.parametrize(("size", "channels"), [(32, 1), (128, 2), (256, 3)])
def test_the_gan_learns_and_resumes(size, channels, tmp_path):
    real = np.stack([np.resize(sample.load(), (size, size, channels)) for sample in striped(8)])
    for steps in (2, 4):
        learner = Learner(real, Gan(size=size, steps=steps), 0, tmp_path / "gan", weights())
        learner.learn("GAN")
    assert [check["step"] for check in learner.curve] == [0, 1, 2, 3, 4]
    assert next(learner.samples(1, 0)).shape == real[0].shape
