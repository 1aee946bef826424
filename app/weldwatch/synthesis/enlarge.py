"""`weldwatch augment`: from a data set to a larger one, with a contact sheet and each image's provenance."""

import json
import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from weldwatch.bundle.manifest import Synthesis
from weldwatch.datasets.classes import assign_alarms
from weldwatch.datasets.labels_csv import write_labels
from weldwatch.datasets.listing import Listed
from weldwatch.datasets.region import preprocessing_for
from weldwatch.datasets.samples import Dataset, Sample, for_each, sample_of
from weldwatch.datasets.split import validation_groups
from weldwatch.datasets.workspace import NEW, fingerprint, staged
from weldwatch.domain.errors import ConfigError
from weldwatch.domain.frames import Image
from weldwatch.imaging.files import read_mask, write_png
from weldwatch.synthesis.job import Method
from weldwatch.synthesis.make import Written, make
from weldwatch.synthesis.sheets import COLUMNS, sheet, tile

log = logging.getLogger(__name__)

FORMAT = 1
LABELS, PROVENANCE, SHEET = "labels.csv", "provenance.json", "contact-sheet.png"


def enlarge(
    data: Dataset, out: Path, asked: Synthesis, good: Sequence[str], seed: int, method_in: Callable[[Path], Method]
) -> dict[str, Any]:
    """Returns the provenance, but for its list of images. A method's sheets in its workspace are kept."""
    labels = assign_alarms(sorted({sample.label for sample in data.samples}), good)
    held = validation_groups(data.samples, seed, data.synthetic)
    training = [sample for sample in data.samples if sample.group not in held]
    how, goods = preprocessing_for(data.samples[0], data.roi), {label.name for label in labels if not label.alarm}
    for line in (*data.notes, *data.cautions):
        log.warning("%s", line)
    if asked.gan:
        for_each(training, lambda *_: None)  # A bad file must not wait for a GAN.
    with staged(out, "augmenting", fingerprint(data, asked, good, seed), LABELS, _check_new) as work:
        new = work / NEW
        written = make(method_in(work), asked, training, goods, how, seed, new)
        write_png(new / SHEET, _contact_sheet(training, written))
        for own in work.glob("*.png"):
            own.rename(new / own.name)
        rows = [_moved(entry, lambda path: path.relative_to(new)) for entry, _ in written.images]
        summary = {
            "format": FORMAT,
            "method": asked.method,
            "settings": asked.model_dump(),
            "seed": seed,
            "validation_groups": sorted(held),
            "classes": written.findings,
        }
        images = [
            {"path": str(row.path), "label": row.label, "sources": sorted(row.sources), **record}
            for row, (_, record) in zip(rows, written.images, strict=True)
        ]
        (new / PROVENANCE).write_text(json.dumps(summary | {"images": images}, indent=1), encoding="utf-8")
        write_labels(new / LABELS, [*(_moved(entry, Path.resolve) for entry in data.listed), *rows])
    return summary


def _check_new(out: Path) -> None:
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise ConfigError(f"{out} is there already, and is never overwritten.", "Give --out a new folder.")


def _moved(entry: Listed, to: Callable[[Path], Path]) -> Listed:
    return entry._replace(path=to(entry.path), mask=to(entry.mask) if entry.mask else None)


def _contact_sheet(training: Sequence[Sample], written: Written) -> Image:
    def tiles(samples: Sequence[Sample]) -> list[Image]:
        some = samples[:: max(1, len(samples) // COLUMNS)][:COLUMNS]
        return [tile(sample.load(), read_mask(sample.mask) if sample.mask else None) for sample in some]

    rows = []
    for label in written.findings:
        made = [sample_of(entry) for entry, _ in written.images if entry.label == label]
        rows.append((f"{label}: real", tiles([sample for sample in training if sample.label == label])))
        rows += [
            (f"{label}: synthetic", tiles(half)) for half in (made[: len(made) // 2], made[len(made) // 2 :]) if half
        ]
    return sheet(rows)
