"""What a user can say about a training run, and the plans that follow from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from weldwatch.bundle.manifest import Gan, Plan
from weldwatch.domain.errors import ConfigError
from weldwatch.training.plans import paper_plan, quick_plan


@dataclass(frozen=True)
class Options:
    arch: str | None = None
    seed: int = 0
    steps: int | None = None
    size: int | None = None
    paper: bool = False
    plain: bool = False
    plan: Plan | None = None
    minutes: float = 10
    latency_ms: float = 25
    bit_depth: int | None = None
    good: Sequence[str] = ()
    penetration: Sequence[str] = ()
    defect: Sequence[str] = ()
    weights: Path | None = None
    devices: int = 1
    nodes: int = 1
    augment: Literal["none", "poisson", "gan"] | None = None
    """None leaves it to `train`."""
    gan: Gan | None = None
    natural: bool = False

    def __post_init__(self) -> None:
        if self.size and self.size % 32:
            raise ConfigError(f"--size cannot be {self.size}.", "Give a multiple of 32.")
        if self.plan and (self.arch or self.steps or self.size):
            raise ConfigError("--plan sets the network, its size and its steps.", "Leave out those options.")
        if self.plan and (self.augment or self.natural):
            raise ConfigError("--plan sets what is made, and how classes are drawn.", "Leave out those options.")
        if self.gan and self.augment != "gan":
            raise ConfigError("--gan-size and --gan-steps go with a GAN.", "Give --augment gan as well.")
        if not self.arch and self.natural:
            raise ConfigError("--natural goes with a paper's network.", "Give --arch as well.")
        if not self.arch and (self.paper or self.plain):
            raise ConfigError("--paper and --plain go with a paper's network.", "Give --arch as well.")
        if self.devices * self.nodes > 1 and not (self.arch or self.plan):
            raise ConfigError("A plan is chosen on one device only.", "With several, give --arch or --plan.")
        self.stated_plan(images=1)

    def stated_plan(self, images: int) -> Plan | None:
        """None if `train` is to choose."""
        if self.arch is None:
            return self.plan
        plan = paper_plan(self.arch, images) if self.paper else quick_plan(self.arch)
        changes = {"size": self.size or plan.size, "steps": self.steps or plan.steps, "plain": self.plain}
        return plan.model_copy(update=changes | {"balanced": not self.natural})
