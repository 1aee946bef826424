"""Trains a GAN on one class, with a checkpoint, a KID and a row of samples at each check."""

import copy
import logging
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch

from weldwatch.bundle.manifest import Gan
from weldwatch.datasets.progress import Progress
from weldwatch.datasets.workspace import replacing
from weldwatch.domain.errors import DataError
from weldwatch.domain.frames import Image
from weldwatch.imaging.files import write_png
from weldwatch.synthesis.copies import nearest
from weldwatch.synthesis.sheets import COLUMNS, sheet, tile
from weldwatch.training.gan.contest import BATCH, Contest
from weldwatch.training.gan.kid import Kid
from weldwatch.training.hardware import device, keep_freed_memory

log = logging.getLogger(__name__)

CHECKS, CHECKED_IMAGES = 10, 128


class Learner:
    """Images are bytes, by rows, columns and channels. Of two channels, the second is a mask."""

    def __init__(self, real: Image, settings: Gan, seed: int, stem: Path, weights: Path | None) -> None:
        """Its checkpoint and its sheet are `stem` with a suffix."""
        self._real, self._steps, self._stem = _picture(real), settings.steps, stem
        self._kid = Kid(self._real, weights)
        scaled = torch.from_numpy(real).permute(0, 3, 1, 2).contiguous() / 127.5 - 1
        self._contest = Contest(scaled.to(device()), settings, seed)
        self.curve: list[dict[str, float]] = []
        self._shown: list[torch.Tensor] = []
        self._best: dict[str, Any] = {}

    @property
    def chosen(self) -> dict[str, float]:
        """The check with the least KID. A GAN can get worse again."""
        return min(self.curve[1:] or self.curve, key=lambda check: check["kid"])

    def learn(self, job: str) -> None:
        contest, checkpoint = self._contest, self._stem.with_suffix(".checkpoint")
        keep_freed_memory()
        if checkpoint.exists():
            state, self.curve, self._shown, self._best = torch.load(checkpoint, map_location="cpu")
            contest.load_state_dict(state)
            log.info("%s: resuming at step %d", job, contest.done)
        else:
            self._check()
        progress = Progress(job, self._steps, contest.done)
        while contest.done < self._steps:
            contest.step()
            news = ""
            if contest.done * CHECKS % self._steps < CHECKS:
                news = "; KID {kid:.3f}, {copies:.0%} copies, augmenting at {probability:.2f}".format(**self._check())
                with replacing(checkpoint) as file:
                    torch.save((contest.state_dict(), self.curve, self._shown, self._best), file)
                self._draw()
            progress.reached(contest.done, news)
        contest.average.load_state_dict(self._best)
        self._draw()

    def samples(self, count: int, seed: int) -> Iterator[Image]:
        for first in range(0, count, BATCH):
            images = self._contest.samples(min(BATCH, count - first), seed + first)
            if not images.isfinite().all():
                raise DataError(f"The GAN diverged by step {self._contest.done}.", "Try another --seed.")
            yield from ((images.clamp(-1, 1) + 1) * 127.5).round().byte().permute(0, 2, 3, 1).contiguous().cpu().numpy()

    def _check(self) -> dict[str, float]:
        contest, made = self._contest, _picture(np.stack(list(self.samples(CHECKED_IMAGES, 0))))
        copies = float(nearest(made, self._real)[1].mean())
        check = {"step": contest.done, "kid": self._kid(made), "copies": copies, "probability": contest.probability}
        self.curve.append(check)
        self._shown.append(torch.from_numpy(made[:COLUMNS].copy()))
        if check is self.chosen:
            self._best = copy.deepcopy(contest.average.state_dict())
        return check

    def _draw(self) -> None:
        rows = [
            ("step {step}, KID {kid:.3f}".format(**check) + ", the least" * (check is self.chosen), shown.numpy())
            for check, shown in zip(self.curve, self._shown, strict=True)
        ]
        best = rows[self.curve.index(self.chosen)][1]
        rows.append(
            ("the training images nearest to those with the least KID", self._real[nearest(best, self._real)[0]])
        )
        write_png(self._stem.with_suffix(".png"), sheet([(text, list(map(tile, images))) for text, images in rows]))


def _picture(images: Image) -> Image:
    return images[..., :1] if images.shape[3] == 2 else images
