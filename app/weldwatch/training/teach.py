"""Carries out a plan: from frames to a network, and its scores on welds that it had not seen."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from weldwatch.bundle.manifest import Check, Plan
from weldwatch.domain.errors import ConfigError
from weldwatch.training.fit import Run, fit, logits_of
from weldwatch.training.frames import Frames, Indices
from weldwatch.training.frozen import cross_validate, features_of, head_of, loss_and_accuracy, solve
from weldwatch.training.networks import BUILDERS
from weldwatch.training.networks.base import Network, Shape

SOLVED_IMAGES = 1000
"""The most that a head is solved on, or that a good-only bundle remembers."""


class Taught(NamedTuple):
    network: Network
    validation: Frames
    logits: Tensor
    """For the validation images, from weights that had not seen their welds."""
    curve: list[Check]
    learned_all: bool
    """Whether the final weights have seen the validation welds too."""


@dataclass(frozen=True)
class Teacher:
    frames: Frames
    """The real images."""
    held: Indices
    """The validation welds."""
    run: Run
    weights: Path | None
    synthetic: Frames | None = None
    """Made from training welds alone."""
    _features: dict[Plan, Tensor] = field(default_factory=dict)

    def build(self, plan: Plan) -> Network:
        if plan.network not in BUILDERS:
            raise ConfigError(f"There is no network called {plan.network}.", "Upgrade weldwatch.")
        torch.manual_seed(self.run.seed)
        return BUILDERS[plan.network](Shape(self.run.good, plan.size, plan.pooling, plan.plain, self.weights))

    def sides(self, plan: Plan) -> tuple[Frames, Frames]:
        frames, held = self.frames.at(plan.size), np.isin(self.frames.groups, self.held)
        return frames[~held], frames[held]

    def with_synthetic(self, frames: Frames) -> Frames:
        return frames + self.synthetic if self.synthetic else frames

    def teach(self, plan: Plan, job: str = "Training") -> Taught:
        return self._tune(plan, job) if plan.steps else self._solve(plan)

    def _tune(self, plan: Plan, job: str) -> Taught:
        network, (train, validation) = self.build(plan), self.sides(plan)
        train = self.with_synthetic(train)
        if plan.head_rate:
            torch.nn.init.zeros_(network.get_parameter("head.last.weight"))
        elif plan.pooling == "own" and plan.network != "pcscnet-slim":
            # The last layer is solved first, so that its early gradients do not wreck the pretrained features.
            some = train.spread(min(SOLVED_IMAGES, plan.steps * plan.batch), np.random.default_rng(self.run.seed))
            solve(network, features_of(network, some), some.labels)
        curve = fit(network, plan, train, validation, self.run, job)
        logits = logits_of(network, validation)
        if plan.final_steps:
            final = plan.model_copy(update={"steps": plan.final_steps, "rate": 0.7 * plan.rate})
            everything = self.with_synthetic(self.frames.at(plan.size))
            fit(network, final, everything, validation[:0], self.run, f"{job} on all welds")
        return Taught(network, validation, logits, curve, learned_all=plan.final_steps > 0)

    def _solve(self, plan: Plan) -> Taught:
        network, frames, rng = self.build(plan), self.frames.at(plan.size), np.random.default_rng(self.run.seed)
        some = frames[np.sort(frames.spread(SOLVED_IMAGES, rng).rows)]
        if made := self.synthetic:
            odds = plan.synthetic_share / (1 - plan.synthetic_share)
            for label, count in enumerate(np.bincount(some.labels)):
                some += made[made.labels == label].spread(int(odds * count), rng)
        if plan not in self._features:
            self._features[plan] = features_of(network, some)
        features, held = self._features[plan], np.isin(some.groups, self.held) & ~some.synthetic

        curve, order = [], rng.permutation(np.flatnonzero(~held))
        for count in sorted({max(1, len(order) >> halvings) for halvings in range(5)}) if held.any() else ():
            solve(network, features[order[:count]], some.labels[order[:count]])
            with torch.no_grad():
                loss, accuracy = loss_and_accuracy(
                    head_of(network).last(features[torch.from_numpy(held)]), some.labels[held]
                )
            curve.append(Check(step=count, training_loss=None, validation_loss=loss, accuracy=accuracy))

        # In a weld's turn, what was made from it would give it away.
        if len(some) == len(frames) and not self.synthetic:
            # A class's only weld cannot be held back: nothing would be left to learn the class from.
            welds = [np.unique(frames.groups[frames.labels == label]) for label in np.unique(frames.labels)]
            alone = np.array([groups[0] for groups in welds if len(groups) == 1], np.int64)
            scored, logits = cross_validate(network, features, frames, alone)
            validation = frames[scored]
        else:
            logits = logits_of(network, validation := self.sides(plan)[1])
        solve(network, features, some.labels)
        return Taught(network, validation, logits, [] if plan.good_only else curve, learned_all=True)
