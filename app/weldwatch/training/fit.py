"""Fits a network's weights, on one device or several, and can take up a run that was killed."""

import copy
import logging
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import lightning
import numpy as np
import torch
from lightning.pytorch.strategies import DDPStrategy
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import DataLoader, Dataset

from weldwatch.bundle.manifest import Check, Plan
from weldwatch.datasets.progress import Progress
from weldwatch.datasets.workspace import replacing
from weldwatch.domain.errors import DataError
from weldwatch.training.batches import Batches, in_batches
from weldwatch.training.crops import cell_loss
from weldwatch.training.frames import Frames
from weldwatch.training.frozen import loss_and_accuracy
from weldwatch.training.hardware import device, keep_freed_memory, precision_for, quickly
from weldwatch.training.networks.base import Network
from weldwatch.training.schedule import has_stalled, rate_share

log = logging.getLogger(__name__)

CHECKED_IMAGES = 400
HEAD_RATE = 2e-3
"""For a head that starts from nothing."""
FREE_STATISTICS = 0.7
"""The share of a run for which batch norm follows the data. The rest settles the weights on its final values."""


@dataclass(frozen=True)
class Run:
    good: Sequence[bool]
    seed: int
    folder: Path
    """For checkpoints."""
    devices: int = 1
    nodes: int = 1


def fit(network: Network, plan: Plan, train: Frames, validation: Frames, run: Run, job: str) -> list[Check]:
    """Leaves the network on the CPU. A paper's network gets the weights that did best on the validation welds."""
    checked = validation.spread(CHECKED_IMAGES, np.random.default_rng(run.seed))
    task = _Task(network.to(memory_format=torch.channels_last), plan, train, checked, run, job)
    if task.checkpoint.exists():
        task.restore()
        log.info("%s: resuming at step %d", job, task.done)
    if task.done < plan.steps and not has_stalled(plan, task.curve):
        several = run.devices * run.nodes > 1
        trainer = lightning.Trainer(
            devices=run.devices,
            num_nodes=run.nodes,
            strategy=DDPStrategy(start_method="spawn") if several else "auto",
            precision=precision_for(network),
            deterministic="warn" if device() == "cuda" else None,
            max_epochs=1,
            use_distributed_sampler=False,
            logger=False,
            enable_checkpointing=False,
            enable_progress_bar=False,
            enable_model_summary=False,
        )
        trainer.fit(task)
        task.restore()
    if task.best:
        network.load_state_dict(task.best)
    network.cpu().eval()
    return task.curve


@torch.no_grad()
def logits_of(network: Network, frames: Frames) -> Tensor:
    where = next(network.eval().parameters()).device
    with quickly(network):
        return torch.cat([network(images.to(where))[0].float().cpu() for images in in_batches(frames)])


def loss_of(network: Network, plan: Plan, batch: Sequence[Tensor], good: Sequence[bool]) -> Tensor:
    images, labels, masks = batch
    logits, cam = network(images)
    if plan.augmentation == "crops":
        return cell_loss(cam, labels, masks, good) + 0.5 * functional.cross_entropy(logits, labels)
    return functional.cross_entropy(logits, labels, label_smoothing=0.03 * (plan.schedule == "cosine"))


class _Steps(Dataset[Any]):
    def __init__(self, batches: Batches, steps: range, rank: int, ranks: int) -> None:
        self._batches, self._steps, self._share = batches, steps, (rank, ranks)

    def __len__(self) -> int:
        return len(self._steps)

    def __getitem__(self, index: int) -> Any:
        return self._batches.at(self._steps[index], *self._share)


class _Task(lightning.LightningModule):
    """Each machine keeps its own checkpoint, so that they need share no disk."""

    def __init__(self, network: Network, plan: Plan, train: Frames, checked: Frames, run: Run, job: str) -> None:
        super().__init__()
        self.network, self._plan, self._train, self._checked, self._run, self._job = (
            network,
            plan,
            train,
            checked,
            run,
            job,
        )
        self.checkpoint = run.folder / f"{job}.pt"
        self.done = 0
        self.curve: list[Check] = []
        self.best: dict[str, Tensor] = {}
        self._moments: dict[str, Any] = {}
        self._losses: list[Tensor] = []

    def restore(self) -> None:
        saved = torch.load(self.checkpoint, map_location="cpu")
        self.network.load_state_dict(saved["weights"])
        self.done, self.best, self._moments = saved["done"], saved["best"], saved["moments"]
        self.curve = [Check(**check) for check in saved["curve"]]

    def train_dataloader(self) -> DataLoader[Any]:
        batches = Batches(self._train, self._plan, self._run.good, self._run.seed)
        steps = _Steps(batches, range(self.done, self._plan.steps), self.global_rank, self.trainer.world_size)
        # On a CPU, workers would only take cores from the network.
        workers = 4 * (self.device.type == "cuda" and self.trainer.world_size == 1)
        return DataLoader(steps, batch_size=None, num_workers=workers)

    def configure_optimizers(self) -> Any:
        plan, network = self._plan, self.network
        head_rate = plan.head_rate or (HEAD_RATE if plan.pooling != "own" else plan.rate)
        groups = [
            {"params": part.parameters(), "full": rate}
            for part, rate in ((network.trunks, plan.rate), (network.head, head_rate))
        ]
        kind = torch.optim.AdamW if plan.schedule == "cosine" else torch.optim.Adam
        self._optimiser = kind(groups, weight_decay=plan.decay, fused=precision_for(network) != "16-mixed")
        if self._moments:
            self._optimiser.load_state_dict(self._moments)
        return self._optimiser

    def on_train_start(self) -> None:
        keep_freed_memory()
        if self.trainer.world_size > 1 and self.trainer.is_global_zero:  # A process of its own.
            logging.basicConfig(format="%(message)s")
            logging.getLogger("weldwatch").setLevel(logging.INFO)
        self._progress = Progress(self._job, self._plan.steps, self.done)
        if not self.curve:
            self._check()  # The starting point competes too.

    def on_train_batch_start(self, batch: Any, batch_idx: int) -> int | None:
        plan = self._plan
        if has_stalled(plan, self.curve):
            return -1
        torch.manual_seed(hash((self._run.seed, self.done, self.global_rank)) % 2**32)
        for group in self._optimiser.param_groups:
            group["lr"] = group["full"] * rate_share(plan, self.done, self.curve)
        for module in self.network.train().modules():
            if isinstance(module, nn.BatchNorm2d):
                module.train(plan.batch_statistics and self.done < FREE_STATISTICS * plan.steps)
        return None

    def training_step(self, batch: Sequence[Tensor]) -> Tensor:
        loss = loss_of(self.network, self._plan, batch, self._run.good)
        self._losses.append(loss.detach())
        return loss

    def on_before_optimizer_step(self, optimizer: Any) -> None:
        nn.utils.clip_grad_norm_(self.parameters(), 2)

    def on_train_batch_end(self, outputs: Any, batch: Any, batch_idx: int) -> None:
        self.done += 1
        self._progress.reached(self.done)
        if self.done * self._plan.checks % self._plan.steps < self._plan.checks:
            self._check()

    def _check(self) -> None:
        if len(self._checked):
            loss, right = loss_and_accuracy(logits_of(self.network, self._checked), self._checked.labels)
            if not math.isfinite(loss):
                raise DataError(f"Training diverged at step {self.done}.", "Try another --seed or --arch.")
            training_loss = float(torch.stack(self._losses).mean()) if self._losses else None
            check = Check(step=self.done, training_loss=training_loss, validation_loss=loss, accuracy=right)
            self.curve.append(check := self.trainer.strategy.broadcast(check))
            competes = self._plan.pooling == "own" and not self._plan.head_rate
            if competes and check is min(self.curve, key=lambda one: one.validation_loss):
                self.best = copy.deepcopy(self.network.state_dict())
            if self.done:
                self._progress.reached(self.done, f"; validation loss {loss:.3f}, accuracy {right:.1%}")
        self._losses.clear()
        if self.local_rank == 0 and self.done:
            saved = {"weights": self.network.state_dict(), "moments": self._optimiser.state_dict(), "best": self.best}
            with replacing(self.checkpoint) as file:
                torch.save(saved | {"done": self.done, "curve": [check.model_dump() for check in self.curve]}, file)
