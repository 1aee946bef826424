"""Chooses a plan on the validation welds, within a latency budget and a time budget."""

import logging
import statistics
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass

import numpy as np
import openvino
import torch

from weldwatch.bundle.manifest import Plan, Trial
from weldwatch.datasets.samples import Sample
from weldwatch.domain.errors import ConfigError, DataError
from weldwatch.domain.frames import Prediction
from weldwatch.imaging.files import read_mask
from weldwatch.inference.openvino_engine import OpenVinoEngine
from weldwatch.inference.select import median_seconds, threads_for
from weldwatch.offline.assessment import accuracy_of, confusion_of, macro_f1_of
from weldwatch.training.batches import Batches, as_batch
from weldwatch.training.confidence import Confidence, calibrate
from weldwatch.training.deployed import Deployed
from weldwatch.training.fit import loss_of
from weldwatch.training.hardware import device, quickly
from weldwatch.training.teach import Taught, Teacher

log = logging.getLogger(__name__)

FEW_IMAGES = 400
"""Below this, tuning learns the welds by heart, and a few validation welds could not show it."""
PLENTY_OF_WELDS = 30
"""From this many in every class, the final weights can do without the validation welds."""
CLEARLY_BETTER = 0.03
"""Validation welds are few, so a plan must win by this much over one that comes before it."""
TRIAL_SHARE, PACKAGING_SHARE = 0.05, 0.17
MOST_EPOCHS, MOST_STEPS = 25, 2500
LEAST_STEPS = 200
"""The time budget gives way to this: a network that has hardly been trained calls bad welds good."""
DEFECT_PIXELS = 40
"""The area that all but a tenth of the masked defects must keep."""
CROP_SIZES = (128, 192, 256, 320, 384, 512)

_FROZEN = Plan(network="efficientnet-frozen", size=224, pooling="peak", augmentation="none")
_TUNED = Plan(network="resnet18-short", size=64, pooling="mean", steps=1, rate=3e-4, decay=0.03, batch_statistics=True)


def candidates(samples: Sequence[Sample], good: set[str], size: int | None) -> list[Plan]:
    """Those that suit the data, the likeliest first."""
    faults = [sample for sample in samples if sample.label not in good]
    if not faults:
        plans = [_like(_FROZEN, size=side, pooling="nearest") for side in (224, 160, 96)]
    elif len(samples) < FEW_IMAGES:
        frozen = ((224, "peak"), (224, "mean"), (160, "peak"), (96, "peak"))
        plans = [_like(_FROZEN, size=side, pooling=pool) for side, pool in frozen]
    else:
        tuned = ((64, "mean", "strong"), (128, "mean", "mild"), (192, "peak", "mild"))
        plans = [_like(_TUNED, size=side, pooling=pool, augmentation=kind) for side, pool, kind in tuned] + [_FROZEN]
    if needed := _size_for_defects(faults):
        sides = [side for side in CROP_SIZES if side <= needed][:-3:-1]
        plans = [_like(_TUNED, size=side, pooling="peak", augmentation="crops") for side in sides] + plans
    return list(dict.fromkeys(_like(plan, size=size or plan.size) for plan in plans))


@dataclass(frozen=True)
class Search:
    teacher: Teacher
    latency_ms: float
    began: float
    seconds: float
    steps: int | None

    def choose(self, plans: Sequence[Plan]) -> tuple[Plan, list[Trial]]:
        latencies = {plan: self._latency_ms(plan) for plan in plans}
        if not (fitting := [plan for plan in plans if latencies[plan] <= self.latency_ms]):
            raise ConfigError(
                f"No network takes as little as {self.latency_ms:g} ms here: the fastest takes "
                f"{min(latencies.values()):.1f} ms.",
                "Raise --latency-ms, or give --arch pcscnet-slim.",
            )
        if fitting[0].augmentation == "crops" or fitting[0].good_only:
            # Masks say more of size and pooling than a short trial could, and good welds alone say nothing.
            fitting = fitting[:1]
        scores: dict[Plan, float] = {}
        for number, plan in enumerate(fitting if len(fitting) > 1 else ()):
            if scores and (max(scores.values()) > 1 - CLEARLY_BETTER or self._left() < 0.4 * self.seconds):
                break
            short = plan
            if plan.steps:
                steps = self.steps // 8 + 1 if self.steps else self._steps_in(plan, TRIAL_SHARE * self.seconds)
                short = _like(plan, steps=steps, checks=1)
            scores[plan] = self._score(self.teacher.teach(short, f"Trial {number + 1}"), frozen=not fitting[0].steps)
            log.info("%s at %d, %s pooling: %.1f%%", plan.network, plan.size, plan.pooling, 100 * scores[plan])
        best = fitting[0]
        for plan, score in scores.items():
            best = plan if score > scores[best] + CLEARLY_BETTER else best
        trials = [Trial(plan=plan, latency_ms=round(latencies[plan], 2), score=scores.get(plan)) for plan in plans]
        return self._with_steps(best) if best.steps else best, trials

    def _left(self) -> float:
        return self.began + (1 - PACKAGING_SHARE) * self.seconds - time.monotonic()

    def _with_steps(self, plan: Plan) -> Plan:
        frames = self.teacher.frames
        # A crop shows only a part of its image.
        enough = MOST_STEPS if plan.augmentation == "crops" else max(500, MOST_EPOCHS * len(frames) // plan.batch)
        seconds = 0.88 * max(self._left(), 0.25 * self.seconds)  # The rest goes on validation.
        steps = self.steps or min(MOST_STEPS, enough, max(LEAST_STEPS, self._steps_in(plan, seconds)))
        welds = min(len(set(frames.groups[frames.labels == label])) for label in np.unique(frames.labels))
        final = steps * 2 // 5 if welds < PLENTY_OF_WELDS else 0
        return _like(plan, steps=steps - final, final_steps=final)

    def _score(self, taught: Taught, frozen: bool) -> float:
        """Frozen networks are compared on all welds, but with tuned ones only on those that both were scored on."""
        same = np.isin(taught.validation.groups, self.teacher.held) | frozen
        frames, logits = taught.validation[same], taught.logits[torch.from_numpy(same)]
        scores = calibrate(logits, frames.labels, frames.groups, self.teacher.run.good).scores(logits)
        confusion = confusion_of(frames.labels, scores.argmax(1).numpy(), scores.shape[1])
        return (accuracy_of(confusion) + macro_f1_of(confusion)) / 2

    def _steps_in(self, plan: Plan, seconds: float) -> int:
        teacher = self.teacher
        plan = _like(plan, steps=2)  # One step of each kind, where a run has two.
        network = teacher.build(plan).to(device(), memory_format=torch.channels_last)  # type: ignore[call-overload]
        batches = Batches(teacher.with_synthetic(teacher.sides(plan)[0]), plan, teacher.run.good, 0)
        times: list[float] = []
        optimiser = torch.optim.AdamW(network.parameters(), 0, fused=True)
        while len(times) < 4 or sum(times[2:]) < 1:
            began = time.monotonic()
            with quickly(network):
                loss = loss_of(
                    network, plan, [part.to(device()) for part in batches.at(len(times) % 2)], teacher.run.good
                )
            loss.backward()
            optimiser.step()
            loss.item()  # A GPU is waited for.
            times.append(time.monotonic() - began)
        return max(2, int(seconds / statistics.mean(times[2:])))

    @torch.no_grad()
    def _latency_ms(self, plan: Plan) -> float:
        """In FP32 on the CPU, since nothing says yet that INT8 will pass its gate."""
        image, file = self.teacher.frames.at(plan.size).image(0), self.teacher.run.folder / "timed.xml"
        deployed = Deployed(self.teacher.build(plan), Confidence(1.0, torch.zeros(1))).eval()
        model = openvino.convert_model(deployed, example_input=as_batch([image]), input=[1, 1, plan.size, plan.size])
        for output, name in zip(model.outputs, Prediction._fields, strict=True):
            output.set_names({name})
        openvino.save_model(model, file, compress_to_fp16=False)
        with closing(OpenVinoEngine(file, threads_for(plan.size))) as engine:
            return 1000 * median_seconds(engine, image)


def _like(plan: Plan, **changes: object) -> Plan:
    return plan.model_copy(update=changes)


def _size_for_defects(faults: Sequence[Sample]) -> int | None:
    """None unless most images of every fault have a mask."""
    shares: dict[str, list[float]] = {}
    for sample in faults[:: 1 + len(faults) // 2000]:
        try:
            share = float(np.mean(read_mask(sample.mask) > 0)) if sample.mask else 0.0
        except DataError:  # It is named with all other bad files, when they are read.
            share = 0.0
        shares.setdefault(sample.label, []).append(share)
    if not shares or any(np.median(own) == 0 for own in shares.values()):
        return None
    small = np.quantile([share for own in shares.values() for share in own if share], 0.1)
    return next((side for side in CROP_SIZES if small * side**2 >= DEFECT_PIXELS), CROP_SIZES[-1])
